#!/usr/bin/env bash
# A teacher's wait for a whole class: in a terminal, in the page, and with the last release.
set -euo pipefail
# shellcheck source=tests/bench/common.bash
. tests/bench/common.bash
root=$PWD release=b65fde7
enter_scratch_copy
make html >/dev/null

# class NAME SIZE: a Moodle download. No two files are the same, and one answer in six is wrong.
class() {
    local student name answer
    for student in $(seq "$2"); do
        mkdir -p "$scratch/$1/S${student}_${student}_assignsubmission_file"
        for name in bead tension weigh; do
            answer=$scratch/$1/S${student}_${student}_assignsubmission_file/$name.nw
            sed "s|>>=\$|&\nint student_$student;|" "chapters/solutions/$name.nw" >"$answer"
            [[ $name != tension || $((student % 2)) == 0 ]] || sed -i 's/return /return 2 * /' "$answer"
        done
    done
    (cd "$scratch/$1" && bsdtar --format zip -cf "../$1.zip" -- *) && rm -r "${scratch:?}/$1"
}
afresh() { rm -rf "${scratch:?}/$1" && seconds make grade CLASS="$scratch/$1.zip" CHAPTER=2; }
ratio() { awk -v title="$1" -v target="$2" -v ours="$3" -v other="$4" 'BEGIN {
    printf "%-36s %.2f (target %s), %.1f s against %.1f s\n", title, ours / other, target, ours, other }'; }

for size in 1 30 100 300; do class "class-$size" $size; done
afresh class-1 >/dev/null
echo "Marking three exercises, one round each, on $(getconf _NPROCESSORS_ONLN) cores"
hundred=$(afresh class-100)
ratio 'regrade 100 students / grade them' - "$(seconds make grade CLASS="$scratch/class-100.zip" CHAPTER=2)" "$hundred"
read -r page stall < <(node "$root/tests/browser/marking-bench.js" "$scratch/class-100.zip" 'Chapter 2')
ratio 'the page / make grade' 3 "$page" "$hundred"
printf '%-36s %s ms\n' "the page's longest stall" "$stall"
ratio 'grade 300 students / 30' 11 "$(afresh class-300)" "$(afresh class-30)"

if git -C "$root" cat-file -e $release 2>/dev/null; then
    mkdir "$scratch/release" && git -C "$root" archive $release | tar -xC "$scratch/release"
    in_the_release() { (cd "$scratch/release" && afresh "$1"); }
    in_the_release class-1 >/dev/null
    for _ in 1 2 3; do ratio 'make grade / the release' 1 "$(afresh class-100)" "$(in_the_release class-100)"; done
fi
