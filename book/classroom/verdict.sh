# shellcheck shell=bash
# What the classroom's goals share: the chosen exercises, and the verdict on one answer.

room=build/classroom
kit=$PWD/$room/kit
export LC_ALL=C CC=${ANSWER_CC:-cc}

refuse() { printf 'make %s: %s\n' "${goal:-grade}" "$1" >&2 && exit 1; }

# Fills `names` and `numbers` in the book's order. A checker that no chapter prints comes last.
list_exercises() {
    local number name file checker
    names=() numbers=() homes=()
    [ ! -f build/tables/exercises.tsv ] || while IFS=$'\t' read -r number name file _; do
        [[ ! -f tests/exercises/$name.c || " ${names[*]-} " == *" $name "* ]] ||
            names+=("$name") numbers+=("$number") homes+=("$file")
    done <build/tables/exercises.tsv
    for checker in tests/exercises/*.c; do
        [ -f "$checker" ] || refuse "this book has no exercise with a checker"
        name=${checker##*/} && name=${name%.c}
        [[ " ${names[*]-} " == *" $name "* ]] || names+=("$name") numbers+=(-) homes+=(-)
    done
}

# Keeps only the exercises that CHAPTER= or NAME= chooses, if either does. The book shows a number,
# and the folder a file's name; either will do for a name.
choose_exercises() {
    local word words wanted='' found i all="${names[*]}" kept_names=() kept_numbers=()
    [[ ${CHOSEN_NAME:-} && ${CHOSEN_CHAPTER:-} ]] && refuse 'give CHAPTER= or NAME=, not both'
    IFS=' ,' read -ra words <<<"${CHOSEN_NAME:-}"
    if [ "${CHOSEN_CHAPTER:-}" ]; then
        word=$(build/course "$CHOSEN_CHAPTER") || exit
        IFS=$'\n' read -rd '' -a words <<<"$word"
    fi
    [ ${#words[@]} -gt 0 ] || return 0
    for word in "${words[@]}"; do
        found=''
        for i in "${!names[@]}"; do
            case ${word#answers/} in "${names[i]}" | "${names[i]}".nw | "${names[i]}".c | "${numbers[i]}" | "${homes[i]}") found+=" $i " ;; esac
        done
        [ "$found" ] || refuse "no checked exercise is $([ "${CHOSEN_NAME:-}" ] && echo named || echo in) $word. Those checked by machine are:
$(echo "$all" | fold -s -w 76 | sed 's/^/  /')"
        wanted+=$found
    done
    for i in "${!names[@]}"; do
        [[ $wanted != *" $i "* ]] || kept_names+=("${names[i]}") kept_numbers+=("${numbers[i]}")
    done
    names=("${kept_names[@]}") numbers=("${kept_numbers[@]}")
}

# These run an answer as the student's own program. grade.sh replaces them with a sandbox.
in_scratch() { (cd "$1" && sh "$kit/$2" "${@:3}"); }
judge_answer() { "$room/checkers/$2" judge "$1" "$1/answer"; }
kit_as_seen=$kit

# The statuses of `verdict`, besides 0 for a pass and 1 for a fail.
NOT_ATTEMPTED=3 UNTESTED=4

# build_answer NAME FILE SCRATCH: makes SCRATCH/answer, or prints the verdict.
build_answer() {
    local name=$1 file=$2 scratch=$3 copy=answers/$1.c status=0
    [[ ${file##*/} != *.[nN][wW]* ]] || copy=answers/$name.nw
    [ -s "$file" ] || { echo "empty: there is nothing in the file." && return $NOT_ATTEMPTED; }
    [ ! -e "$scratch" ] || rm -rf "$scratch"
    mkdir -p "$scratch/answers" && head -c 1048577 <"$file" >"$scratch/$copy" || status=2
    if [ $status -eq 0 ] && [ "$(wc -c <"$scratch/$copy")" -gt 1048576 ]; then
        echo "too large: the limit for a file is 1 MiB." && return $UNTESTED
    fi
    [ $status -ne 0 ] || in_scratch "$scratch" compile.sh "$kit_as_seen" "$name" "$copy" >"$scratch.log" 2>&1 </dev/null || status=$?
    # A compiler that met a full disk fails just as it does on a mistake.
    [ $status -ne 1 ] || head -c 1048576 /dev/zero >"$scratch/room" 2>/dev/null || status=2
    case $status in
    0) return ;;
    1) echo "does not compile: begin with the first error." && slips "$scratch" && excerpt "$scratch.log" && return 1 ;;
    "$NOT_ATTEMPTED") echo "not attempted: the code is still the starter's." && return $NOT_ATTEMPTED ;;
    esac
    if [ $status -eq $UNTESTED ] && [ ! -s "$scratch.log" ]; then
        echo "unreadable: this is not plain text. In a text editor, save it as UTF-8."
    else
        echo "not tested: the compiler was stopped, or the disk is full." && excerpt "$scratch.log"
    fi
    return $UNTESTED
}

# verdict NAME FILE SCRATCH: prints "verdict: explanation" and the details. A wrong result leaves
# its picture in SCRATCH/scene.
verdict() {
    local status=0
    build_answer "$@" || return
    judge_answer "$3" "$1" 4>"$3.trace" || status=$?
    [ $status -ne 0 ] || return 0
    [ $status -eq 2 ] || { echo "not tested: the checker failed." && return $UNTESTED; }
    stopped_at "$3"
    slips "$3"
    [ ! -s "$3.log" ] || { echo "  The compiler warned:" && excerpt "$3.log"; }
    return 1
}

stopped_at() {
    [ ! -s "$1.trace" ] || in_scratch "$1" locate.sh ./answer answers <"$1.trace" | sed -n '1s/^/  stopped at /p'
}
slips() { [ ! -s "$1/slips.txt" ] || cat "$1/slips.txt"; }
excerpt() { head -n 12 "$1" | cut -c 1-300 | tr -d '\000-\010\013-\037' | { iconv -c -f UTF-8 -t UTF-8 || :; }; }

# draw_picture SCRATCH SVG: fails if there is no picture, or no gnuplot.
draw_picture() {
    [ -s "$1/scene" ] && command -v gnuplot >/dev/null || return
    # shellcheck disable=SC2016 # gnuplot's $data
    { printf 'format = "svg"\n$data << END\n' && cat "$1/scene" && echo END && cat figures/style.gp figures/scene.gp; } >"$1/scene.gp"
    gnuplot -d "$1/scene.gp" >"$1/scene.svg" 2>/dev/null && mv "$1/scene.svg" "$2"
}
