#!/usr/bin/env bats
# Each of our tweak exercises is really done, and gives what its solution says. A test's name
# begins with the exercise's. An input that the solution suggests is read from the solution.
# needs: book
# seconds: 15
load common

setup() { enter_copy; }

# running CHAPTER: runs its program. The helpers below read those records.
running() {
    records=build/run/$1.records chapter=chapters/$1.nw
    make -s "$records"
}

# got SUBJECT: the value of the first // => of that subject, as numbers with a space between.
got() {
    awk -F'\t' -v file="$chapter" -v subject="$1" 'NR == FNR { if (!line && $1 == file && $3 == subject) line = $2; next }
        $1 == "value" && $3 == file && $4 == line { gsub(/[(,)]/, "", $7); print $7; exit }' build/tables/marks.tsv "$records"
}

# moved: the subjects of the values that are not as written.
moved() {
    awk -F'\t' 'NR == FNR { subject[$1, $2] = $3; next } $1 == "value" && $2 == "wrong" { print subject[$3, $4] }' \
        build/tables/marks.tsv "$records" | xargs
}

# holds 'AWK CONDITION' NUMBER...: the numbers are a, b, c and d.
holds() {
    for number in "${@:2}"; do [[ $number =~ ^-?[0-9] ]] || { echo "a number is missing from: ${*:2}" && return 1; }; done
    echo "${*:2}" | awk 'function abs(x) { return x < 0 ? -x : x } { a = $1; b = $2; c = $3; d = $4; exit !(NF && ('"$1"')) }' ||
        { echo "$1 is false of ${*:2}" && return 1; }
}

solution_says() { output=$(tr '\n' ' ' <"chapters/solutions/${BATS_TEST_DESCRIPTION%%:*}.nw") said "$1"; }
suggested() { tr '\n' ' ' <"chapters/solutions/${BATS_TEST_DESCRIPTION%%:*}.nw" | grep -o '{[0-9][^}]*}'; }

@test "every tweak exercise has a test here" {
    diff <(sed -n 's/^::: exercise \([a-z-]*\) tweak .*/\1/p' chapters/*.nw | sort) \
        <(sed -n 's/^@test "\([a-z-]*\): .*/\1/p' "$BATS_TEST_FILENAME" | sort)
}

@test "long-rails: doubling moves nothing, and reversing moves n and along" {
    solution_says 'Doubling the rails moves nothing'
    replace chapters/01-vectors.nw '{400.0, 90.0}' '{800.0, 180.0}'
    running 01-vectors
    [ -z "$(moved)" ]
    replace "$chapter" '{800.0, 180.0}' '{-400.0, -90.0}'
    running 01-vectors
    [ "$(moved)" = 'n along' ]
    holds 'a < 0' "$(got along)"
}

@test "hidden-gravity: the rope absorbs what lies along it" {
    running 02-construction
    d=$(got d) e=$(got e) ab=$(got ab)
    replace "$chapter" 'gravity = {0.0, 200.0}' "gravity = $(suggested)"
    running 02-construction
    [[ $(moved) == 'c '* ]]
    holds 'abs(a - c) + abs(b - d) < 1e-9' "$d" "$(got d)"
    holds 'abs(a - c) + abs(b - d) < 1e-9' "$e" "$(got e)"
    replace "$chapter" "gravity = $(suggested)" "gravity = {${ab/ /, }}"
    running 02-construction
    holds 'abs(a) < 1e-12' "$(got accel)"
}

@test "treacle: undamped it keeps looping, and with no velocity kept it never moves" {
    angle_after() { make -s build/bin/pendulum && build/bin/pendulum --preset 3 --frames "$1" | tail -n 1 | cut -d, -f4; }
    solution_says 'keeps going over the top'
    replace chapters/03-swing.nw '0.0015, 0.99995' '0.0015, 1'
    holds 'b - a > 100 * 6.28' "$(angle_after 50000)" "$(angle_after 100000)"
    solution_says 'it never moves at all'
    replace chapters/03-swing.nw '0.0015, 1' '0.0015, 0'
    holds 'a == b' "$(angle_after 600)" "$(angle_after 0)"
}

@test "tenfold: the percentage grows tenfold and the difference a hundredfold" {
    gap() { echo "$(got right) $(got shortcut)" | awk '{ print $1 - $2 }'; }
    running 04-why-ac-fails
    before="$(got percent) $(gap)"
    replace "$chapter" 'weak = {0.0, 0.6}' 'weak = {0.0, 6.0}'
    running 04-why-ac-fails
    solution_says 'the percentage grows about tenfold'
    solution_says 'the difference about a hundredfold'
    holds 'abs(c / a - 10) < 0.5 && abs(d / b - 100) < 5' "$before" "$(got percent)" "$(gap)"
    right=$(got right)
    replace "$chapter" 'rope = {160.0, 120.0}' 'rope = {160.0, -120.0}'
    running 04-why-ac-fails
    holds 'abs(a - b) < 1e-15 && c > b' "$right" "$(got right)" "$(got shortcut)"
}

@test "idle-ground: faster ground gives nothing, and ground moving across gives all" {
    running 05-moving-ground
    speed=$(got 'vec2_length(bd)')
    replace "$chapter" 'd = {415.0, 388.0}' 'd = c'
    running 05-moving-ground
    holds 'b > a && c < 1e-9' "$speed" "$(got 'vec2_length(bd)')" "$(got 'vec2_length(bdx)')"
    replace "$chapter" 'vec2 d = c' "vec2 d = $(suggested)"
    running 05-moving-ground
    holds 'abs(a - b) < 1e-9' "$(got 'vec2_length(bd)')" "$(got 'vec2_length(bdx)')"
}

@test "half-a-guard: no value moves, and the law that the solution names breaks" {
    replace chapters/06-without-normalize.nw 'vn = fabs(vec2_dot(v, n))' 'vn = nn'
    running 06-without-normalize
    [ -z "$(moved)" ]
    broken=$(grep -om1 'the law [a-z_]* broke' "$records")
    solution_says "\`$(cut -d' ' -f3 <<<"$broken")\` breaks"
}

@test "other-way: the fault comes sooner, forwards, and the looping goes on" {
    running 07-wrapping-angle
    frame=$(got 'damped.frame + 1')
    replace chapters/03-swing.nw '0.0015, 0.99995' '-0.0015, 0.99995'
    running 07-wrapping-angle
    solution_says 'it comes sooner'
    solution_says 'a whole turn forwards'
    holds 'b < a && abs(c - 1) < 1e-9' "$frame" "$(got 'damped.frame + 1')" "$(got 'error_in_turns(&damped)')"
    [ "$(got 'laps > 1000.0')" = 1 ]
}

@test "scaled-normal: a power of two moves nothing, and 1000 adds error" {
    running 10-square-root
    mean=$(got mean_bare)
    replace "$chapter" '    vec2_project(v, n),' '    vec2_project(v, vec2_scale(n, 1024.0)),'
    running 10-square-root
    holds 'a == b' "$mean" "$(got mean_bare)"
    replace "$chapter" 'n, 1024.0)),' 'n, 1000.0)),'
    running 10-square-root
    solution_says 'the mean grows'
    holds 'b > a' "$mean" "$(got mean_bare)"
}

@test "pinball-heavy-target: the ball comes back at half its speed, and the bob takes the other half" {
    replace chapters/13-pinball-table.nw '1.0 / (50.0 * 50.0)' '1.0 / (3.0 * 50.0 * 50.0)'
    running 13-pinball-table
    solution_says 'The ball comes back at half of its speed, and the bob sets off at the other half'
    holds 'abs(a + 2.5) < 1e-9 && abs(c - 2.5) < 1e-9' "$(got w.ball.velocity)" "$(got 'fabs(w.hinges[0].spin) * 50.0')"
}
