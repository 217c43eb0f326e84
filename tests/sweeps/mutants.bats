#!/usr/bin/env bats
# make mutants tells a mutant that is caught from one that is not.
# needs: book fixture
# seconds: 150
load ../suites/common

enter_fixture_with_mutants() {
    enter_fixture
    cp -R "$ROOT/tests/test.mk" "$ROOT/tests/mutants" tests
}

@test "a sample of changed values, code, formulas and solutions is caught in our own book" {
    enter_copy
    run make mutants SAMPLE=30
    succeeded
    [[ $output =~ values:\ +[1-9] && $output =~ code:\ [1-9] && $output =~ formulas:\ [1-9] && $output =~ solutions:\ [1-9] ]]
}

@test "a changed value, operator, formula and solution are each caught" {
    enter_fixture_with_mutants
    run make mutants ONLY='note-3|u.x [-+] v.x, u.y \+|t_y = |solutions/aim'
    succeeded
    for kind in values code formulas solutions; do grep -qE "^$kind: ([1-9]) of \1 caught" <<<"$output"; done
}

@test "code that nothing checks is reported" {
    enter_fixture_with_mutants
    printf '%s\n' '# New' '<<lib/new.h>>=' 'static inline int untested(int n) { return n * n; }' '@' >chapters/50-new.nw
    run make mutants ONLY=untested
    failed
    said "chapters/50-new.nw:3: error: make check passes with: static inline int untested(int n) { return n / n; }"
}

@test "a mutant that times out is not counted as caught, and a slow one that passes survives" {
    enter_fixture_with_mutants
    example 'volatile int slow = 0;' 'while (slow > 0) continue;' 'for (; slow > 0 && clock() < 3 * CLOCKS_PER_SEC;) continue;'
    replace "$NEW" 'EXAMPLE(' $'#include <time.h>\nEXAMPLE('
    run make mutants ONLY='slow <= 0' PATIENCE=5
    failed
    said "$NEW:7: note: never ends"
    said "$NEW:8: error: make check passes with"
    said "code: 0 of 2 caught, 1 never end"
}
