#!/usr/bin/env bats
# The handout of our own book. handout.bats tests how one is made.
# needs: book
# seconds: 125
load ../suites/common
load ../suites/classroom
load ../suites/handout

setup_file() {
    enter_copy "$BATS_FILE_TMPDIR/teacher"
    unpack_handout
}

setup() { cd "$STUDENT" || return; }

@test "no file holds a solution, and the same search finds them all in the teacher's book" {
    holds_no_solution "$ROOT"
}

@test "it holds no lesson plan and no teachers' appendix" {
    holds_no_trace "$ROOT" 'Lesson [0-9]+:' 'Students leave able' 'Before and after a lesson|The week'
}

@test "it holds no dangling link" {
    holds_no_dangling_link
}

@test "it holds the page's whole compiler" {
    for part in "$ROOT"/book/html/lab/compiler-*.js; do cmp "$part" "book/html/lab/${part##*/}"; done
}

@test "its first steps work as written: check, tweak, solve" {
    enter_copy_of "$STUDENT"
    run make check
    succeeded
    said '53 of 53 article values'
    grep -qF '{0.0, 200.0}' README.md
    replace chapters/02-construction.nw 'vec2 gravity = {0.0, 200.0};' 'vec2 gravity = {50.0, 200.0};'
    run make try CHAPTER=2
    said '-> (-78.0, 104.0)'
    make reset CHAPTER=2
    cmp chapters/02-construction.nw "$STUDENT/chapters/02-construction.nw"
    make exercise
    cp "$TEACHER/chapters/solutions/chase.nw" answers/
    run make exercise NAME=chase
    passed
}
