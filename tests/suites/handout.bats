#!/usr/bin/env bats
# The students' archive, unpacked far from the checkout.

load common

setup_file() {
    enter_copy "$BATS_FILE_TMPDIR/teacher"
    mkdir answers
    cp chapters/solutions/chase.nw answers/
    cp chapters/solutions/bead.nw chapters/solutions/bead.nw~
    archive=$PWD/$(make -s handout | tail -n 1)
    mkdir "$BATS_FILE_TMPDIR/授業 1"
    tar -xf "$archive" -C "$BATS_FILE_TMPDIR/授業 1"
}

setup() { cd "$BATS_FILE_TMPDIR/授業 1"/* || return; }

# The text of a folder's files, books included, without markup or spaces.
squeezed() {
    { grep -rIh '' --exclude='*.html' "$@" && pdftotext book/workbook.pdf - && sed 's/<[^>]*>//g' book/html/*.html; } |
        sed 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' | tr -d ' \n'
}

# Prints each solution whose remark or whose code is in the given text.
solutions_in() {
    for solution in "$ROOT"/chapters/solutions/*.nw; do
        {
            head -n 1 "$solution" | tr -d ' '
            sed -n '/^[a-z].*[,{]$/,/^}/p' <(sed -n '/>>=$/,$p' "$solution") | tr -d ' \n'
        } | grep -E '.{30}' | grep -qFf - "$1" && echo "$solution"
    done
    return 0
}

@test "no file holds a solution, and the same search finds them all in the teacher's book" {
    [ ! -e chapters/solutions ]
    [ ! -e answers ]
    squeezed . >"$BATS_TEST_TMPDIR/students"
    [ -z "$(solutions_in "$BATS_TEST_TMPDIR/students")" ]
    cd "$ROOT"
    squeezed README.md >"$BATS_TEST_TMPDIR/teachers"
    [ "$(solutions_in "$BATS_TEST_TMPDIR/teachers" | wc -l)" -ge "$(find tests/exercises -name '*.c' | wc -l)" ]
}

@test "its first steps work as written: check, tweak, rebuild, solve" {
    ROOT=$PWD enter_copy
    run make check
    said '53 of 53 article values'
    succeeded
    grep -qF 'vec2 gravity = {0.0, 200.0};' README.md
    replace chapters/02-construction.nw 'vec2 gravity = {0.0, 200.0};' 'vec2 gravity = {50.0, 200.0};'
    make try CHAPTER=2
    make html
    grep -qF '(-78.0, 104.0)' book/html/02-construction.html
    make exercise
    cp "$BATS_FILE_TMPDIR/teacher/chapters/solutions/chase.nw" answers/
    run make exercise NAME=chase
    succeeded
}
