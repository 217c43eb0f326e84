# shellcheck shell=bash
# What exercise.sh and grade.sh share: the list of exercises, and the verdict on one answer.

room=build/classroom
kit=$PWD/$room/kit
export LC_ALL=C CC=${CC:-cc}
PATH=$PATH:$(sed -n 's/^LIB=//p' "$(command -v notangle)")

# Fills `names` and `numbers` in the book's order. A checker whose chapter is unreadable comes last.
list_exercises() {
    local number name
    names=() numbers=()
    while read -r number name; do
        names+=("$name") numbers+=("$number")
    done < <(awk '
        BEGIN { for (i = 1; i < ARGC; i++) if (ARGV[i] ~ /\.c$/) {
            checkers[++total] = substr(ARGV[i], 17, length(ARGV[i]) - 18)
            unlisted[checkers[total]] = 1; ARGV[i] = "" } }
        FNR == 1 { chapter = substr(FILENAME, 10) + 0; count = fenced = 0 }
        /^```/ { fenced = !fenced }
        !fenced && $1 == ":::" && $2 == "exercise" && ++count && unlisted[$3] {
            print chapter "." count, $3; unlisted[$3] = 0 }
        END { for (i = 1; i <= total; i++) if (unlisted[checkers[i]]) print "-", checkers[i] }
    ' chapters/[0-9]*.nw tests/exercises/*.c)
}

# These two run an answer as the student's own program. grade.sh replaces them with a sandbox.
compile_answer() { (cd "$1" && sh "$kit/compile.sh" "$kit" "$2"); }
judge_answer() { "$room/checkers/$2" "$1/answer"; }

# verdict NAME FILE SCRATCH: prints "verdict: explanation" and the details. Succeeds on a pass.
verdict() {
    local name=$1 file=$2 scratch=$3
    [ -s "$file" ] || { echo "empty: there is nothing in the file." && return 1; }
    mkdir -p "$scratch/answers"
    head -c 1048577 <"$file" >"$scratch/answers/$name.nw"
    if ! compile_answer "$scratch" "$name" >"$scratch.log" 2>&1 </dev/null; then
        if grep -q "^answers/$name.nw: error: 1048577 bytes" "$scratch.log"; then
            echo "too large: the limit for a file is 1 MiB."
        else
            echo "does not compile: begin with the first error."
            excerpt "$scratch.log"
        fi
        return 1
    fi
    judge_answer "$scratch" "$name" && return
    [ ! -s "$scratch.log" ] || { echo "  The compiler warned:" && excerpt "$scratch.log"; }
    return 1
}

excerpt() { head -n 12 "$1" | cut -c 1-300 | tr -d '\000-\010\013-\037' | iconv -c -f UTF-8 -t UTF-8; }
