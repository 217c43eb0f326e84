#!/usr/bin/env bats
# The reader's saved work. The steps are in tests/browser/.
# needs: fixture node
# seconds: 70

load ../suites/common

setup() { setup_browser && enter_whole_fixture; }
teardown() { teardown_browser; }

@test "work is kept, downloaded and opened" { in_browser lab-saved-work.test.js; }
@test "nothing that replaces work loses it, and a shared computer can be cleared" { in_browser lab-history.test.js; }
@test "after random deeds, every text that was Run or Checked comes back" { in_browser lab-any-order.test.js; }
