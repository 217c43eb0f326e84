#!/bin/bash
# debug-chapter.sh build|start: compiles a chapter's program with nothing optimized out, and opens
# gdb at the lines that were tweaked, or else at its first example.
set -eu
chapter=$(build/course "$CHOSEN_CHAPTER")
[[ $chapter != *$'\n'* ]] || { echo "make debug: it opens one chapter at a time" >&2 && exit 1; }
stem=${chapter#chapters/} program=build/debug/chapter
source=build/c/tests/${stem%.nw}.c
[ -f "$source" ] || source=$(grep -lF "\"$chapter\"" build/c/tests/*.c | head -n 1)
[ "$source" ] || { echo "make debug: $chapter has no test file" >&2 && exit 1; }

if [ "$1" = build ]; then
    mkdir -p build/debug
    shopt -s nullglob
    # shellcheck disable=SC2086 # these hold several words
    $COMPILE -O0 -g3 "$source" build/c/lib/*.c build/obj/runtime.a $LINK -o $program
    exit
fi

stops=()
for line in $(sh book/verdict/tweaks.sh lines "$chapter"); do
    ! grep -q "^$chapter"$'\t[0-9]*\t'"$line"$'\t' build/tables/code.tsv || stops+=(-ex "break '$chapter':$line")
done
[ ${#stops[@]} -gt 0 ] || stops=(-ex "break test_$(sed -nE 's/^(EXAMPLE|(SLOW_)?LAW)\(([^,)]*).*/\3/p' "$source" | head -n 1)")
TIME_LIMIT=1000000 exec gdb -q "${stops[@]}" -ex run $program
