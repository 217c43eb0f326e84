#!/usr/bin/env bats
# needs: fixture node
# seconds: 15
# The special inputs that any checker gets, answers that lose digits, and C that works only by luck.
load common

setup() { setup_browser; }
teardown() { teardown_browser; }

# checker SIGNATURE LINE...: the exercise `probe`, with these lines as its trial.
checker() {
    [ -d answers ] || { enter_fixture && mkdir answers; }
    printf '%s\n' '#include "checker.h"' "ANSWER($1);" 'HINTS("None.");' 'TRIALS(200) {' "${@:2}" '}' \
        >tests/exercises/probe.c
    make -s hint NAME=probe >/dev/null
}

# judge NAME LINE...: tests an answer of these lines.
judge() {
    printf '%s\n' '#include "vec2.h"' "${@:2}" >"answers/$1.c"
    CHOSEN_NAME=$1 run bash book/classroom/exercise.sh exercise
}

# The function that answers the checker of the test in hand.
probe() { judge probe "$signature { $1 }"; }

@test "a vector takes each compass point, one vector at a time, and never leaves its range" {
    signature='double probe(vec2 u, vec2 v)'
    checker 'double, probe, (vec2, u), (vec2, v)' 'vec2 u = any_vector();' 'vec2 v = any_vector();' \
        'REQUIRE("one", probe(u, v), 1.0);'
    for special in 'u.x == 0 && u.y > 0' 'v.x == 0 && v.y < 0' 'v.y == 0 && v.x > 0' 'u.y == 0 && u.x < 0' \
        'u.x == u.y' 'v.x == -v.y'; do
        probe "return !($special);"
        failed
        said 'a line is exactly vertical, level or'
    done
    probe 'double size = vec2_length(u); return size >= 1 && size <= 500 && u.x * v.y != u.y * v.x;'
    said 'passed: right in all 200 trials.'
}

@test "two points are sometimes level or one above the other, and never equal" {
    signature='double probe(vec2 a, vec2 b)'
    checker 'double, probe, (vec2, a), (vec2, b)' 'vec2 a = any_point();' 'vec2 b = any_point();' \
        'REQUIRE("one", probe(a, b), 1.0);'
    for part in x y; do
        probe "return a.$part != b.$part;"
        said 'wrong: in'
    done
    probe 'return vec2_distance(a, b) > 0;'
    succeeded
}

@test "zero comes only when asked for, and does not hide the mistake of the first failure" {
    signature='double probe(double x, double y)'
    checker 'double, probe, (double, x), (double, y)' 'double x = any_number(0, 9), y = any_number(0, 9);' \
        'if (checker_special_case()) x = 0;' 'if (checker_special_case()) x = 9;' 'double got = probe(x, y);' \
        'REQUIRE("y", got, y);' 'MISTAKE("at-zero", x == 0, "zero.");' 'MISTAKE("doubled", NEAR(got, 2 * y), "twice.");'
    probe 'return y * y / y;'
    succeeded
    probe 'return x * y / x * (9 - x) / (9 - x);'
    said 'wrong: in 100 of 200'
    said 'zero.'
    probe 'return 2 * x * y / x;'
    said 'wrong: in 200 of 200'
    said 'twice.'
}

@test "misses under one part in 10,000 pass with a remark, unless they are a known mistake" {
    signature='double probe(double x)'
    checker 'double, probe, (double, x)' 'double x = any_number(1, 9), got = probe(x);' 'REQUIRE("x", got, x);' \
        'MISTAKE("shrunk", NEAR(got, x * 0.99995), "too small.");'
    probe 'return x * 1.00009;'
    succeeded
    said 'passed: right in all 200 trials, but in 200 of them'
    said 'Digits were lost. A float'
    [ ! -e answers/probe.wrong.svg ]
    mkdir -p class/ada
    cp answers/probe.c class/ada
    printf '%s\n' '<<probe.c>>=' "$signature { return -x; }" @ >chapters/exercises/probe.nw
    make -s grade CLASS=class NAME=probe
    output=$(cat class/ada.feedback.txt)
    said 'ada: 1 of 1'
    said 'Digits were lost'

    probe 'return x * 1.00011;'
    failed
    said 'digits may have been lost'
    probe 'return x * 0.99995;'
    said 'wrong: in 200 of 200'
    said 'too small.'
    probe 'return x > 8 ? -1 : x * 1.00009;'
    said 'got       -1'
    never_said digits
}

@test "no digits are let off a checker's own tolerance, a whole number, or a quantity that is always small" {
    signature='double probe(double x)'
    checker 'double, probe, (double, x)' 'double x = any_number(1, 9);' 'REQUIRE_WITHIN("x", probe(x), x, TOLERANCE);'
    probe 'return x * 1.00001;'
    said 'wrong: in 200 of 200'
    checker 'double, probe, (double, x)' 'double x = any_number(2e-5, 9e-5);' 'REQUIRE("x", probe(x), x);'
    probe 'return 0 * x;'
    said 'wrong: in 200 of 200'
    signature='int probe(int n)'
    checker 'int, probe, (int, n)' 'int n = any_whole(20000, 90000);' 'REQUIRE("n", probe(n), n);'
    probe 'return n + 1;'
    said 'wrong: in 200 of 200'
}

# midway HELPER: an answer whose result comes through the pointer that the helper gives.
midway() { judge midway "vec2 *mean(vec2 a, vec2 b) { $1 }" 'vec2 midway(vec2 a, vec2 b) { return *mean(a, b); }'; }

@test "gcc and clang agree on a pointer to a local, and on a write into a string literal" {
    enter_fixture
    mkdir answers
    mean='vec2_scale(vec2_add(a, b), 0.5)'
    for compiler in gcc clang; do
        make -s hint NAME=midway CC=$compiler >/dev/null
        export ANSWER_CC=$compiler
        midway "vec2 m = $mean; return &m;"
        said 'does not compile'
        midway "vec2 m = $mean; vec2 *p = &m; return p;"
        said 'answers/midway.c:2: This returns a pointer to a local'
        midway "static vec2 m; char *word = \"mean\"; word[0] = 'M'; m = $mean; return &m;"
        said 'crashed:'
    done
    midway "vec2 m[1] = {$mean}; vec2 *p = m; return p;"
    said 'a pointer to a local'
    midway "static vec2 m; vec2 *p = &a; p = &m; *p = $mean; return p;"
    succeeded
    never_said 'a pointer to a local'
}

@test "the page says the same of them, and of lost digits" {
    enter_whole_fixture
    in_browser judging.test.js
}
