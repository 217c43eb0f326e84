#!/usr/bin/env bats
# Solving in the fixture's pages, and the reader's saved work. The steps are in tests/browser/.
# needs: fixture node
# seconds: 55

load common

# No page here lives long enough to repay optimising the compiler.
export V8_FLAGS=--wasm-lazy-validation,--no-wasm-tier-up,--no-wasm-dynamic-tiering

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "exercises are checked in the page" {
    cd "$FIXTURE"
    in_browser lab-exercises.test.js
}

@test "work is kept, downloaded and opened" {
    enter_whole_fixture
    in_browser lab-saved-work.test.js
}
