#!/usr/bin/env bats
# The same digits from other compilers and flags.
# needs: book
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
