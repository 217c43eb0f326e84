#!/usr/bin/env bats
# Our four command-line programs.
# shellcheck disable=SC2154 # run --separate-stderr sets $stderr
# needs: book
# seconds: 4
load common
bats_require_minimum_version 1.5.0

setup() { PATH=$ROOT/build/bin:$PATH; }

# close_to "A,B,..." "A,B,...": every pair is within the checkpoints' tolerance.
close_to() {
    awk -v got="$1" -v expected="$2" 'BEGIN {
        n = split(got, a, ","); if (n != split(expected, b, ",")) exit 1
        for (i = 1; i <= n; i++) if (a[i] !~ /^-?[0-9]/ || (a[i] - b[i]) ^ 2 > 1e-12) exit 1
    }' || { echo "expected $2, got $1" && return 1; }
}

# same_run ONE OTHER: two outputs are equal, and are whole runs.
same_run() { [ "$1" = "$2" ] && [ "$(wc -l <<<"$1")" -eq 602 ]; }

# refuses FLAG CAUSE COMMAND...
refuses() {
    run --separate-stderr "${@:3}"
    [ "$status" -eq 2 ] && [ -z "$output" ] && [ "${#stderr_lines[@]}" -eq 1 ] &&
        [[ $stderr == *"$1"*"$2"* ]] && return
    echo "${*:3} gave $status: $stderr"
    return 1
}

@test "pendulum reaches every checkpoint of the article's program" {
    [ "$(wc -l <"$ROOT/tests/pendulum-runs.csv")" -gt 1 ]
    while IFS=, read -r preset rule frame rest; do
        close_to "$(pendulum --preset "$preset" --rule "$rule" --frames "$frame" | tail -n 1)" "$frame,$rest"
    done < <(tail -n +2 "$ROOT/tests/pendulum-runs.csv")
}

@test "ground reaches every checkpoint of the article's program" {
    [ "$(wc -l <"$ROOT/tests/ground-runs.csv")" -gt 1 ]
    while IFS=, read -r rule frame rest; do
        close_to "$(ground --rule "$rule" --frames "$frame" | tail -n 1)" "$frame,$rest"
    done < <(tail -n +2 "$ROOT/tests/ground-runs.csv")
}

@test "a run has its header, starts at frame 0, and prints the published digits" {
    run pendulum --rule article --frames 1
    [ "$output" = "frame,x,y,angle,velocity
0,480,180,0.6435011087932844,0
1,369.9756038043539,253.65546474187153,1.3182420510168371,0.6747409422235527" ]
    [ "$(ground --frames 0)" = $'frame,x,y,vx,vy\n0,400,300,0,0' ]
}

@test "the defaults are preset 1 with rule ad, and rule bounce" {
    same_run "$(pendulum)" "$(pendulum --preset 1 --rule ad --frames 600)"
    same_run "$(ground --restitution 0.5)" "$(ground --restitution 0.5 --rule bounce)"
    [ "$(ground --restitution 0.5)" != "$(ground --restitution 0.5 --rule article)" ]
}

@test "flags override the preset in any order" {
    same_run "$(pendulum --bob 500,300 --damping 0.9 --preset 3)" "$(pendulum --preset=3 --damping=0.9 --bob 500,300)"
    [ "$(pendulum --bob 500,300 --velocity 0.25 --preset 3 --frames 0 | tail -n 1)" = 0,500,300,0,0.25 ]
}

@test "a vector may be typed as the book prints it" {
    for vector in "-296,19" "(-296.0, 19.0)" $'(\xE2\x88\x92296.0,\xC2\xA019.0)' " ( -2.96e2 , +19 ) "; do
        [ "$(project --vector "$vector" --onto -131,-605)" = $'x,y\n-9.326569864243474,-43.07308983104811' ]
    done
    [ "$(project --vector 1,2 --onto 1e-200,0 | tail -n 1)" = 1,0 ]
}

@test "bad input gets one line that names the flag and the cause, and status 2" {
    refuses --frames "not a number" pendulum --frames ten
    refuses --frames "not a whole number" pendulum --frames 1.5
    refuses --frames "out of range" pendulum --frames -1
    refuses --frames "needs a value" pendulum --frames
    refuses --preset "from 1 to 5" pendulum --preset 6
    refuses --damping "not a finite number" pendulum --damping nan
    refuses --damping "not a number" pendulum --damping 0,5
    refuses --velocity "out of range" pendulum --velocity 1e999
    refuses --rule "ad|ac|subtract|sine" pendulum --rule bc
    refuses --colour "unknown flag" pendulum $'--colour\nred'
    refuses --bob "on the --pivot" pendulum --bob 320,60
    refuses --gravity "two numbers" pendulum --gravity 1,2,3
    refuses --to "equals --from" ground --to 760,432
    refuses --restitution "from 0 to 1" ground --restitution 1.5
    refuses --radius "at least 0" ground --radius -1
    refuses --wall "four numbers" ball --wall 1,2,3
    refuses --wall "four numbers" ball --wall 1,2,3,4,5
    refuses --wall "not a finite number" ball --wall 1,2,3,nan
    refuses --restitution "from 0 to 1" ball --restitution 2
    refuses --onto "zero" project --vector 1,2 --onto 0,0
    refuses --onto "required" project --vector 1,2
}

@test "a run that overflows stops and names the frame" {
    run pendulum --velocity 1e300 --damping 10
    [ "$status" -eq 1 ]
    said "frame 9 overflows"
    never_said inf
    run ground --ball-velocity 1e308,0
    [ "$status" -eq 1 ]
    said "frame 2 overflows"
}

@test "a failed write is an error, and ends even a very long run" {
    for command in "pendulum --frames 1e12" "ground --frames 1" "project --vector 1,2 --onto 3,4" "ground --help" "ball --frames 1e12"; do
        run sh -c "$command >/dev/full"
        [ "$status" -eq 1 ]
        said "cannot write"
    done
}

@test "each --help has an example that runs" {
    for program in pendulum ground project ball; do
        run sh -c "$($program --help | sed -n 's/^Example: //p')"
        succeeded
        said x,y
    done
}

@test "a long run streams: it prints far more than the memory it may use" {
    [ "$( (ulimit -v 12000 && pendulum --preset 2 --frames 400000) | wc -c)" -gt 25000000 ]
}
