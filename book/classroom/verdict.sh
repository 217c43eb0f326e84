# shellcheck shell=bash
# What the classroom's goals share: the chosen exercises, and the verdict on one answer.

room=build/classroom
kit=$PWD/$room/kit
export LC_ALL=C CC=${ANSWER_CC:-cc}

refuse() { printf 'make %s: %s\n' "${goal:-grade}" "$1" >&2 && exit 1; }

# is_asked_for KIND NAME NUMBER: whether KINDS= or NAME= chooses this exercise, which has a form.
is_asked_for() {
    local kinds=" ${CHOSEN_KINDS:-} " named=" ${CHOSEN_NAME:-} "
    kinds=${kinds//,/ } named=${named//,/ } && named=${named//answers\//}
    [[ $kinds == *" all "* || $kinds == *" $1 "* || $named == *" $2 "* || $named == *" $2.txt "* || $named == *" $3 "* ]]
}

# Fills `names`, `numbers` and `homes` with the course's code exercises, in the book's order. A checker that
# no chapter prints comes last. Chosen exercises that are not code are added if the argument is `with-forms`,
# and are refused if it is `code-only`.
list_exercises() {
    local number name file taught kind checker is_listed seen=' '
    for kind in ${CHOSEN_KINDS:+${CHOSEN_KINDS//,/ }}; do
        [[ $kind =~ ^(all|code|predict|tweak)$ ]] || refuse "KINDS is all, or some of code, predict and tweak, not $kind"
    done
    names=() numbers=() homes=()
    while IFS=$'\t' read -r number name file taught kind _; do
        is_listed=''
        if [ -f "tests/exercises/$name.c" ]; then
            if [ -z "${CHOSEN_KINDS:-}" ] || is_asked_for code "$name" "$number"; then is_listed=yes; fi
        elif [[ $taught == yes && $kind != code ]] && is_asked_for "$kind" "$name" "$number"; then
            [ "$1" = with-forms ] || refuse "$name is not a code exercise. To do it: make exercise NAME=$name"
            is_listed=yes
        fi
        [[ $taught != yes || ! $is_listed || $seen == *" $name "* ]] ||
            names+=("$name") numbers+=("$number") homes+=("$file")
        seen+="$name "
    done <build/tables/course-exercises.tsv
    for checker in tests/exercises/*.c; do
        name=${checker##*/} && name=${name%.c}
        [[ ! -f $checker || $seen == *" $name "* ]] || names+=("$name") numbers+=(-) homes+=(-)
    done
    [ ${#names[@]} -gt 0 ] || refuse "there is no exercise with a checker"
}

refuse_choice() {
    refuse "no checked exercise is $1. Those checked by machine are:
$(echo "${names[*]}" | fold -s -w 76 | sed 's/^/  /')"
}

# These two functions add exercises to `wanted`, by their indexes in `names`.
want_chapters() {
    local files i
    files=$(build/course "$1") || exit
    for i in "${!names[@]}"; do
        [[ $'\n'$files$'\n' != *$'\n'"${homes[i]}"$'\n'* ]] || wanted+=" $i "
    done
    [ "$wanted" ] || refuse_choice "in chapter $1${CHOSEN_COURSE:+ of this course}"
}

# NAME= may give an exercise's number, as in the book, or its file's name, as in answers/.
want_name() {
    local before=$wanted i
    for i in "${!names[@]}"; do
        case ${1#answers/} in "${names[i]}" | "${names[i]}".nw | "${names[i]}".c | "${names[i]}".txt | "${numbers[i]}" | "${homes[i]}") wanted+=" $i " ;; esac
    done
    [ "$wanted" != "$before" ] || refuse_choice "named $1"
}

# Keeps only the exercises that CHAPTER= or NAME= chooses, if either does.
choose_exercises() {
    local word words wanted='' i kept_names=() kept_numbers=()
    [[ ${CHOSEN_NAME:-} && ${CHOSEN_CHAPTER:-} ]] && refuse 'give CHAPTER= or NAME=, not both'
    [ -z "${CHOSEN_CHAPTER:-}" ] || want_chapters "$CHOSEN_CHAPTER"
    IFS=' ,' read -ra words <<<"${CHOSEN_NAME:-}"
    for word in ${words[@]+"${words[@]}"}; do want_name "$word"; done
    [ "$wanted" ] || return 0
    for i in "${!names[@]}"; do
        [[ $wanted != *" $i "* ]] || kept_names+=("${names[i]}") kept_numbers+=("${numbers[i]}")
    done
    names=("${kept_names[@]}") numbers=("${kept_numbers[@]}")
}

# These run an answer as the student's own program. sandbox.sh replaces them.
in_scratch() { (cd "$1" && exec sh "$kit/step.sh" "$kit" "${@:2}"); }
judge_answer() { "$room/checkers/$2" "${trials:-judge}" "$1" "$1/answer"; }

# carry_out STEP NAME COPY SCRATCH: a step that examine.c asks for.
carry_out() {
    if [ "$1" = judge ]; then judge_answer "$4" "$2" 4>"$4/trace"; else in_scratch "$4" "$1" "$2" "$3"; fi \
        >"$4/$1.log" 2>&1 </dev/null
}

# examine NAME FILE SCRATCH: sets verdict_KEY for each key of the verdict's table, and succeeds if
# the answer passed. SCRATCH keeps the program as `answer`, and a wrong result's picture as `scene`.
# shellcheck disable=SC2034 # the callers read them
examine() {
    local name=$1 file=$2 scratch=$3 copy=answers/$1.c step statuses='' key value
    [[ ${file##*/} != *.[nN][wW]* ]] || copy=answers/$name.nw
    verdict_outcome=untested verdict_word='not tested' verdict_label='not tested' verdict_details='' verdict_brief=''
    verdict_explanation='the file could not be copied, or the disk is full.'
    verdict_headline="$verdict_word: $verdict_explanation"
    [ ! -e "$scratch" ] || rm -rf "$scratch"
    mkdir -p "$scratch/answers" && head -c 1048577 <"$file" >"$scratch/$copy" || return
    # shellcheck disable=SC2086 # a word for each status
    while step=$("$kit/examine" "$scratch" "$copy" $statuses) && [ "$step" ]; do
        carry_out "$step" "$name" "$copy" "$scratch"
        statuses+=" $?"
    done
    [ -f "$scratch/verdict.tsv" ] || return
    while IFS=$'\t' read -r key value; do printf -v "verdict_$key" %b "$value"; done <"$scratch/verdict.tsv"
    [ "$verdict_outcome" = passed ]
}

print_verdict() { printf '%s\n%s' "$verdict_headline" "$verdict_details"; }

# draw_picture SCRATCH SVG: fails if there is no picture, or no gnuplot.
draw_picture() {
    [ -s "$1/scene" ] && command -v gnuplot >/dev/null || return
    # shellcheck disable=SC2016 # gnuplot's $data
    { printf 'format = "svg"\n$data << END\n' && cat "$1/scene" && echo END && cat figures/style.gp figures/scene.gp; } >"$1/scene.gp"
    gnuplot -d "$1/scene.gp" >"$1/scene.svg" 2>/dev/null && mv "$1/scene.svg" "$2"
}
