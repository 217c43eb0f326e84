# What the suites of the exercises share. They work in any book, and keep answers/ in the current one.
# shellcheck disable=SC2154 # bats sets $output

# The names of the exercises that have a checker.
checked() { basename -s .c tests/exercises/*.c; }

# check_answer NAME: what make exercise does once all is built, at a fraction of its cost.
check_answer() { CHOSEN_NAME=$1 run bash book/classroom/exercise.sh exercise; }

# answer NAME FOLDER [OLD NEW]: tests the starter or the solution, perhaps edited.
answer() {
    mkdir -p answers
    cp "chapters/$2/$1.nw" answers/
    [ $# -eq 2 ] || replace "answers/$1.nw" "$3" "$4"
    check_answer "$1"
}

passed() { succeeded && said 'passed: right in all'; }

starter_fails_and_solution_passes() {
    echo "$1"
    answer "$1" exercises
    failed
    said 'not attempted'
    answer "$1" exercises '>>=' $'>>=\nint attempted;'
    failed
    said 'Here is the first'
    grep -q 'font-weight="bold"' "answers/$1.wrong.svg" # its title
    answer "$1" solutions
    passed
}

mistakes_known_to_checker() { tr -d ' \n' <"tests/exercises/$1.c" | grep -o 'MISTAKE("[^"]*' | cut -d'"' -f2 | sort -u; }

# The verdict as a teacher's summary has it, with the mistake's name, and then its details.
label_of() {
    bash -c '. book/classroom/verdict.sh; examine "$@"; echo "$verdict_label: $verdict_details"' \
        - "$1" "answers/$1.nw" "$BATS_TEST_TMPDIR/examined"
}

variants_get_their_verdicts() {
    local variants=chapters/solutions/$1.variants line edit
    diff <(mistakes_known_to_checker "$1") <(cut -d: -f1 "$variants" | grep -vx right | sort -u)
    while IFS= read -r line || [ "$line" ]; do
        echo "$1: $line"
        edit=${line#*: }
        mkdir -p answers
        cp "chapters/solutions/$1.nw" answers/
        replace "answers/$1.nw" "${edit%% ==> *}" "${edit#* ==> }"
        output=$(label_of "$1")
        if [[ $line == right:* ]]; then
            [[ $output == passed:* ]]
        else
            said "wrong (${line%%:*}):"
            said 'Likely mistake'
        fi
    done <"$variants"
}

starts_as_plain_c() {
    CHOSEN_NAME=$1 CHOSEN_FORM=c bash book/classroom/exercise.sh exercise
    grep -qF " * $(head -n 1 "chapters/exercises/$1.nw")" "answers/$1.c"
    check_answer "$1"
    failed
    said 'not attempted'
}
