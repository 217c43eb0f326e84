#!/bin/bash
# exercise.sh exercise|hint|reset: carries out the make goal of that name.
set -u
goal=$1
# shellcheck source=book/classroom/answers.sh
. book/classroom/answers.sh
if [ "$goal" = hint ]; then list_exercises code-only; else list_exercises with-forms; fi
choose_exercises
form=${CHOSEN_FORM:-}
[[ $form == '' || $form == c || $form == nw ]] || refuse "AS is c or nw, not $form"
again="make exercise${CHOSEN_CHAPTER:+ CHAPTER=$(printf %q "$CHOSEN_CHAPTER")}${CHOSEN_NAME:+ NAME=\"${names[*]}\"}"
[ ${#names[@]} -gt 1 ] || again=${again//\"/}
again+=${CHOSEN_KINDS:+ KINDS=$(printf %q "$CHOSEN_KINDS")}${CHOSEN_COURSE:+ COURSE=$(printf %q "$CHOSEN_COURSE")}

# start NAME FORM: writes the starter, and what an editor needs to find the library.
start() {
    local library=tangled/lib
    [ ! -d book/classroom/library ] || library=book/classroom/library
    mkdir -p answers/.vscode
    [ -e answers/compile_flags.txt ] || printf '%s\n' -std=c11 -Wall "-I../$library" >answers/compile_flags.txt
    [ -e answers/.vscode/c_cpp_properties.json ] || cat >answers/.vscode/c_cpp_properties.json <<END
{
  "version": 4,
  "configurations": [{ "name": "Workbook", "cStandard": "c11", "includePath": ["\${workspaceFolder}/../$library"] }]
}
END
    if [ "$2" = c ]; then NOWEB=$kit "$kit/prepare" starter "chapters/exercises/$1.nw" "$1"; else cat "chapters/exercises/$1.nw"; fi \
        >"$scratch.new" && mv "$scratch.new" "answers/$1.$2"
}

# A student who already has a .c answer gets .c starters too.
usual_form() { if [ "$form" ]; then echo "$form"; elif compgen -G 'answers/*.c' >/dev/null; then echo c; else echo nw; fi; }

# Sets `progress` to a line for each chapter, and `unsolved` to the first unsolved exercise.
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

# The rest of `make exercise`, for an exercise that is answered on a form.
fill_in() {
    local chapter
    chapter=$(title "$1" | sed 's/^Exercise //; s/\..*//;q')
    if [ ! "$file" ]; then
        start_form "$1" && title "$1" "answers/$1.txt" || return
        printf '\n%s\n\nThat file is new. Answer in it, then run: %s\n' "$(sed '1,2d' "answers/$1.txt")" "$again"
        return
    fi
    test_answer "$1" "$file"
    title "$1" "$file"
    cat "$state/$1.verdict"
    if ! solved "$1"; then echo && advise_on_form "$1" "$chapter" && return 1; fi
    if [ "$(records_of "$1")" ]; then
        printf '\nThe file keeps your edit. To restore the book: make reset CHAPTER=%s\n' "$chapter"
    fi
}

exercise() {
    local name='' file other
    [ ${#names[@]} -gt 1 ] || { name=${names[0]} && find_answer "$name" && [ "$file" ] && test_answer "$name" "$file"; }
    survey
    name=${name:-$unsolved}
    printf '%s\n\n' "$progress"
    [ "$name" ] || { echo "Every one is solved. Hand in the folder answers/." && return; }
    echo "$name" >$state/current
    find_answer "$name"
    if is_form "$name"; then fill_in "$name"; return; fi
    if [[ ! $file || $form && ! -e answers/$name.$form ]]; then
        form=$(usual_form)
        start "$name" "$form" && title "$name" "answers/$name.$form" || return
        echo "That file is new, and holds the task. Edit it, then run: $again"
        return
    fi
    title "$name" "$file"
    cat "$state/$name.verdict"
    if solved "$name"; then
        printf '\nFor the first unsolved exercise, run: make exercise\n'
    else
        printf '\nEdit the file and try again. For a hint: make hint. To see all that it prints: make run.\n'
        return 1
    fi
}

hint() {
    local name shown=0 hints total file other
    current_exercise
    [ "$name" ] || { echo "Every one is solved." && return; }
    [ ! -f "$state/$name.hints" ] || read -r shown <"$state/$name.hints"
    hints=$("$room/checkers/$name" hints)
    total=$(grep -c '' <<<"$hints")
    find_answer "$name"
    title "$name" "$file"
    awk -v last=$((shown + 1)) -v total="$total" 'NR <= last { print "\nHint " NR " of " total ": " $0 }' \
        <<<"$hints" | fold -s -w 78
    [ $((shown + 1)) -lt "$total" ] || printf '\nThat is the last hint.\n'
    echo $((shown + 1)) >"$state/$name.hints"
}

reset_form() {
    local last
    last=$(seed_on "answers/$1.txt" "$1")
    [ ! "$file" ] || sh book/make/back-up.sh "$file" || return
    rm -f "$state/$1".* "answers/$1.wrong.svg"
    start_form "$1" "$last" && echo "answers/$1.txt is blank again${last:+, with new numbers}."
}

reset() {
    local name file other old
    [ "${CHOSEN_NAME:-}" ] || refuse "say what, as in make reset NAME=${names[0]} or make reset CHAPTER=2"
    for name in "${names[@]}"; do
        find_answer "$name"
        if is_form "$name"; then reset_form "$name" || return; continue; fi
        file=${file:-$(usual_form)} && file=answers/$name.${form:-${file##*.}}
        for old in "answers/$name.nw" "answers/$name.c"; do
            [ ! -e "$old" ] || { sh book/make/back-up.sh "$old" && rm "$old"; } || return
        done
        rm -f "$state/$name".* "answers/$name.wrong.svg"
        start "$name" "${file##*.}" && echo "$file is the starter again." || return
    done
}

case $goal in
exercise) exercise ;;
hint) hint ;;
reset) reset ;;
esac
