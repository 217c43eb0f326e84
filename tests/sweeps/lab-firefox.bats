#!/usr/bin/env bats
# The fixture's lab in Firefox.
# needs: fixture node
# seconds: 40

load ../suites/common

setup() { setup_browser && cd "$FIXTURE" || return; }
teardown() { teardown_browser; }

@test "the main paths work in Firefox" { in_browser lab-firefox.test.js; }
