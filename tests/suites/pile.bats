#!/usr/bin/env bats
# A pile of 1,000 balls, which is too slow for make check.
# needs: nothing
# seconds: 6
load common

# compile_pile LIBRARY
compile_pile() {
    ${CC:-cc} -std=c11 -O2 -ffp-contract=off -I"$1" "$ROOT/tests/properties/pile.c" -lm -o "$BATS_TEST_TMPDIR/pile"
}

@test "it is at rest within ten seconds, with no overlap above 5% of a radius" {
    compile_pile "$ROOT/tangled/lib"
    for seed_and_restitution in '2 0' '3 0' '4 0.5'; do
        read -ra arguments <<<"$seed_and_restitution"
        run "$BATS_TEST_TMPDIR/pile" "${arguments[@]}"
        succeeded
        said 'at rest'
    done
}

@test "without the grip of static friction it creeps, and the test notices" {
    cp -R "$ROOT/tangled/lib/." "$BATS_TEST_TMPDIR"
    replace "$BATS_TEST_TMPDIR/world.h" 'pair->grip += ' 'pair->grip = 0.0 * '
    compile_pile "$BATS_TEST_TMPDIR"
    run "$BATS_TEST_TMPDIR/pile" 2 0
    failed && said restless
}
