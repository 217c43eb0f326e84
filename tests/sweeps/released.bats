#!/usr/bin/env bats
# What users made with a release gives the results that it gave then. See ../released/README.md.
# needs: book node
# seconds: 65
# shellcheck disable=SC2154 # released.bash sets $first and $second
load ../suites/common
load ../suites/classroom
load ../suites/released

# says_each FILE: the last output holds every line of it.
says_each() {
    local sentence
    [ -s "$1" ]
    while IFS= read -r sentence; do said "$sentence"; done <"$1"
}

labels_of() { sed -n 's|.*<text>\(.*\)</text>.*|\1|p' "$1"; }

@test "the teachers' chapters check, and tangle to the same headers" {
    run make check
    succeeded
    never_said warning
    [[ $output =~ 11-falling\ +4\ +-\ +2\ +1 ]]
    [[ $output =~ 14-springs\ +3\ +-\ +-\ +2\ +5 ]]
    said "$(place_of chapters/14-springs.nw 'Nothing checks that'): note: nothing checks this formula"
    [ "$(grep -c '14-springs.*nothing checks' <<<"$output")" -eq 1 ]
    cmp "$first/results/fall.h.txt" tangled/lib/fall.h
    cmp "$second/results/spring.h.txt" tangled/lib/spring.h
}

@test "the chapters are whole in the web book" {
    make html
    # The first release's listings had no L before their numbers.
    output=$(text_of book/html/11-falling.html | sed -E 's/ L([0-9]+\.[0-9]+⟩)/ \1/g')
    says_each "$first/results/page.txt"
    output=$(text_of book/html/14-springs.html)
    # The second release's exercises had a terminal's command in their headings.
    sed 's/ · make exercise NAME=.*//' "$second/results/page.txt" >"$BATS_TEST_TMPDIR/page.txt"
    says_each "$BATS_TEST_TMPDIR/page.txt"
    output=$(text_of book/html/93-teachers.html)
    said 'Drop a ball, then show'
    said 'Stretch a rubber band, then show Figure 14.2.'
    output=$(text_of book/html/94-solutions.html)
    said 'Three times as far as in one.'
    said 'A ball that comes at (3.0, 4.0) to an upright rope leaves at (−3.0, 4.0).'
    never_said rope_glance_working
    output=$(text_of book/html/96-glossary.html)
    said "A spring's pull (14.1)"
}

@test "their figures are live, and the saved work and its zip open whole" {
    make html
    setup_browser
    mkdir "$BATS_TEST_TMPDIR/book"
    cp -R "$BATS_FILE_TMPDIR/teacher/book/html" "$BATS_TEST_TMPDIR/book"
    cd "$BATS_TEST_TMPDIR"
    in_browser released.js
    teardown_browser
}

@test "our chapter 11 stands beside the teacher's, as 11a" {
    make html
    output=$(text_of book/html/11-coming-to-rest.html) said 'Exercise 11a.2'
    grep -qF 'rel="next"' book/html/11-falling.html
    grep 'rel="next"' book/html/11-falling.html | grep -qF 11-coming-to-rest.html
    run make hint CHAPTER=11
    said halfway
    run make hint CHAPTER=11a
    said pinball-top-of-flight
}

@test "the teacher's chapter 14 still follows our 13, and ours follows it as 14a" {
    make html
    grep 'rel="next"' book/html/13-pinball-table.html | grep -qF '14-springs.html" rel="next"'
    grep 'rel="next"' book/html/14-springs.html | grep -qF '14-force-and-friction.html" rel="next"'
    output=$(text_of book/html/14-force-and-friction.html) said 'Exercise 14a.1'
}

@test "a student's answers pass at home, and the teacher's hints are given" {
    rm -rf answers
    cp -R class/ada/answers .
    for name in chase bead 11.2; do
        run make exercise NAME=$name
        succeeded
        said 'passed: right in all'
    done
    run make hint NAME=halfway
    said 'Hint 1 of 2: Which arrow leads from a to b?'
}

@test "a checker and an answer may use the pendulum and the ground with no include" {
    rm -rf answers
    bsdtar -xf "$second/saved/answers.zip" answers/rope-glance.c
    run make exercise NAME=14.2
    succeeded
    said 'passed: right in all 100 trials'
    sed -i '1i #include "vec2_toolbox.h"' answers/rope-glance.c
    run make exercise NAME=rope-glance
    failed
    said 'vec2_toolbox.h would give this one away'
}

@test "the teachers' variants get their diagnoses" {
    make -s hint
    for name in halfway rope-glance; do variants_get_their_verdicts $name; done
}

@test "a graded folder regrades to the same, with the teacher's edits" {
    run make grade CLASS=week-14 NAME='bead tension rope-glance'
    succeeded
    # A feedback file now goes on to quote the work.
    for result in "$second"/results/week-14/*; do
        diff "$result" <(sed -z 's/\n\nThis is [^\n]*, as it was marked:.*/\n/' "week-14/${result##*/}")
    done
    diff <(labels_of "$second/results/wrong.svg") <(labels_of 'week-14/Bo Sample.rope-glance.wrong.svg')
    bsdtar -tf week-14/feedback.zip | diff "$second/results/feedback-zip.txt" -
    bsdtar -xOf week-14/feedback.zip 'Bo*.txt' | diff 'week-14/Bo Sample.feedback.txt' -
    cmp "$second/teacher/week-14/grades.csv.1.bak" week-14/grades.csv.1.bak
    cmp "$second/teacher/week-14/grades.csv" week-14/grades.csv.2.bak
    [ ! -e week-14/needs-teacher.txt ]
}

@test "the class gets the same grades.csv, but for the columns of newer exercises" {
    make grade CLASS=class
    # A name may hold a comma, so the columns are counted from the right.
    awk -F, 'NR == FNR { for (i = 2; FNR == 1 && i <= NF; i++) known[$i]; next }
        FNR == 1 { for (i = 2; i <= NF; i++) if (!($i in known)) newer[NF - i] }
        { row = $1; for (i = 2; i <= NF; i++) if (!((NF - i) in newer)) row = row "," $i; print row }' \
        "$first/results/grades.csv" class/grades.csv | cmp - "$first/results/grades.csv"
    feedback=$(cat "$first/results/feedback.txt")
    output=$(cat "class/O'Neil, Pat.feedback.txt") said "$feedback"
}

@test "marks edited in a grades.csv of the first release are kept" {
    class=$BATS_TEST_TMPDIR/class
    cp -R "$first/class" "$class"
    sed 's/^"ada",1,0,0,1,0\(.*\),3/"ada",1,0,0,1,1\1,4/' "$first/results/grades.csv" >"$class/grades.csv"
    echo 'Well done.' >"$class/ada.feedback.txt"
    make grade CLASS="$class" CHAPTER=2
    grep -q '^"ada",1,1,0,2' "$class/grades.csv"
    grep -qx 'Well done.' "$class/ada.feedback.txt.1.bak"
}

@test "programs that call every function of the library print the same" {
    games_print_the_same -ffp-contract=off -Itangled/lib tangled/lib/*.c -lm
}

@test "the programs take the same flags and print the same digits" {
    make programs
    sed -n 's/^\$ //p' "$first/results/programs.txt" | while read -ra command; do
        echo "\$ ${command[*]}"
        "build/bin/${command[0]}" "${command[@]:1}"
    done | diff "$first/results/programs.txt" -
}

@test "every goal of the releases is still a goal" {
    run make help
    for goal in book html pdf check try accept watch exercise hint run debug reset handout grade programs \
        play tangle test lint mutants bench dist install uninstall setup clean help; do said "make $goal "; done
}
