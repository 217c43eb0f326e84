#!/usr/bin/env bats
# What make check cannot try of world.h: a pile of 1,000 balls, which is too slow, and what it prints in a sketch.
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

@test "a sketch that ignores a failed step is told the reason once, and which ball it is" {
    cd "$BATS_TEST_TMPDIR"
    cat >game.c <<'END'
#include "sketch.h"
#include "world.h"
world w;
int main(void) {
    world_add_ball(&w, (world_ball){.radius = 5});
    world_step(&w, 1.0);
    world_add_ball(&w, (world_ball){.centre = {50, 50}});
    for (int i = 0; i < 3; i++) world_step(&w, 1.0);
}
END
    ${CC:-cc} -std=c11 -I"$ROOT/tangled/lib" -I"$ROOT/book/sketch" game.c -lm -o game
    run ./game
    said 'world_step moved nothing: a ball needs a radius'
    said 'has the index 1.'
    [ "${#lines[@]}" -eq 2 ]
}
