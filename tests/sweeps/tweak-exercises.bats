#!/usr/bin/env bats
# Each of our tweak exercises is really done, and gives what its solution says. A test's name
# begins with the exercise's. An input that the solution suggests is read from the solution.
# needs: book
# seconds: 15
load ../suites/common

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

# goals_are VERDICT...: of this exercise's goals, in the last run.
goals_are() {
    output=$(awk -F'\t' -v name="${BATS_TEST_DESCRIPTION%%:*}" '$1 == "goal" && $5 == name { print $2 }' "$records" | xargs)
    [ "$output" = "$*" ] || { echo "the goals are: $output" && return 1; }
    # Whatever the edit, the page must make sense.
    nothing "$(awk -F'\t' '$1 ~ /^(goal|value|quote)$/ && $2 != "ok" && $7 ~ /(^|[^a-z])(nan|inf)([^a-z]|$)/' "$records")"
}

result() { awk -F'\t' '$1 == "goal" { print $7; exit }' "$records"; }

solution_says() { output=$(tr '\n' ' ' <"chapters/solutions/${BATS_TEST_DESCRIPTION%%:*}.nw") said "$1"; }
suggested() { tr '\n' ' ' <"chapters/solutions/${BATS_TEST_DESCRIPTION%%:*}.nw" | grep -o '{[0-9][^}]*}'; }

@test "every tweak exercise has a test here" {
    diff <(sed -n 's/^::: exercise \([a-z-]*\) tweak .*/\1/p' chapters/*.nw | sort) \
        <(sed -n 's/^@test "\([a-z-]*\): .*/\1/p' "$BATS_TEST_FILENAME" | sort)
}

@test "no goal is met by the book as it is printed" {
    make -s build/questions/goals.records
    output=$(cut -f2 build/questions/goals.records | sort -u | xargs)
    [ "$output" = 'unmet verdict' ]
}

@test "long-rails: doubling moves nothing, and reversing moves n and along" {
    solution_says 'Doubling the rails moves nothing'
    replace chapters/01-vectors.nw '{400.0, 90.0}' '{800.0, 180.0}'
    running 01-vectors
    [ -z "$(moved)" ]
    goals_are met unmet
    replace "$chapter" '{800.0, 180.0}' '{-400.0, -90.0}'
    running 01-vectors
    [ "$(moved)" = 'n along' ]
    holds 'a < 0' "$(got along)"
    goals_are unmet met
}

@test "hidden-gravity: the rope absorbs what lies along it" {
    running 02-construction
    d=$(got d) e=$(got e) ab=$(got ab)
    replace "$chapter" 'gravity = {0.0, 200.0}' "gravity = $(suggested)"
    running 02-construction
    [[ $(moved) == 'c '* ]]
    holds 'abs(a - c) + abs(b - d) < 1e-9' "$d" "$(got d)"
    holds 'abs(a - c) + abs(b - d) < 1e-9' "$e" "$(got e)"
    goals_are unmet met
    replace "$chapter" "gravity = $(suggested)" "gravity = {${ab/ /, }}"
    running 02-construction
    holds 'abs(a) < 1e-12' "$(got accel)"
    holds 'a == 0' "$(got too_weak)"
    goals_are met unmet
}

@test "treacle: undamped it keeps looping, and with no velocity kept it never moves" {
    angle_after() { make -s build/bin/pendulum && build/bin/pendulum --preset 3 --frames "$1" | tail -n 1 | cut -d, -f4; }
    solution_says 'keeps going over the top'
    replace chapters/03-swing.nw '0.0015, 0.99995' '0.0015, 1'
    holds 'b - a > 100 * 6.28' "$(angle_after 50000)" "$(angle_after 100000)"
    running 03-swing
    goals_are met unmet
    solution_says 'it never moves at all'
    replace chapters/03-swing.nw '0.0015, 1' '0.0015, 0'
    holds 'a == b' "$(angle_after 600)" "$(angle_after 0)"
    running 03-swing
    goals_are unmet met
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
    goals_are met unmet
    right=$(got right)
    replace "$chapter" 'rope = {160.0, 120.0}' 'rope = {160.0, -120.0}'
    running 04-why-ac-fails
    holds 'abs(a - b) < 1e-15 && c > b' "$right" "$(got right)" "$(got shortcut)"
    goals_are unmet met
}

@test "idle-ground: faster ground gives nothing, and ground moving across gives all" {
    running 05-moving-ground
    speed=$(got 'vec2_length(bd)')
    replace "$chapter" 'd = {415.0, 388.0}' 'd = c'
    running 05-moving-ground
    holds 'b > a && c < 1e-9' "$speed" "$(got 'vec2_length(bd)')" "$(got 'vec2_length(bdx)')"
    goals_are met unmet
    replace "$chapter" 'vec2 d = c' "vec2 d = $(suggested)"
    running 05-moving-ground
    holds 'abs(a - b) < 1e-9' "$(got 'vec2_length(bd)')" "$(got 'vec2_length(bdx)')"
    goals_are unmet met
}

@test "half-a-guard: no value moves, and the law that the solution names breaks" {
    replace chapters/06-without-normalize.nw 'vn = fabs(vec2_dot(v, n))' 'vn = nn'
    running 06-without-normalize
    [ -z "$(moved)" ]
    broken=$(grep -om1 'the law [a-z_]* broke' "$records")
    solution_says "\`$(cut -d' ' -f3 <<<"$broken")\` breaks"
    goals_are met
}

@test "other-way: the fault comes sooner, and forwards" {
    running 07-wrapping-angle
    [[ $(result) =~ frame\ ([0-9]+).*backwards ]] && before=${BASH_REMATCH[1]}
    [ "$before" = "$(got 'damped.frame + 1')" ]
    replace "$chapter" 'push = 0.0015' 'push = -0.0015'
    running 07-wrapping-angle
    solution_says 'it comes sooner'
    solution_says 'a whole turn forwards'
    [[ $(result) =~ frame\ ([0-9]+).*forwards ]]
    holds 'b < a' "$before" "${BASH_REMATCH[1]}"
    goals_are met
}

@test "scaled-normal: a power of two moves nothing, and 1000 adds error" {
    means() { result | grep -oE '0\.[0-9]+' | xargs; }
    replace chapters/10-square-root.nw 'double factor = 1.0;' 'double factor = 1024.0;'
    running 10-square-root
    holds 'a == b' "$(means)"
    goals_are met unmet
    replace "$chapter" 'double factor = 1024.0;' 'double factor = 1000.0;'
    running 10-square-root
    solution_says 'the mean grows'
    holds 'b > a' "$(means)"
    goals_are unmet met
}

@test "pinball-heavy-target: the ball comes back at half its speed, and the bob takes the other half" {
    replace chapters/13-pinball-table.nw '1.0 / (50.0 * 50.0)' '1.0 / (3.0 * 50.0 * 50.0)'
    running 13-pinball-table
    solution_says 'The ball comes back at half of its speed, and the bob sets off at the other half'
    holds 'abs(a + 2.5) < 1e-9 && abs(c - 2.5) < 1e-9' "$(got w.ball.velocity)" "$(got 'fabs(w.hinges[0].spin) * 50.0')"
    goals_are met
}

@test "pinball-steep-slope: the slope lets through its sine, whatever the restitution" {
    solution_says 'vec2_radians(53.1)'
    replace chapters/11-coming-to-rest.nw 'vec2_rotate(up, vec2_radians(30.0))' 'vec2_rotate(up, vec2_radians(53.1))'
    running 11-coming-to-rest
    goals_are met unmet
    before=$(got down_the_slope)
    replace "$chapter" 'vec2_scale(n, 10.0), {0.0, 0.0}, 10.0, 0.5' 'vec2_scale(n, 10.0), {0.0, 0.0}, 10.0, 1.0'
    running 11-coming-to-rest
    holds 'abs(a - b) < 1e-6' "$before" "$(got down_the_slope)"
    goals_are met met
}

@test "pinball-mid-paddle: a perp from the middle, and a paddle of no length gives its end" {
    replace chapters/12-walls-with-ends.nw 'p = {490.0, 150.0}' "p = $(suggested)"
    running 12-walls-with-ends
    goals_are met unmet
    replace "$chapter" 'vec2 b = {400.0, 250.0}' 'vec2 b = a'
    running 12-walls-with-ends
    holds 'a == 150 && b == 300' "$(got nearest)"
    goals_are unmet met
}

@test "friction-just-holds: a coefficient just above the tangent holds, whatever the gravity" {
    solution_says 'mu = 0.58'
    replace chapters/14-force-and-friction.nw 'g = 0.5, mu = 0.5,' 'g = 0.5, mu = 0.58,'
    running 14-force-and-friction
    goals_are met unmet
    replace "$chapter" 'g = 0.5, mu = 0.58,' 'g = 5.0, mu = 0.58,'
    running 14-force-and-friction
    holds 'a == 0' "$(got speed)"
    goals_are met met
}

@test "pool-cut: a normal at 45 degrees shares the speed, and a heavy target sends the white back" {
    replace chapters/15-many-balls.nw 'target = {{116, 12}' "target = {$(suggested)"
    running 15-many-balls
    goals_are met unmet
    solution_says "the mass \`5\`"
    replace "$chapter" "$(suggested), {0, 0}, 10, 1," '{116, 12}, {0, 0}, 10, 5,'
    running 15-many-balls
    goals_are unmet met
    replace "$chapter" '{116, 12}, {0, 0}, 10, 5,' '{116, 0}, {0, 0}, 10, 1,'
    running 15-many-balls
    goals_are unmet unmet
}

@test "rope-soft-catch: a drop along the rope stops dead, and one at 45 degrees keeps half" {
    replace chapters/16-ropes-and-chains.nw 'start = {120.0, 0.0};' "start = $(suggested | head -1);"
    running 16-ropes-and-chains
    goals_are met unmet
    replace "$chapter" "start = $(suggested | head -1);" "start = $(suggested | tail -1);"
    running 16-ropes-and-chains
    holds 'abs(a - 0.5) < 0.01' "$(got left)"
    goals_are unmet met
}
