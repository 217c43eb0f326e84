#!/usr/bin/env bats
# Our book gives the same digits from other compilers and flags.
# needs: book
# seconds: 120
load ../suites/common

checks_with() {
    enter_copy
    run make check "$@"
    succeeded
    said "53 of 53 article values"
    never_said "within rounding"
    never_said warning
}

@test "gcc -O0" { checks_with CC=gcc CFLAGS=-O0; }
@test "clang -O0" { checks_with CC=clang CFLAGS=-O0; }
@test "gcc -O3 -march=native, asked to fuse" { checks_with CC=gcc CFLAGS="-O3 -march=native -ffp-contract=fast"; }
@test "clang -O3 -march=native" { checks_with CC=clang CFLAGS="-O3 -march=native"; }
@test "ASan and UBSan" { checks_with CC=gcc CFLAGS="-g -fsanitize=address,undefined -fno-sanitize-recover=all"; }

@test "a maths library that rounds up, and one that rounds down" {
    enter_copy
    cc -shared -fPIC tests/peers/other-maths.c -lm -o other.so
    for way in up down; do
        rm -f build/run/*.records
        run make check CFLAGS="-O0 -fno-builtin" RUN="env LD_PRELOAD=./other.so ROUNDING=$way"
        succeeded
        said "within rounding only"
        said "53 of 53 article values"
    done
}

# replay_with FLAG...: prints FLT_EVAL_METHOD and the recorded game's score, as GCC builds them.
replay_with() {
    cd "$BATS_TEST_TMPDIR" || return
    cat >replay.c <<'END'
#include "pinball_table.h"
#include <float.h>
#include <stdio.h>
int main(void) {
    pinball_game game = pinball_new();
    for (int frame = 0; frame < 3600; frame++) pinball_frame(&game, pinball_recorded_keys(frame));
    printf("%d %lld\n", (int)FLT_EVAL_METHOD, game.score);
}
END
    gcc -std=c11 "$@" -I"$ROOT/tangled/lib" replay.c -lm -o replay && ./replay
}

pinball_chapter() { tr '\n' ' ' <"$ROOT/chapters/13-pinball-table.nw" | tr -s ' '; }
recorded_score() { pinball_chapter | sed -n 's|.*recorded_score = game.score; // => \([0-9]*\).*|\1|p'; }

@test "the replay has the book's score when every result is rounded to a double" {
    [ "$(replay_with -O2 -ffp-contract=off)" = "0 $(recorded_score)" ]
}

@test "the replay has the other score that the chapter gives when the x87 unit keeps extra digits" {
    gcc -mfpmath=387 -fsyntax-only -xc /dev/null || skip "this compiler has no -mfpmath=387"
    printed=$(pinball_chapter | sed -n 's/.*-mfpmath=387`, and the replay scores \([0-9]*\).*/\1/p')
    [ "$printed" -ne "$(recorded_score)" ]
    for level in -O0 -O2; do
        [ "$(replay_with $level -ffp-contract=off -mfpmath=387)" = "2 $printed" ]
    done
}

@test "the replay's score changes when the compiler fuses operations" {
    grep -qsw fma /proc/cpuinfo || skip "this processor is not known to have fused multiply-add"
    result=$(replay_with -O2 -mfma -ffp-contract=fast)
    [ "${result#0 }" -ne "$(recorded_score)" ]
}
