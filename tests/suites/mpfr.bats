#!/usr/bin/env bats
# The vector functions and chapter 10's double-double reference, against MPFR.
# needs: nothing
# seconds: 3
load common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    tar -C "$ROOT" -c tangled tests/peers | tar -x
}

compare() {
    cc -std=c11 -D_XOPEN_SOURCE=700 -O2 -ffp-contract=off -Itangled/lib tests/peers/mpfr.c \
        -lmpfr -lm -o mpfr
    run ./mpfr
}

@test "the vector functions and the reference keep within the bounds that chapter 10 states" {
    compare
    succeeded
    [ "$(grep -c 'is within its bound' <<<"$output")" -eq 14 ]
}

@test "a library or a reference that loses a few digits is caught" {
    replace tangled/lib/vec2.h '1.0 / vec2_length_squared(n)' '(1.0 + 2e-15) / vec2_length_squared(n)'
    replace tangled/tests/exact.h 'product.low + a.low * b' 'product.low'
    compare
    failed
    said "vec2_project is PAST its bound"
    said "exact_project is PAST its bound"
    said "vec2_normalize is within its bound"
}
