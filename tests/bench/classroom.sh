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
compare "exercise / notangle, compile and run" 3 bare_answer make exercise NAME=chase

for student in {1..30}; do
    mkdir -p "class/$student"
    cp -R answers "class/$student"
done
answers=$(find class -name '*.nw' | wc -l)
bare_class() { seq "$answers" | while read -r _; do bare_answer; done; }
bare=$(seconds bare_class)
ours=$(seconds make grade CLASS=class)
awk -v bare="$bare" -v ours="$ours" -v answers="$answers" -v cores="$(getconf _NPROCESSORS_ONLN)" 'BEGIN {
    printf "%-36s %.2f, %.0f s for 30 students and %d answers on %d cores (target 60 s on 2)\n",
        "grade / the same, one after another", ours / bare, ours, answers, cores }'
