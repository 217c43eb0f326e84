#!/bin/sh
# The page runs each live figure's example, and each example that a dragged point affects. For each test file
# that holds such an example, this writes build/live/NAME.c, and prints NAME. The weave reports a figure that
# has no example, or several.
set -eu
tab=$(printf '\t')
examples=$({
    awk -F"$tab" 'NR > 1 && NF == 5 { print substr($5, 7, length($5) - 8) ":" $4 }' build/tables/live.tsv
    sed 1d build/tables/inputs.tsv | cut -f6- | tr '\t' '\n'
} | LC_ALL=C sort -u)
for test in $(printf '%s\n' "$examples" | cut -d: -f1 | uniq); do
    text=$(printf '#define HOST_ONLY_LIVE\n#include "host.h"\n#include "../c/tests/%s.c"\n' "$test"
        printf '%s\n' "$examples" | sed -n "s/^$test:\(.*\)/LIVE(\1)/p")
    [ "$text" = "$(cat "build/live/$test.c" 2>/dev/null)" ] || printf '%s\n' "$text" >"build/live/$test.c"
    echo "$test"
done
