#!/usr/bin/env bats
# Two whole chapters of our student edition, with only a browser.
# needs: book node
# seconds: 120

load ../suites/common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "every exercise of chapters 2 and 11 is done wrongly, then rightly, and restored from the download" {
    enter_copy
    make -s html EDITION=student
    SOLUTIONS=$ROOT/chapters/solutions in_browser our-book/every-form.test.js
}
