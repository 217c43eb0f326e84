#!/bin/sh
# For each test file that holds a live figure's example, writes build/live/NAME.c, which exports
# that example under the figure's name. Prints each NAME.
set -eu
tab=$(printf '\t')
figures=$(sed 1d build/tables/live.tsv)
[ "$figures" ] || exit 0
while IFS=$tab read -r file line _ example test others; do
    [ -z "$test" ] || [ "$others" ] || continue
    echo "$file:$line: error: live=$example, but $([ "$others" ] && echo more than one || echo no) EXAMPLE has that name" >&2
    exit 1
done <<END
$figures
END
for test in $(printf '%s\n' "$figures" | cut -f5 | sort -u); do
    wrapper=build/live/${test#tests/}
    text=$(printf '#include "host.h"\n#include "../c/%s"\n' "$test"
        printf '%s\n' "$figures" | while IFS=$tab read -r _ _ name example home; do
            [ "$home" != "$test" ] || echo "LIVE(\"fig-$name\", $example)"
        done)
    [ "$text" = "$(cat "$wrapper" 2>/dev/null)" ] || printf '%s\n' "$text" >"$wrapper"
    basename "$test" .c
done
