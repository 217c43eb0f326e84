#!/usr/bin/env bats
# The page against the terminal, on every chapter and every exercise of our own book.
# needs: book node
# seconds: 450

load ../suites/common
load ../suites/stand-ins

setup() {
    setup_browser
    enter_copy
    make -s hint >/dev/null
}
teardown() { teardown_browser; }

@test "the stand-in for noweb gives what noweb gives, for every file" { stand_ins_agree; }
@test "the page's copy of the chapters tangles to the book's own C" { page_tangles_the_same_c; }
@test "an unedited run moves nothing, and each verdict in the page is the terminal's" { in_browser our-book/verdicts.test.js; }
