#!/usr/bin/env bash
# A student's wait for one verdict, against the bare tools, and a teacher's wait for a whole class.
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

# class SIZE: that many students, each with this week's three answers.
class() {
    for student in $(seq "$1"); do
        mkdir -p "class-$1/$student"
        cp answers/{bead,tension,weigh}.nw "class-$1/$student"
    done
    seconds make grade CLASS="class-$1" CHAPTER=2
}
class 1 >/dev/null
awk -v small="$(class 30)" -v large="$(class 300)" -v cores="$(getconf _NPROCESSORS_ONLN)" 'BEGIN {
    printf "%-36s %.2f (target 11), %.1f s against %.1f s on %d cores\n", "grade 300 students / 30", large / small, large, small, cores }'
