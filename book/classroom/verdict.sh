# shellcheck shell=bash
# What exercise.sh and grade.sh share: the list of exercises, and the verdict on one answer.

room=build/classroom
kit=$PWD/$room/kit
export LC_ALL=C CC=${CC:-cc}

# Fills `names` and `numbers` in the book's order. A checker that no chapter prints comes last.
list_exercises() {
    local number name checker
    names=() numbers=()
    [ ! -f build/tables/exercises.tsv ] || while read -r number name _; do
        [[ ! -f tests/exercises/$name.c || " ${names[*]-} " == *" $name "* ]] || names+=("$name") numbers+=("$number")
    done <build/tables/exercises.tsv
    for checker in tests/exercises/*.c; do
        name=${checker##*/} && name=${name%.c}
        [[ " ${names[*]-} " == *" $name "* ]] || names+=("$name") numbers+=(-)
    done
}

# These two run an answer as the student's own program. grade.sh replaces them with a sandbox.
compile_answer() { (cd "$1" && sh "$kit/compile.sh" "$kit" "$2"); }
judge_answer() { "$room/checkers/$2" "$1/answer"; }

# verdict NAME FILE SCRATCH: prints "verdict: explanation" and the details. Succeeds on a pass.
verdict() {
    local name=$1 file=$2 scratch=$3
    [ -s "$file" ] || { echo "empty: there is nothing in the file." && return 1; }
    [ -z "$(find "$file" -size +1048576c)" ] || { echo "too large: the limit for a file is 1 MiB." && return 1; }
    mkdir -p "$scratch/answers"
    cat <"$file" >"$scratch/answers/$name.nw"
    if ! compile_answer "$scratch" "$name" >"$scratch.log" 2>&1 </dev/null; then
        echo "does not compile: begin with the first error."
        excerpt "$scratch.log"
        return 1
    fi
    judge_answer "$scratch" "$name" && return
    [ ! -s "$scratch.log" ] || { echo "  The compiler warned:" && excerpt "$scratch.log"; }
    return 1
}

excerpt() { head -n 12 "$1" | cut -c 1-300 | tr -d '\000-\010\013-\037' | iconv -c -f UTF-8 -t UTF-8; }
