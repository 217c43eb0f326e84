#!/usr/bin/env bats
# make grade, on a generated class of 30 that shows every kind of fault.
# needs: fixture
# seconds: 20
load common

# hand_in STUDENT [BODY]: a right landing.nw, and an aim.nw that is right or has BODY for its body.
hand_in() {
    local answers="$CLASS/$1/answers"
    mkdir -p "$answers"
    cp chapters/solutions/{landing,aim}.nw "$answers"
    [ $# -eq 2 ] || return 0
    cp chapters/exercises/aim.nw "$answers"
    replace "$answers/aim.nw" '#include "vec2.h"' "$(printf '#include <%s.h>\n' stdio stdlib string unistd vec2)"
    replace "$answers/aim.nw" 'return track;' "$2"
}

submitted() { (cd "$CLASS" && find . -mindepth 2 ! -path './.grading/*' -type f -exec cksum {} + | sort); }

setup_file() {
    enter_fixture "$BATS_FILE_TMPDIR/teacher"
    export CLASS="$BATS_FILE_TMPDIR/class of '26"
    local right='return vec2_sub(track, current);'
    for student in "O'Neil, Pat" '山田 太郎' '=1+1' 007 'say "hi"' -rf plain{1..4} flat renamed deep crlf empty missing oversized link; do
        hand_in "$student"
    done
    hand_in hang 'for (;;) {}'
    hand_in crash 'return *(volatile vec2 *)0;'
    hand_in flood 'for (;;) puts("more");'
    hand_in exit 'exit(0);'
    hand_in boast 'puts("passed: right in all 200 trials."); fflush(stdout); return track;'
    hand_in greedy 'for (;;) memset(malloc(1 @<< 20), 1, 1 @<< 20);'
    hand_in typo 'return trak;'
    hand_in reversed 'return vec2_sub(current, track);'
    hand_in own-tests 'return current;'
    # In the sandbox the first two pass, and the third cannot compile.
    hand_in sees-nothing "if (fopen(\"$PWD/chapters/solutions/aim.nw\", \"r\") ||
        fopen(\"$CLASS/plain1/answers/aim.nw\", \"r\")) return track; $right"
    hand_in starts-nothing "if (fork() >= 0) return track; $right"
    hand_in includes "#include \"$PWD/tangled/lib/boat.h\""$'\n'"$right"

    mkdir -p "$CLASS/deep/week 2/final" "$CLASS/own-tests/tests/exercises"
    mv "$CLASS"/deep/answers/* "$CLASS/deep/week 2/final"
    mv "$CLASS"/flat/answers/* "$CLASS/flat"
    mv "$CLASS/renamed/answers/aim.nw" "$CLASS/renamed/answers/aim (1).nw"
    echo 'int main(void) { return 0; }' >"$CLASS/own-tests/tests/exercises/aim.c"
    sed -i 's/$/\r/' "$CLASS/crlf/answers/aim.nw"
    : >"$CLASS/empty/answers/aim.nw"
    rm "$CLASS/missing/answers/aim.nw"
    head -c 2000000 /dev/zero | tr '\0' '\n' >>"$CLASS/oversized/answers/aim.nw"
    ln -sf "$PWD/chapters/solutions/aim.nw" "$CLASS/link/answers/aim.nw"

    submitted >"$BATS_FILE_TMPDIR/before"
    make grade "CLASS=$CLASS" >"$BATS_FILE_TMPDIR/log" 2>&1
}

setup() { cd "$BATS_FILE_TMPDIR/teacher" || return; }

# scored CELL POINTS: the student whose cell in grades.csv is CELL has that total.
scored() { grep -F -- "$1," "$CLASS/grades.csv" | grep -q ",$2"$'\r$' || { cat "$CLASS/grades.csv" && return 1; }; }

@test "grades.csv has a row a student, a column an exercise, and the total last" {
    [ "$(wc -l <"$CLASS/grades.csv")" -eq 31 ]
    header=$(head -n 1 "$CLASS/grades.csv")
    [[ $header == *student,midway,landing,aim,headway,coast,total$'\r' ]]
    for student in plain1 flat deep crlf renamed; do scored "\"$student\"" 2; done
}

@test "each fault costs that one exercise, and the feedback gives the reason" {
    while read -r student reason; do
        scored "\"$student\"" 1
        grep -q "^$reason" "$CLASS/$student.feedback.txt" || { cat "$CLASS/$student.feedback.txt" && return 1; }
    done <<'END'
hang too slow
crash crashed
flood too slow
exit ended the program
boast wrong
greedy crashed
typo does not compile
reversed wrong (reversed)
own-tests wrong
empty empty
oversized too large
missing missing: there is no file named aim.nw or aim.c
link missing: there is no file named aim.nw
END
    grep -A 2 '^does not compile' "$CLASS/typo.feedback.txt" | grep -q '^answers/aim.nw:[0-9]'
    grep -q '^  stopped at answers/aim.nw:[0-9]' "$CLASS/crash.feedback.txt"
    grep -qF 'answers/aim (1).nw' "$CLASS/renamed.feedback.txt"
    grep -q '^link: answers/aim.nw is not an ordinary file' "$CLASS/needs-teacher.txt"
    grep -q '^oversized: answers/aim.nw is too large' "$CLASS/needs-teacher.txt"
}

@test "an answer sees no solution and no other student, and starts no process" {
    scored '"sees-nothing"' 2
    scored '"starts-nothing"' 2
    scored '"includes"' 1
    grep -q 'boat.h: No such file' "$CLASS/includes.feedback.txt"
}

@test "names stay text in a spreadsheet" {
    scored "\"O'Neil, Pat\"" 2
    scored '"山田 太郎"' 2
    scored '"=""=1+1"""' 2
    scored '"=""007"""' 2
    scored '"=""-rf"""' 2
    scored '"say ""hi"""' 2
}

@test "it shows progress and the class's mistakes, changes no submission, and leaves nothing behind" {
    run cat "$BATS_FILE_TMPDIR/log"
    said '[30/30]'
    said '2 aim: crashed'
    said '1 aim: wrong (reversed)'
    diff "$BATS_FILE_TMPDIR/before" <(submitted)
    run grep -als "$BATS_FILE_TMPDIR/teacher/build/scratch-[g]rade" /proc/[0-9]*/cmdline
    [ -z "$output" ]
    [ -z "$(find build -maxdepth 1 -name 'scratch-grade*')" ]
}

@test "a tweak that breaks the library stops the grading" {
    enter_fixture
    replace chapters/01-arrows.nw 'u.x * v.x + u.y * v.y' 'u.x * v.x - u.y * v.y'
    run make grade "CLASS=$CLASS"
    failed
    said 'itself fails, so nothing was graded'
}

@test "where bubblewrap cannot run, grading says so and goes on only when told to" {
    CLASS=$BATS_TEST_TMPDIR/class
    hand_in only
    mkdir "$BATS_TEST_TMPDIR/bin"
    printf '#!/bin/sh\necho "bwrap: loopback: Failed RTM_NEWADDR" >&2\nexit 1\n' >"$BATS_TEST_TMPDIR/bin/bwrap"
    chmod +x "$BATS_TEST_TMPDIR/bin/bwrap"
    PATH=$BATS_TEST_TMPDIR/bin:$PATH run make grade "CLASS=$CLASS"
    failed
    [[ $output == *RTM_NEWADDR*bwrap-userns-restrict*'add SANDBOX=off'* ]]
    [ ! -e "$CLASS/grades.csv" ]
    PATH=$BATS_TEST_TMPDIR/bin:$PATH run make grade "CLASS=$CLASS" SANDBOX=off
    said 'without a sandbox'
    scored '"only"' 2
}

@test "a noweb outside /usr/bin and /usr/lib works in the sandbox" {
    enter_fixture
    CLASS=$BATS_TEST_TMPDIR/class
    hand_in only
    mkdir local
    cp -R "$(noweb_folder)" local/noweb
    sed "s|^LIB=.*|LIB=$PWD/local/noweb|" "$(command -v notangle)" >local/notangle
    chmod +x local/notangle
    PATH=$PWD/local:$PATH make grade "CLASS=$CLASS"
    scored '"only"' 2
    rm local/noweb/nt
    PATH=$PWD/local:$PATH run make tangle
    said local/noweb/nt
}

@test "a class that is not there is an error" {
    run make grade CLASS=nowhere
    failed
    said 'nowhere is not a folder'
}
