#!/bin/bash
# exercise.sh exercise|hint|reset [NAME]: the student's three goals.
set -u
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh
goal=$1 chosen=${2:-}
state=$room/state tested='' scratch=build/scratch-answer.$$
trap 'rm -rf "$scratch" "$scratch".*' EXIT
[ -d $state ] || mkdir -p $state
list_exercises

refuse() {
    printf 'make %s: %s. Those checked by machine are:\n' "$goal" "$1" >&2
    echo "${names[*]}" | fold -s -w 76 | sed 's/^/  /' >&2
    exit 1
}

start() {
    mkdir -p answers
    cp "chapters/exercises/$1.nw" "$scratch.nw" && chmod u+w "$scratch.nw" && mv "$scratch.nw" "answers/$1.nw"
}

# A verdict is kept beside the text that earned it, and stands until that or the checker changes.
test_answer() {
    local text=''
    IFS= read -rd '' text <"answers/$1.nw"
    verdict "$1" "answers/$1.nw" "$scratch" >"$scratch.verdict"
    # Only trials that ran to their end are remembered: the rest may be the machine's fault.
    grep -qE '^(passed|wrong)' "$scratch.verdict" || text=''
    mv "$scratch.verdict" "$state/$1.verdict" && printf %s "$text" >"$state/$1.text"
    tested+=" $1 "
}

solved() {
    local now='' before='' word=''
    [ -f "answers/$1.nw" ] || return
    if [ "$state/$1.verdict" -nt "$room/checkers/$1" ]; then
        IFS= read -rd '' now <"answers/$1.nw"
        IFS= read -rd '' before <"$state/$1.text"
    fi
    [[ $tested == *" $1 "* || $now && $now == "$before" ]] || test_answer "$1"
    read -r word _ <"$state/$1.verdict"
    [ "$word" = passed: ]
}

# Sets `progress`, a line for each chapter, and `unsolved`, the first that is.
survey() {
    local i mark chapter='' count=0
    progress='' unsolved=''
    for i in "${!names[@]}"; do
        [ "${numbers[i]%.*}" = "$chapter" ] || printf -v progress '%s\n%4s' "$progress" "${numbers[i]%.*}"
        chapter=${numbers[i]%.*} mark=' '
        if solved "${names[i]}"; then mark=x count=$((count + 1)); else unsolved=${unsolved:-${names[i]}}; fi
        progress+="  [$mark] ${names[i]}"
    done
    progress="Solved $count of ${#names[@]}, by chapter:$progress"
}

title() {
    local i
    for i in "${!names[@]}"; do
        [ "${names[i]}" != "$1" ] || echo "Exercise ${numbers[i]}, answers/$1.nw"
    done
}

exercise() {
    [ ! -f "answers/$chosen.nw" ] || test_answer "$chosen"
    survey
    local name=${chosen:-$unsolved}
    printf '%s\n\n' "$progress"
    [ "$name" ] || { echo "Every exercise is solved. Hand in the folder answers/." && return; }
    echo "$name" >$state/current
    title "$name"
    if [ ! -e "answers/$name.nw" ]; then
        start "$name" || return
        echo "That file is new, and holds the task. Edit it, then run: make exercise${chosen:+ NAME=$name}"
        return
    fi
    cat "$state/$name.verdict"
    if solved "$name"; then
        [ -z "$unsolved" ] || printf '\nFor the first unsolved exercise, run: make exercise\n'
    else
        printf '\nEdit the file and try again. If you are stuck, run: make hint\n'
        return 1
    fi
}

hint() {
    local name=$chosen shown=0 hints total
    if [ -z "$name" ]; then
        [ ! -f $state/current ] || read -r name <$state/current
        if [ ! -f "tests/exercises/$name.c" ] || solved "$name"; then survey && name=$unsolved; fi
        [ "$name" ] || { echo "Every exercise is solved." && return; }
    fi
    [ ! -f "$state/$name.hints" ] || read -r shown <"$state/$name.hints"
    hints=$("$room/checkers/$name")
    total=$(grep -c '' <<<"$hints")
    title "$name"
    awk -v last=$((shown + 1)) -v total="$total" 'NR <= last { print "\nHint " NR " of " total ": " $0 }' \
        <<<"$hints" | fold -s -w 78
    [ $((shown + 1)) -lt "$total" ] || printf '\nThat is the last hint.\n'
    echo $((shown + 1)) >"$state/$name.hints"
}

reset() {
    local file=answers/$chosen.nw n=1
    [ "$chosen" ] || refuse "say which, as in make reset NAME=${names[0]}"
    if [ -e "$file" ]; then
        while [ -e "$file.$n.bak" ]; do n=$((n + 1)); done
        mv "$file" "$file.$n.bak" || return
        echo "Your work is kept in $file.$n.bak"
    fi
    rm -f "$state/$chosen".*
    start "$chosen" && echo "$file is the starter again."
}

# The book shows a number, and the folder a file's name. Either will do.
chosen=${chosen#answers/} && chosen=${chosen%.nw}
for i in "${!names[@]}"; do [ "${numbers[i]}" != "$chosen" ] || chosen=${names[i]}; done
if [[ $chosen && ($chosen == *[!a-z0-9-]* || ! -f tests/exercises/$chosen.c) ]]; then
    refuse "no checked exercise is named $chosen"
fi
case $goal in
exercise) exercise ;;
hint) hint ;;
reset) reset ;;
esac
