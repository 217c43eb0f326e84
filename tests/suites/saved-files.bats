#!/usr/bin/env bats
# A chapter gives the same result however an editor saved it.
# needs: fixture
# seconds: 10
load common

two=chapters/02-crossing.nw

setup() { enter_fixture; }

checks_as_before() {
    run make check
    succeeded
    said "5 of 5 article values"
}

# saved_as COMMAND...: with the chapter put through COMMAND, the C and the page keep their bytes.
saved_as() {
    "$@" <"$FIXTURE/$two" >$two
    if cmp -s "$FIXTURE/$two" $two; then echo "$* changed nothing" && return 1; fi
    checks_as_before
    make html
    diff -r "$FIXTURE/tangled" tangled
    cmp "$FIXTURE/book/html/02-crossing.html" book/html/02-crossing.html
}

@test "CRLF, mixed and old Mac line ends" {
    saved_as sed 's/$/\r/'
    saved_as sed '1,100s/$/\r/'
    saved_as tr '\n' '\r'
}

@test "a BOM, no final newline, blank lines at the end" {
    saved_as sed '1s/^/\xEF\xBB\xBF/'
    saved_as head -c -1
    saved_as awk '1; END { print "\n" }'
}

@test "tabs, and spaces after >>= and every other line" {
    saved_as unexpand --first-only -t 4
    saved_as sed 's/$/ \t /'
}

@test "other spacing in a value, and a Unicode minus in a value or an input" {
    saved_as sed 's|// => (230.0, 140.0) \[|//=>( 230.0 ,140.0 )   [ |'
    saved_as sed 's|=> (230.0, |=> (230.0,\xC2\xA0|'
    saved_as sed 's|vec2_of(-r, |vec2_of(\xE2\x88\x92r, |'
    example 'double below = 1.0 - 3.5;  // => -2.5'
    make tangle
    cp tangled/tests/50-new.c plain.c
    example 'double below = 1.0 - 3.5;  // => −2.5'
    checks_as_before
    cmp plain.c tangled/tests/50-new.c
}

@test "accents and Japanese in prose reach the page" {
    replace $two "The water does the rest." "Déjà vu: 重力そのものです。"
    checks_as_before
    make html
    grep -qF "Déjà vu: 重力そのものです。" book/html/02-crossing.html
}

@test "a chapter that is not UTF-8 is refused at its line, with no guess at what it is" {
    refused() {
        printf '# New\n\n%s\n' "$2" | iconv -f UTF-8 -t "$1" >"$NEW"
        run make check
        failed
        [[ ${lines[0]} == "$NEW:$3: error: "*"save it as UTF-8" ]]
        never_said JP
    }
    refused UTF-16 "plain" 1
    refused UTF-16BE "plain" 1
    for encoding in SHIFT_JIS EUC-JP ISO-2022-JP; do refused $encoding "振り子のおもり" 3; done
    refused WINDOWS-1252 '“déjà vu”' 3
    refused KOI8-R 'маятник' 3
    refused EUC-KR '진자' 3
}

@test "backups and copies are not taken for chapters" {
    for name in 02-crossing{.nw~,.nw.bak,.bak.nw," copy.nw"," (1).nw"," - Copy.nw"," - コピー.nw",-copy.nw} \
        "#02-crossing.nw#" ._02-crossing.nw "Copy of 02-crossing.nw"; do
        cp $two "chapters/$name"
    done
    ln -s nowhere "chapters/.#02-crossing.nw"
    checks_as_before
    diff -r "$FIXTURE/tangled" tangled
}

@test "a backup with a shorter name does not take the chapter's place" {
    cp chapters/02-crossing.nw chapters/02-cross.nw
    run make check
    failed
    said "has the same number"
}

@test "a chapter's own name may hold spaces and Japanese" {
    mv $two "chapters/02-川 を 渡る.nw"
    checks_as_before
    make html
    grep -qF 'The water does the rest.' book/html/02-*.html
    [ ! -e book/html/02-crossing.html ]
}
