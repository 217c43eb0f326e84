#!/usr/bin/env bats
# The parsers on seeded random input, under ASan and UBSan.
# needs: nothing
# seconds: 10
load common

sanitized() { gcc -std=c11 -D_XOPEN_SOURCE=700 -g -fsanitize=address,undefined -fno-sanitize-recover=all "$@"; }

setup() { cd "$ROOT" || return; }

@test "values, tags and flags print and read back" {
    sanitized -Itangled/lib -Ibook/runtime -Ifigures tests/properties/parsers.c \
        book/runtime/*.c figures/*.c -lcunit -lm -o "$BATS_TEST_TMPDIR/parsers"
    TIME_LIMIT=60 run "$BATS_TEST_TMPDIR/parsers"
    succeeded
    [[ $output =~ tests\ +5\ +5\ +5\ +0 ]]
}

@test "a mangled chapter is tangled, or refused with its file and line" {
    sanitized -Ibook/runtime book/tangle/*.c book/runtime/{files,text,tsv,value}.c -lm -o "$BATS_TEST_TMPDIR/tangler"
    NOWEB=$(noweb_folder)
    export NOWEB
    mkdir "$BATS_TEST_TMPDIR/chapters"
    cd "$BATS_TEST_TMPDIR"
    refused=0
    for seed in {1..120}; do
        LC_ALL=C awk -v seed="$seed" 'BEGIN { srand(seed); n = split("// =>|;|\"|(|[|=|{|}|\\|@|\t|\342|\r|/*|,", bits, "|") }
            (/=>/ && rand() < 0.3) || rand() < 0.002 {
                at = int(rand() * length($0)); $0 = substr($0, 1, at) bits[1 + int(rand() * n)] substr($0, at + 1 + int(rand() * 9))
            } 1' "$ROOT/tests/fixture/chapters/01-arrows.nw" >chapters/01-saved.nw
        run ./tangler
        never_said Sanitizer
        never_said "runtime error"
        [ "$status" -ne 0 ] || continue
        [[ $output =~ ^chapters/01-saved.nw:[0-9]+:\  ]] || { echo "seed $seed: $output" && return 1; }
        refused=$((refused + 1))
    done
    [ $refused -gt 10 ]
    [ $refused -lt 120 ]
}
