#!/usr/bin/env bats
# The students' archive, unpacked far from the checkout.
# needs: fixture
# seconds: 45
load ../suites/common
load ../suites/classroom
load ../suites/handout
load ../suites/pictures

setup_file() {
    enter_fixture "$BATS_FILE_TMPDIR/teacher"
    replace chapters/02-crossing.nw 'The water does the rest.' \
        $'The water <!-- QUIZ_7 --> does the rest; see @sec:teachers.\n\n<!--\nQUIZ_7\n-->\n\n'
    write_pictures
    unpack_handout
}

setup() { cd "$STUDENT" || return; }

@test "no file holds a solution, and the same search finds them all in the teacher's book" {
    holds_no_solution "$FIXTURE"
}

@test "it holds no lesson plan, no teachers' appendix and no comment" {
    holds_no_trace "$FIXTURE" 'Lesson [0-9]+:' 'Float a cork' 'Bring a tray of water' 'Give a point for each'
    lacks 'QUIZ_7|spring floods' .
    output=$(text_of book/html/02-crossing.html) said 'see “For teachers”'
}

@test "it holds no dangling link" {
    holds_no_dangling_link
}

@test "the zip holds the same files, and both are named after the book" {
    [ -f "$TEACHER/build/paper-boats-students.tar.gz" ]
    bsdtar -xf "$TEACHER/build/paper-boats-students.zip" -C "$BATS_TEST_TMPDIR"
    diff -r . "$BATS_TEST_TMPDIR/paper-boats"
}

@test "its first steps work as written: check, tweak, rebuild, solve" {
    enter_copy_of "$STUDENT"
    output=$(tr '\n' ' ' <README.md)
    said 'Paper Boats'
    said "change the current from \`{30.0, 0.0}\` to \`{90.0, 0.0}\`"
    said 'make try CHAPTER=2'
    run make check
    succeeded
    said '5 of 5 article values'
    replace chapters/02-crossing.nw '{30.0, 0.0}' '{90.0, 0.0}'
    run make try CHAPTER=2
    said '(230.0, 140.0) -> (290.0, 140.0)'
    make html
    grep -qF '(290.0, 140.0)' book/html/02-crossing.html
    make reset CHAPTER=2
    cmp chapters/02-crossing.nw "$STUDENT/chapters/02-crossing.nw"
    make exercise CHAPTER=2 AS=c
    notangle -Rlanding.c "$TEACHER/chapters/solutions/landing.nw" >answers/landing.c
    run make exercise NAME=landing
    passed
    make exercise NAME=drift
    run make exercise NAME=drift
    said 'This has no answer yet.'
}

@test "a newer handout unpacked over an older one is the one that runs" {
    enter_copy_of "$STUDENT"
    replace tests/exercises/midway.c 'Which arrow leads' 'An older hint.'
    echo 'void canvas_put(void) {}' >figures/canvas.c
    echo older >.originals/shipped
    run make hint
    said 'An older hint.'
    tar -xf "$TEACHER"/build/*-students.tar.gz --strip-components 1
    run make hint check html
    succeeded
    said 'Which arrow leads'
}

@test "an author's PNG, JPEG and SVG are in it and in both its books, and a phone's photo is upright" {
    [ -z "$(find . -name 'for-teachers*' -o -name 'secret*')" ]
    cmp 'figures/My 写真.PNG' book/html/images/first.png
    grep -qF '<img src="images/third.svg" alt="About third.">' book/html/50-new.html
    output=$(text_of book/html/50-new.html) said 'See Figure 50.3.'
    output=$(pdftotext book/workbook.pdf -) said parabola
    # Each picture's size on the page, and whether it is wider than high.
    shapes=$(pdftohtml -xml -stdout book/workbook.pdf "$BATS_TEST_TMPDIR/page" |
        sed -n 's/.*<image .*width="-\?\([0-9]*\)" height="-\?\([0-9]*\)".*/\1 \2/p' | awk '{ print ($1 > $2 ? "wide" : "tall") }' | xargs)
    [ "$shapes" = 'wide wide tall' ]
}
