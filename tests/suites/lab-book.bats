#!/usr/bin/env bats
# The lab in our own book. The steps are in tests/browser/our-book/.
# needs: book node
# seconds: 20

load common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "a newcomer does the README's tweak and an exercise, at a desk and on a phone" { in_browser our-book/first-minutes.test.js; }
