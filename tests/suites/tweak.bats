#!/usr/bin/env bats
# The classroom's loop: check, try, html and watch on a changed chapter.
# needs: fixture
# seconds: 22
load common

one=chapters/01-arrows.nw
two=chapters/02-crossing.nw

setup() { enter_fixture; }
quicken_current() { replace $two "current = {30.0, 0.0}" "current = {90.0, 0.0}"; }

# follower NAME: a chapter of forty values, which follow the current, the boat and the library.
follower() {
    printf '%s\n' '# Follower' "<<tests/$1.c>>=" '#include "boat.h"' '#include "workbook.h"' 'EXAMPLE(follower) {' \
        '<<place the rower>>' 'vec2 sum = vec2_add(vec2_add(a, b), vec2_scale(current, boat_preset().drag));'
    seq 40 | sed 's|.*|sum.x + &.0;  // =>|'
    printf '%s\n' '}' '@'
} >"chapters/$1.nw"

add_followers() {
    for name in "$@"; do follower "$name"; done
    make accept check
}

@test "check fails on a tweak, shows the first value that moved, and names try" {
    quicken_current
    run make check
    failed
    said "$(place_of $two note-3): error:"
    never_said "$(place_of $two note-4): error:"
    said "more values moved after it in this chapter"
    said "laws still hold"
    said "make try"
}

@test "try shows old beside new, for one chapter or all" {
    add_followers 50-first
    quicken_current
    run make try CHAPTER=2
    succeeded
    said "$(place_of $two note-3): c  (230.0, 140.0) -> (290.0, 140.0)"
    never_said chapters/50
    run make try
    succeeded
    said chapters/50
    run make try CHAPTER=77
    failed
    said "CHAPTER=77 names no chapter"
}

@test "try begins with the changed lines, and fits a screen, whatever the tweak" {
    three=chapters/03-boat.nw
    add_followers 50-first 51-second
    while IFS='|' read -r file old new; do
        cp "$FIXTURE"/chapters/*.nw chapters/
        replace "$file" "$old" "$new"
        sed -i 's/$/\r/' "$file"
        for choice in '' 2; do
            run make try CHAPTER=$choice
            [ "${lines[0]}" = "$(place_of "$file" "$new"): changed" ] || { echo "$output" && return 1; }
            [[ ${lines[1]} == *was*"$old"* && ${lines[2]} == *now*"$new"* ]]
            [ "$(grep -vc '^make' <<<"$output")" -le 24 ] || { echo "$output" && return 1; }
        done
    done <<END
$three|-4.0}, 0.25|-4.0}, 0.5
$two|current = {30.0, 0.0}|current = {90.0, 0.0}
$one|u.x + v.x, u.y|u.x - v.x, u.y
END
    run make try ALL=yes
    [ "${#lines[@]}" -gt 60 ]
}

@test "reset undoes a tweak and keeps a backup: with git, in a fresh copy, and while it is broken" {
    for how in git fresh; do
        rm -rf .originals
        if [ $how = git ]; then
            commit_all
        else
            rm -rf .git && make tangle clean
        fi
        quicken_current
        make try
        replace $two "    <<find the slant>>" "    <<find the slope>>"
        cp $two tweaked
        run make reset CHAPTER=2
        succeeded
        cmp "$FIXTURE/$two" $two
        cmp tweaked "$(grep -o 'chapters/[^ ]*\.bak' <<<"$output")"
        diff -r "$FIXTURE/tangled" tangled
    done
}

@test "a chapter that was tweaked before any make is never taken for the original" {
    rm -rf .originals
    quicken_current
    make try try
    run make reset CHAPTER=2
    failed
    said "no untweaked $two is known here"
}

@test "try and html succeed on a tweaked preset" {
    replace chapters/03-boat.nw "{0.0, -4.0}, 0.25" "{1.0, -3.0}, 0.5"
    run make try html ALL=yes
    succeeded
    said "at tests/boat-runs.csv"
    said "laws still hold"
}

@test "the book still builds when a tweak leaves a graph nothing to draw" {
    replace $two "b = {200.0, 140.0}" "b = {200.0, 100.0}"
    run make try html
    succeeded
    said "warning: drift is left empty"
    grep -qF "there is nothing to draw" book/html/02-crossing.html
}

@test "try fails when a law breaks" {
    replace $one "u.x * v.x + u.y * v.y" "u.x * v.x - u.y * v.y"
    run make try CHAPTER=2
    failed
    said "the law a_current_adds_no_more_than_its_speed broke"
}

@test "an endless loop is stopped and located" {
    replace $two "strokes < 10; strokes++" "rower.y > 0; strokes = 0"
    run make try TIME_LIMIT=1
    failed
    said "$(place_of $two "rower.y > 0"): error: EXAMPLE(rowing) was stopped after 1 s"
}

@test "a crash and an early exit are located" {
    replace $two "vec2 c = vec2_add(b, current);" $'*(volatile int *)0 = 1;\nvec2 c = vec2_add(b, current);'
    run make try
    failed
    said "$(place_of $two "volatile"): error: EXAMPLE(crossing) crashed"
    replace $two "*(volatile int *)0 = 1;" "void exit(int); exit(0);"
    run make check
    failed
    said "$(place_of $two "exit(0)"): error: EXAMPLE(crossing) ended the program"
}

@test "watch reruns on each save, and outlives a broken one" {
    await() { for _ in {1..600}; do grep -qF "$1" "$2" && return; sleep 0.1; done; cat log; return 1; }
    setsid make watch >log 2>&1 3>&- &
    echo $! >watcher.pid
    await "Waiting for a save" log
    replace $two "    <<find the slant>>" "    <<find the slope>>"
    await "never defined" log
    replace $two "    <<find the slope>>" "    <<find the slant>>"
    quicken_current
    touch -d 2001-01-01 $two
    await "(290.0, 140.0)" log
    await "(290.0, 140.0)" book/html/02-crossing.html
}

teardown() { [ ! -f watcher.pid ] || kill -- "-$(cat watcher.pid)"; }
