#!/usr/bin/env bats
# A class that has our handout and nothing but a browser.
# needs: book node
# seconds: 120

load ../suites/common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "lesson 2 can be followed by keyboard and on a phone, and then graded" {
    local teacher=$BATS_TEST_TMPDIR/teacher class=$BATS_TEST_TMPDIR/class
    enter_copy "$teacher"
    make -s handout
    bsdtar -xf build/swing-and-bounce-students.zip -C "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR/swing-and-bounce"
    CLASS=$class SOLUTIONS=$ROOT/chapters/solutions in_browser our-book/lesson.test.js
    make -s -C "$teacher" grade CLASS="$class" CHAPTER=2
    [ "$(grep -c ',1,1,0,2' "$class/grades.csv")" -eq 2 ]
}
