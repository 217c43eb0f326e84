#!/usr/bin/env bats
# make test itself: it must not lose a failure.
# needs: nothing
# seconds: 2
load common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p tests/suites tests/sweeps
    cp "$ROOT"/tests/{test.mk,run-suite.sh,summary.awk} tests
}

# suite FOLDER/NAME SECONDS BODY...: a suite with a test for each body.
suite() {
    printf '# needs: nothing\n# seconds: %s\n' "$2"
    for body in "${@:3}"; do printf '@test "%s" { %s; }\n' "$body" "$body"; done
} >"tests/$1.bats"

# Inside a test, the first bats on the PATH is an inner part of this one.
running() { run env -i PATH="${PATH#"$BATS_LIBEXEC:"}" "${MAKE:-make}" -s -f tests/test.mk "$@"; }

@test "the longest suite starts first, each is timed, and the totals come last" {
    suite suites/brief 9 true
    suite suites/long 10 true : skip
    suite sweeps/longer 99 false
    running test
    succeeded
    [[ ${lines[0]} == "long: ok 1 true in "*ms ]]
    grep -qE '^long +2 +0 +[0-9]+ +[0-9]+$' <<<"$output"
    [ "${lines[-1]}" = "3 passed, 0 failed, 1 skipped" ]
}

@test "a failed test fails the run, and so does a suite that dies without a word" {
    suite suites/mixed 1 'echo the cause && false' true
    running test
    failed
    said $'mixed: # the cause\n1 passed, 1 failed'
    mkdir bin
    printf '#!/bin/sh\necho "ok 1 first"\nexit 1\n' >bin/bats
    chmod +x bin/bats
    PATH=$PWD/bin:$PATH running test
    failed
    said "mixed: not ok the suite did not finish"
}

@test "sweeps runs the other folder, and SUITES takes a name from either, but no other" {
    suite suites/brief 1 true
    suite sweeps/long 1 true :
    for goal in sweeps "test SUITES=long"; do
        # shellcheck disable=SC2086 # a goal and a variable
        running $goal
        succeeded
        [ "${lines[-1]}" = "2 passed, 0 failed" ]
    done
    running test SUITES="brief lnog"
    failed
    said "SUITES=lnog names no suite"
}
