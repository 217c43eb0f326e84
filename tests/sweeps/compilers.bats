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
