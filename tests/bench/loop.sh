#!/usr/bin/env bash
# From saving a worked example in chapter 2 to the verdict and to the updated page, each against
# the least that the bare tools could do.
set -euo pipefail
# shellcheck source=tests/bench/common.bash
. tests/bench/common.bash
chapter=chapters/02-construction.nw
enter_scratch_copy
make check html >/dev/null

# The bare chapter is the same file, assertions and all, linked with the ready-made runner.
bare_check() {
    notangle -markup cat -Rtests/02-construction.c bare.markup >bare.c
    cc -std=c11 -O1 -gdwarf-4 -g1 -ffp-contract=off -Itangled/lib -Ibook/runtime -Ifigures bare.c \
        build/obj/runtime.a -lcunit -lm -o bare
    ./bare bare.records
}
bare_weave() { pandoc --from markdown --mathml bare.md -o bare.html; }
awk '/^@file / { keep = /02-construction/ } keep' build/sources/plain.markup >bare.markup
awk '/^<<.*>>=$/ { print (code ? "```\n" : "") "``` c"; code = 1; next } code && /^@( |$)/ { print "```"; code = 0; next } 1' \
    chapters/*.nw >bare.md

# Each save moves the bob, so values, prose and figures all change.
save() { sed -i "s/^vec2 b = {4[0-9.]*, 180.0};/vec2 b = {4$1.0, 180.0};/" $chapter; }
verdict() { { make check 2>&1 || true; } | grep ' passed, '; }

echo "The tweak loop, as a ratio to the bare tools"
compare "check / notangle, compile and run" 3 bare_check verdict
compare "html / pandoc over the whole text" 2 bare_weave make html
