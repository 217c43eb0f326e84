# shellcheck shell=bash disable=SC2154 # answers.sh, which reads this file, sets the variables
# The exercises that are answered on a form, answers/NAME.txt. book/questions judges them.

ask=build/questions/ask

is_form() { [ ! -f "tests/exercises/$1.c" ]; }

# The records of the program that has this exercise's goals, if it has any.
records_of() {
    grep -l "GOAL(\"$1\"" build/c/tests/*.c 2>/dev/null | sed -n '1s|build/c/tests/\(.*\)\.c|build/run/\1.records|p'
}

# asked COMMAND NAME OPTION...: leaves the reply in $scratch.reply.
asked() {
    local records
    records=$(records_of "$2")
    [[ ! $records || -e build/tangled ]] || refuse "a chapter cannot be read as it stands. To see why: make try"
    "$ask" "$@" ${records:+"wording=$records" "records=$records"} >"$scratch.reply"
}

# Prints each value of that key in the reply, without its escapes.
replied() {
    local value
    awk -F'\t' -v key="$1" '$3 == key { print $4 }' "$scratch.reply" | while IFS= read -r value; do printf %b "$value"; done
}

seed_on() { [ ! -f "$1" ] || { asked view "$2" "form=$1" 2>/dev/null && replied seed; }; }

# start_form NAME [SEED OF THE LAST ONE]
start_form() {
    local seed=$(($(od -An -N3 -tu4 /dev/urandom) % 999999 + 1))
    mkdir -p answers && asked blank "$1" "seed=$seed" "after=${2:-}" && replied form >"$scratch.new" &&
        mv "$scratch.new" "answers/$1.txt"
}

# Judges the form, adds to it what the verdict asks for, and keeps the verdict beside the others.
test_form() {
    local form=answers/$1.txt shown='' addition
    [ "$(cat "$state/$1.shown" 2>/dev/null)" != "seed $(seed_on "$form" "$1")" ] || shown=yes
    ALL=yes sh book/verdict/tweaks.sh show >"$scratch.edit"
    if ! asked check "$1" "form=$form" "edit=$scratch.edit" "shown=$shown" 2>"$state/$1.verdict"; then
        echo untested >"$state/$1.outcome"
        return
    fi
    addition=$(replied addition)
    [ -z "$addition" ] || "$ask" add "$1" "form=$form" "text=$addition" >/dev/null
    [ -z "$(replied spent)" ] || echo "seed $(replied seed)" >"$state/$1.shown"
    replied outcome >"$state/$1.outcome" && echo >>"$state/$1.outcome"
    awk -F'\t' -v form="$form" -f book/classroom/form-verdict.awk "$scratch.reply" | fold -s -w 100 >"$state/$1.verdict"
    mkdir -p "$scratch" && rm -f "answers/$1.wrong.svg"
    printf %b "$(awk -F'\t' '$3 == "picture" { print $4; exit }' "$scratch.reply")" >"$scratch/scene"
    if draw_picture "$scratch" "answers/$1.wrong.svg"; then echo "  picture   answers/$1.wrong.svg" >>"$state/$1.verdict"; fi
}

# advise_on_form NAME CHAPTER: what to do after a verdict that did not solve it.
advise_on_form() {
    if [ -f "$state/$1.shown" ] || grep -q $'\tspent\t' "$scratch.reply"; then
        echo "Only new numbers can earn the tick now. For those: make reset NAME=$1"
    elif [ "$(records_of "$1")" ]; then
        echo "Edit the listing that the file names, and try again. To undo your edits: make reset CHAPTER=$2"
    else
        echo 'Edit the file and try again.'
    fi
}
