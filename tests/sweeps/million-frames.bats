#!/usr/bin/env bats
# Our game of part three, played for a long time.
# needs: book
# seconds: 60
load ../suites/common

trial() {
    cc -std=c11 -O2 -ffp-contract=off -Itangled/lib tests/properties/pinball.c -lm -o trial
    run ./trial "$1" 1
}

recorded_score() { awk -F'\t' '$3 == "recorded_score" { print $4 }' "$ROOT/build/tables/marks.tsv"; }

setup() { enter_copy; }

@test "in a million frames the ball never escapes, sticks or gains energy" {
    trial 1000000
    succeeded
    [[ $output =~ \ [0-9]{4}\ drains,\ [0-9]{4}\ shots ]]
}

@test "the trial finds a hole, a pocket, an orbit and free energy" {
    # finds FAULT FILE OLD NEW
    finds() {
        replace "tangled/lib/$2" "$3" "$4"
        trial 1000000
        [[ $output =~ (^|\ )[1-9][0-9]*\ $1 ]] || { echo "$4: $output" && return 1; }
        cp "$ROOT/tangled/lib/$2" tangled/lib
    }
    finds escapes ball_walls.h 'radius + fastest * left;' 'radius + 0.0 * fastest;'
    finds stalls pinball_table.h '{{36, 540}, {112, 584}' '{{36, 540}, {112, 500}'
    finds stalls pinball_table.h $'3, 2, PINBALL_SLING},\n        {{306, 465}, {270, 540}, 3, 2' '3, 3, 8}, {{306, 465}, {270, 540}, 3, 3'
    finds gains ball_walls.h 'gravity, t / 2.0' 'gravity, t'
}

@test "the window replays the recorded game to the book's score" {
    make -s build/pinball
    cat >replay.sh <<'END'
build/pinball replay >/dev/null &
window=$(timeout 300 xdotool search --sync --name 'balls 0$') && xdotool getwindowname "$window"
kill $!
END
    run xvfb-run -a sh replay.sh
    said "Score $(recorded_score), "
}
