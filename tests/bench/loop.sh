#!/usr/bin/env bash
# From saving a worked example in chapter 2 to the verdict and to the updated page, each against
# the least that the bare tools could do. The median of several rounds, with the range.
set -euo pipefail
export LC_ALL=C.UTF-8
rounds=9
chapter=chapters/02-construction.nw
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar -c --exclude=node_modules Makefile chapters tangled tests figures book | tar -x -C "$scratch"
cd "$scratch"
make check html >/dev/null

# The bare chapter is the same file, assertions and all, linked with the ready-made runner.
bare_check() {
    notangle -markup cat -Rtests/02-construction.c bare.markup >bare.c
    cc -std=c11 -O1 -g -ffp-contract=off -Itangled/lib -Itests/runner -Itests/harness -Ifigures bare.c \
        build/obj/tests/*/*.o build/obj/figures/*.o -lcunit -lm -o bare
    ./bare bare.records
}
bare_weave() { pandoc --from markdown --mathml bare.md -o bare.html; }
build/nw filter plain build/book.markup | awk '/^@file / { keep = /02-construction/ } keep' >bare.markup
awk '/^<<.*>>=$/ { print (code ? "```\n" : "") "``` c"; code = 1; next } code && /^@( |$)/ { print "```"; code = 0; next } 1' \
    chapters/*.nw >bare.md

# Each save moves the bob, so values, prose and figures all change.
save() { sed -i "s/^vec2 b = {4[0-9.]*, 180.0};/vec2 b = {4$1.0, 180.0};/" $chapter; }
verdict() { { make check 2>&1 || true; } | grep ' passed, '; }

seconds() {
    local start=$EPOCHREALTIME
    "$@" >/dev/null
    awk "BEGIN { print $EPOCHREALTIME - $start }"
}

# compare TITLE LIMIT BARE OURS...
compare() {
    for ((round = 0; round < rounds; round++)); do
        save $(($2 * 10 + round))
        echo "$(seconds "$3") $(seconds "${@:4}")"
    done | awk '{ print $2 / $1, $1, $2 }' | sort -g | awk -v title="$1" -v limit="$2" '{ row[NR] = $0 }
        END { split(row[(NR + 1) / 2], median, " ")
              printf "%-36s %.2f (%.2f to %.2f; target %d), %.2f s against %.2f s\n",
                  title, median[1], row[1], row[NR], limit, median[3], median[2] }'
}

echo "The tweak loop, as a ratio to the bare tools"
compare "check / notangle, compile and run" 3 bare_check verdict
compare "html / pandoc over the whole text" 2 bare_weave make html
