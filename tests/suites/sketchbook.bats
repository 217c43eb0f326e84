#!/usr/bin/env bats
# Sketches in the fixture's pages. The steps are in tests/browser/.
# needs: fixture node
# seconds: 40

load common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "a sketch is written, mended, kept and given away, and is the same in all three places" {
    enter_whole_fixture
    cp "$ROOT"/tests/sketches/*.c .
    in_browser sketchbook.test.js
}

@test "a chapter's sketch plays in place, follows an edit, and opens in the sketchbook" {
    cd "$FIXTURE"
    in_browser sketch-figure.test.js
}
