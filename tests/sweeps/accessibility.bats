#!/usr/bin/env bats
# axe's scan of our own web book. `make test` scans the fixture's.
# needs: book node
# seconds: 150

load ../suites/common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "every page is accessible, in both themes" { in_browser our-book/accessibility.test.js; }
