#!/usr/bin/env bats
# The fixture's web book in headless Chromium. The steps are in tests/browser/.
# needs: fixture node
# seconds: 75

load common

setup() { setup_browser && cd "$FIXTURE" || return; }
teardown() { teardown_browser; }

@test "the check of the screen sees each kind of fault" { in_browser screen.test.js; }
@test "worked examples follow a dragged point, and animations play" { in_browser examples.test.js; }
@test "a simulator obeys its controls and keeps time" { in_browser controls.test.js; }
@test "things can be found, and a chapter prints" { in_browser finding.test.js; }
@test "an answer stays as covered or as open as the reader left it" { in_browser covers.test.js; }
@test "anything fills the window, and a construction has steps" { in_browser projector.test.js; }
@test "a page says what to do in a zip, without scripts and in an old browser" { in_browser notices.test.js; }
@test "every kind of page is accessible, typeset and fits a phone" { in_browser pages.test.js; }

@test "a changed formula changes the page's numbers" {
    enter_fixture
    replace chapters/03-boat.nw 'vec2_scale(slip, b.drag)' 'vec2_scale(slip, b.drag / 2)'
    replace chapters/03-boat.nw 'vec2_sub(ferry, post)' 'vec2_sub(post, ferry)'
    replace chapters/02-crossing.nw 'vec2 b = {200.0, 140.0}' 'vec2 b = {202.0, 139.0}'
    replace chapters/03-boat.nw "control_hold('Z', " "control_hold('s', "
    make -s html programs
    UNTWEAKED=$FIXTURE in_browser tweaked.js
}

@test "the module is the same bytes when built in another folder" {
    enter_fixture "$BATS_TEST_TMPDIR/渡し舟 and boats"
    rm -r build/live book/html/live.js
    make -s html
    [ -s book/html/live.js ]
    cmp book/html/live.js "$FIXTURE/book/html/live.js"
}

@test "saving a worked example compiles only its own chapter for the page" {
    enter_fixture
    touch before
    replace chapters/02-crossing.nw 'vec2 current = {30.0, 0.0}' 'vec2 current = {31.0, 0.0}'
    make -s html
    [ "$(find build/live -name '*.o' -newer before)" = build/live/obj/build/live/02-crossing.o ]
}

@test "without the toolchain make html says so in one line, and gives the static book" {
    enter_fixture
    run make -s html WASM_CC=absent
    succeeded
    said 'no WebAssembly toolchain; run: make setup book'
    [ "${#lines[@]}" -eq 2 ]
    [ ! -s book/html/live.js ]
    grep -q 'data-live="pond"><svg' book/html/03-boat.html
    make -s html
    cmp book/html/live.js "$FIXTURE/book/html/live.js"
}

@test "a live figure without its example is located" {
    enter_fixture
    replace chapters/03-boat.nw live=pond live=pool
    run make -s html
    failed
    said "$(place_of chapters/03-boat.nw live=pool): error: live=pool, but no"
}
