#!/usr/bin/env bash
# A student's wait for one verdict, against the bare tools.
set -euo pipefail
# shellcheck source=tests/bench/common.bash
. tests/bench/common.bash
enter_scratch_copy
mkdir answers
for checker in tests/exercises/*.c; do cp "chapters/solutions/$(basename "$checker" .c).nw" answers/; done
make exercise >/dev/null

echo 'int main(void) { return chase(vec2_of(0, 0), vec2_of(3, 4), 5).x != 3; }' >main.c
bare_answer() {
    notangle -Rchase.c answers/chase.nw | cat - main.c >bare.c
    cc -std=c11 -Itangled/lib bare.c -lm -o bare
    ./bare
}
save() { echo "Attempt $1." >>answers/chase.nw; }

echo "The classroom, as a ratio to the bare tools"
compare "exercise / notangle, compile and run" 2 bare_answer make exercise NAME=chase
