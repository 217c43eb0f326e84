#!/usr/bin/env bats
# What the fixture's lab says when things go wrong. The steps are in tests/browser/.
# needs: fixture node
# seconds: 170

load ../suites/common

setup() { setup_browser && cd "$FIXTURE" || return; }
teardown() { teardown_browser; }

@test "each of a beginner's slips is marked on its line, with one plain sentence" { in_browser lab-slips.test.js; }
@test "a stalled download or a slow browser is no verdict, but code that waits is stopped" { in_browser lab-stalled.test.js; }
