#!/usr/bin/env bats
# Our own lab in WebKitGTK.
# needs: book node
# seconds: 120

load ../suites/common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "a Run and a Check work in WebKit" {
    # On two busy cores, WebKit can take minutes over a first Run.
    PATIENCE=300000 HOME=$BATS_TEST_TMPDIR run xvfb-run -a node tests/browser/our-book/webkit.test.js
    succeeded
    grep 'the peak was' <<<"$output" >&3
}
