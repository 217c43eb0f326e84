#!/usr/bin/env bats
# The page "Mark a class", on the fixture. The steps are in tests/browser/.
# needs: fixture node
# seconds: 35

load common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "a class is marked in the page as make grade marks it" {
    enter_whole_fixture
    make -s build/questions/ask
    in_browser marking.test.js
}
