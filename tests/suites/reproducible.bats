#!/usr/bin/env bats
# A build that failed leaves nothing behind. sweeps/interrupted.bats and sweeps/rebuilt.bats try more.
# needs: fixture
# seconds: 4
load common
load built-book

@test "the drafts of a killed build are swept away" {
    enter_whole_fixture
    dead=4711
    touch "tangled/lib/vec2.h.$dead.tmp" "book/html/live.$dead.tmp" "book/html/katex/katex.min.js.$dead.tmp"
    make tangle
    same_bytes_as "$FIXTURE"
}

@test "a killed gnuplot is an error even after a tweak, and no failure is remembered" {
    enter_fixture
    replace chapters/02-crossing.nw "current = {30.0, 0.0}" "current = {90.0, 0.0}"
    mkdir bin
    printf '#!/bin/sh\necho "<svg"\nkill -KILL $$\n' >bin/gnuplot
    chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH run make html
    failed
    said "$(place_of chapters/02-crossing.nw '::: figure crossing'): error: gnuplot cannot draw crossing"
    # shellcheck disable=SC2016 # the script expands them
    printf '#!/bin/sh\ngrep -q "nothing to draw" "$2" && exec /usr/bin/gnuplot "$@"\nexit 1\n' >bin/gnuplot
    PATH=$PWD/bin:$PATH make html
    grep -qF 'nothing to draw' book/html/02-crossing.html
    make html
    lacks 'there is nothing to draw' book/html
}
