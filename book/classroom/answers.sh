# shellcheck shell=bash
# The student's folder answers/, and the saved verdicts on its files.
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh
# shellcheck source=book/classroom/forms.sh
. book/classroom/forms.sh

state=$room/state scratch=build/scratch-answer.$$ tested=''
trap 'rm -rf "$scratch" "$scratch".*' EXIT
[ -d $state ] || mkdir -p $state

# Sets `file` to the answer to test, or to nothing, and `other` to a second file that holds work. If both a
# .nw and a .c exist, an edited file is preferred to the starter, and then the newer file.
find_answer() {
    file=answers/$1.nw other=answers/$1.c
    if is_form "$1"; then file=answers/$1.txt other=''; fi
    if [ "$other" ] && [[ ! -f $file || -f $other && $other -nt $file ]]; then file=answers/$1.c other=answers/$1.nw; fi
    [ -f "$file" ] || file=''
    [ -f "$other" ] && holds_work "$1" "$other" || other=''
    if [ "$other" ] && ! holds_work "$1" "$file"; then file=$other other=''; fi
}

holds_work() { [ -s "$2" ] && ! NOWEB=$kit "$kit/prepare" checksum "$2" "$1" 2>/dev/null | cmp -s - "$kit/$1.starter"; }

# test_answer NAME FILE. The verdict is cached with the answer's text, until the text or the checker changes.
# Only "passed" and "wrong" are cached, since any other verdict may be the computer's fault.
test_answer() {
    local text=''
    tested+=" $1 "
    if is_form "$1"; then test_form "$1"; return; fi
    IFS= read -rd '' text <"$2"
    examine "$1" "$2" "$scratch"
    print_verdict >"$scratch.verdict"
    if draw_picture "$scratch" "answers/$1.wrong.svg"; then
        echo "  picture   answers/$1.wrong.svg" >>"$scratch.verdict"
    elif [ -e "answers/$1.wrong.svg" ]; then
        rm "answers/$1.wrong.svg"
    fi
    [[ $verdict_word == passed || $verdict_word == wrong ]] || text=''
    mv "$scratch.verdict" "$state/$1.verdict" && echo "$verdict_outcome" >"$state/$1.outcome" && printf %s "$text" >"$state/$1.text"
}

solved() {
    local now='' before='' outcome='' file other
    find_answer "$1"
    [ "$file" ] || return
    if ! is_form "$1" && [ "$state/$1.outcome" -nt "$room/checkers/$1" ]; then
        IFS= read -rd '' now <"$file"
        IFS= read -rd '' before <"$state/$1.text"
    fi
    [[ $tested == *" $1 "* || $now && $now == "$before" ]] || test_answer "$1" "$file"
    read -r outcome <"$state/$1.outcome"
    [[ $outcome == passed || $outcome == written ]]
}

# Sets `name` to the chosen exercise if there is only one; else to the exercise last shown, if it is unsolved;
# else to the first unsolved exercise. If all are solved, `name` is empty.
current_exercise() {
    name=${names[0]}
    [ ${#names[@]} -gt 1 ] || return 0
    [ ! -f $state/current ] || read -r name <$state/current
    [[ " ${names[*]} " == *" $name "* ]] && ! solved "$name" && return
    for name in "${names[@]}"; do solved "$name" || return 0; done
    name=''
}

title() {
    local i
    for i in "${!names[@]}"; do [ "${names[i]}" != "$1" ] || echo "Exercise ${numbers[i]}, ${2:-$1}"; done
    [ -z "${other:-}" ] || echo "$other holds work too. The one that you saved last is tested."
}
