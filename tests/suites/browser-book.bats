#!/usr/bin/env bats
# What is our own web book's own, in headless Chromium. The steps are in tests/browser/our-book/.
# needs: book node
# seconds: 15

load common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "every label is whole and inside its figure, in both books" { in_browser our-book/figures.test.js; }
@test "each glossary entry leads to a section that has its term" { in_browser our-book/glossary.test.js; }

@test "the module, its script and its styles come to under 100 KB" {
    size=$(cat book/html/live.js book/html/live.css | wc -c)
    [ "$size" -gt 20000 ]
    [ "$size" -lt 100000 ]
}
