#!/usr/bin/env bats
# Every page and every game of our own web book. The steps are in tests/browser/our-book/.
# needs: book node
# seconds: 230

load ../suites/common

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "every page is accessible, typeset and fits a phone, and its animations play" { in_browser our-book/pages.test.js; }
@test "worked examples follow a dragged point as the programs do" { in_browser our-book/examples.test.js; }
@test "the games play by key and by touch, and the recorded one scores as it does natively" { in_browser our-book/games.test.js; }
@test "a pinball table of the reader's own can be played" { in_browser our-book/own-table.test.js; }
@test "the pendulum simulator agrees with the program" { in_browser our-book/pendulum.test.js; }
@test "the ground's simulators agree with the programs" { in_browser our-book/ground.test.js; }
