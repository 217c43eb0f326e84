#!/usr/bin/env bats
# The headers, as a game programmer meets them.
# needs: nothing
# seconds: 1
load common

setup() { cd "$BATS_TEST_TMPDIR" || return; }

compile() { "${COMPILER:-cc}" -std=c11 -Wall -Wextra -Wpedantic -I"$ROOT/tangled/lib" "$@"; }

@test "every function has a comment, and every step says its units" {
    run awk '/^(static inline|bool) .*\(/ && !/;$/ && above !~ /^\/\// { print FILENAME ": " $0 } { above = $0 }' "$ROOT"/tangled/lib/*.h
    [ -z "$output" ]
    for step in pendulum_step pendulum_advance ground_step ball_step pinball_step world_step; do
        grep -hB4 "^static inline [a-z_]* $step(" "$ROOT"/tangled/lib/*.h | grep -qE '^//.*(a frame|unit)'
    done
}

@test "every header compiles as C++11 too" {
    include_all >game.cpp
    g++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -I"$ROOT/tangled/lib" -fsyntax-only game.cpp
}

@test "-ffast-math gets a warning from both compilers" {
    echo '#include "vec2.h"' >game.c
    for COMPILER in gcc clang; do
        run compile -ffast-math -fsyntax-only game.c
        succeeded
        said 'with -ffast-math, vec2_try_'
        compile -Werror -O3 -fsyntax-only game.c
    done
}

@test "a program with its own vec2_lerp still builds with the headers of the first release" {
    printf '#include "%s.h"\n' vec2 ground pendulum pendulum_timed vec2_batch >game.c
    printf 'int vec2_%s;\n' lerp negate reflect slide >>game.c
    compile -Werror -fsyntax-only game.c
}

@test "with VEC2_PREFIXED the headers stand before or after cglm and linmath.h" {
    # The names of linmath.h that meet ours. Debian does not package it.
    echo 'typedef float vec2[2]; void vec2_add(vec2 r), vec2_sub(vec2 r), vec2_scale(vec2 r);' >linmath.h
    use='int main(void) { vec2 theirs = {1, 2}; sb_vec2 ours = sb_vec2_add(vec2_of(theirs[0], 0), vec2_of(2, 4));
        return vec2_length(ours) != 5 || pinball_new().balls != 3; }'
    for other in cglm/cglm.h linmath.h; do
        { echo "#include \"$other\"" && include_all && echo "$use"; } >before.c
        { include_all && echo "#include \"$other\"" && echo "$use"; } >after.c
        for game in before.c after.c; do
            compile -DVEC2_PREFIXED $game -lm -o game
            ./game
        done
        run compile -fsyntax-only before.c
        said 'conflicting types'
    done
}
