#!/usr/bin/env bats
# Solving in the fixture's pages. The steps are in tests/browser/.
# needs: fixture node
# seconds: 15

load common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "exercises are checked in the page" {
    cd "$FIXTURE"
    in_browser lab-exercises.test.js
}

@test "questions, goals and written answers are done in the page" {
    cd "$FIXTURE"
    in_browser lab-forms.test.js
}
