#!/usr/bin/env bats
# The pendulum's period, its timed steps and a double pendulum, against the GNU Scientific Library.
# needs: nothing
# seconds: 2
load common

# compile_peer LIBRARY PROGRAM
compile_peer() {
    ${CC:-cc} -std=c11 -O2 -ffp-contract=off -I"$1" "$ROOT/tests/peers/gsl.c" -lgsl -lgslcblas -lm -o "$2"
}

setup_file() { compile_peer "$ROOT/tangled/lib" "$BATS_FILE_TMPDIR/gsl"; }

agrees() {
    run "$BATS_FILE_TMPDIR/gsl" "$1"
    succeeded && said ' is within '
}

# notices CHECK HEADER OLD NEW: the check fails once the header has that fault.
notices() {
    cp -R "$ROOT/tangled/lib/." "$BATS_TEST_TMPDIR"
    replace "$BATS_TEST_TMPDIR/$2" "$3" "$4"
    compile_peer "$BATS_TEST_TMPDIR" "$BATS_TEST_TMPDIR/gsl"
    run "$BATS_TEST_TMPDIR/gsl" "$1"
    failed && said ' is outside '
}

@test "the exact period is GSL's elliptic integral, from 0 to 179 degrees" {
    agrees exact
    notices exact pendulum_timed.h 'sqrt(a * b)' 'b'
}

@test "rule ad keeps that period within 0.02% from 10 to 170 degrees" {
    agrees simulated
    notices simulated pendulum.h 'accel = pendulum_turn(ab, ad)' 'accel = 1.001 * pendulum_turn(ab, ad)'
}

@test "the step that takes dt converges on GSL's solution at first order" {
    agrees advance
    notices advance pendulum_timed.h 'pow(p->damping, dt)' 'p->damping'
}

@test "with a fixed inner step, 30, 60 and 144 frames a second have that step's error" {
    agrees run
    notices run pendulum_timed.h 'pendulum_advance(&next, clock->step)' 'pendulum_advance(&next, dt / steps)'
}

@test "a double pendulum on ropes stays within 2% of a rope of GSL's for three swings" {
    agrees double
    notices double world.h 'return serves ? before : now;' 'return now;'
}
