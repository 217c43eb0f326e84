#!/usr/bin/env bats
# A seeded sample of make mutants.
load common

setup() { enter_copy; }

@test "a sample of changed values and formulas is caught" {
    run make mutants SAMPLE=30
    succeeded
    [[ $output =~ values:\ +[1-9] && $output =~ formulas:\ +[1-9] ]]
}

@test "a formula that nothing checks is reported" {
    printf '%s\n' '# New' '<<lib/new.h>>=' 'static inline int untested(int n) { return n * n; }' '@' >chapters/50-new.nw
    run make mutants ONLY=untested
    failed
    said "chapters/50-new.nw:3: error: make check passes with: static inline int untested(int n) { return n / n; }"
}
