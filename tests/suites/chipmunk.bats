#!/usr/bin/env bats
# Rule bounce and the projections, beside the physics engine Chipmunk2D.
# needs: nothing
# seconds: 4
load common

# build NAME ARGUMENT...: compiles against the tangled library.
build() {
    (cd "$ROOT" && cc -std=c11 -D_XOPEN_SOURCE=700 -O2 -ffp-contract=off -Itangled/lib \
        "${@:2}" -lm -o "$BATS_FILE_TMPDIR/$1")
}

setup_file() {
    build chipmunk tests/peers/chipmunk.c -lchipmunk
    build walls tests/peers/chipmunk-walls.c -lchipmunk
}

@test "rule bounce leaves with Chipmunk2D's velocity at any slope, speed and restitution" {
    run "$BATS_FILE_TMPDIR/chipmunk" bounce
    succeeded
    said "5000 of 5000 bounces agree"
}

@test "the same comparison rejects rule reflect" {
    run "$BATS_FILE_TMPDIR/chipmunk" reflect
    failed
    said "of 5000 bounces agree"
}

@test "ends, posts, a turning wall and the hanging target give Chipmunk2D's velocities" {
    for kind in end post turning target; do
        run "$BATS_FILE_TMPDIR/walls" $kind
        succeeded
        said "1000 of 1000 bounces agree"
        run "$BATS_FILE_TMPDIR/walls" $kind wrong
        failed
        said "of 1000 bounces agree"
    done
}

@test "a fast ball passes through Chipmunk2D's ground and not through ours" {
    run "$BATS_FILE_TMPDIR/chipmunk" fast
    said "Chipmunk2D leaves at 500"
    said "rule bounce leaves at -250"
}

@test "Chipmunk2D fails on zero and tiny normals as chapter 10 says" {
    run "$BATS_FILE_TMPDIR/chipmunk" extremes
    said "onto 0: Chipmunk2D nan, ours refused"
    said "onto 1e-200: Chipmunk2D inf, ours 1"
    said "normalized: Chipmunk2D 4.5e+107, ours 1"
}

@test "each form in the benchmark gives Chipmunk2D's shadows" {
    build projection tests/bench/projection.c tangled/lib/vec2_batch.c
    run "$BATS_FILE_TMPDIR/projection" 100 1 Chipmunk2D 'Chipmunk2D split' 'normalize first' \
        bare checked 'portable batch' batch
    succeeded
    [ "${#lines[@]}" -eq 7 ]
}

@test "gcc vectorizes both translations of the batch at plain -O2" {
    [ "$(uname -m)" = x86_64 ] || skip "AVX2 is for x86-64"
    run gcc -O2 -ffp-contract=off -S "$ROOT/tangled/lib/vec2_batch.c" -o -
    succeeded
    said $'\tdivpd\t'
    [[ $output =~ vdivpd[[:space:]]+%ymm ]]
}
