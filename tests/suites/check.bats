#!/usr/bin/env bats
# make check passes on the book, and fails at the right line on each kind of mistake.
# needs: fixture
# seconds: 35
load common

one=chapters/01-arrows.nw
two=chapters/02-crossing.nw
values=tests/article-values.tsv

setup() { enter_fixture; }

@test "the book passes, and the summary ends with its totals" {
    run make check
    succeeded
    [ "${lines[-2]}" = "5 of 5 article values" ]
    [[ ${lines[-1]} =~ ^[0-9]+\ passed,\ 0\ failed$ ]]
    never_said "within rounding"
}

@test "a wrong digit shows the statement, expected, got and the difference" {
    replace $two "(30.0, 40.0) [note-4]" "(30.0, 41.0) [note-4]"
    run make check
    failed
    said "$(place_of $two note-4): error:"
    said "vec2 track = vec2_sub(c, a);"
    said "expected    (30.0, 41.0)"
    said "got         (30.0, 40.0)"
    said "difference  (0, -1)"
    said "4 of 5 article values"
}

@test "a wrong 17th digit fails even though it reads as the same double" {
    replace chapters/00-preface.nw "=> 0.30000000000000004" "=> 0.30000000000000005"
    awk 'BEGIN { exit 0.30000000000000004 != 0.30000000000000005 }'
    run make check
    failed
    said "$(place_of chapters/00-preface.nw 0.30000000000000005): error:"
}

@test "a rounded value and a truth value are checked too" {
    replace $two "about 53.13" "about 53.12"
    replace chapters/00-preface.nw "=> false" "=> true"
    run make check
    failed
    said "$(place_of $two "about 53.12"): error:"
    said "$(place_of chapters/00-preface.nw "=> true"): error:"
}

@test "another route to a published value fails by its last digit" {
    replace $two "slant = atan2(track.y, track.x);" "slant = acos(track.x / speed);"
    run make check
    failed
    said "$(place_of $two note-5): error:"
    said "got         0.9272952180016123"
}

@test "a formula that suits only the book's inputs breaks a law" {
    replace chapters/03-boat.nw "vec2_sub(current," "vec2_sub(vec2_of(current.x, 0.0),"
    run make check
    failed
    said "5 of 5 article values"
    said "the law a_boat_ends_up_going_with_the_water broke on trial 1"
    grep -qE '^ +inputs +drag = 0\.[0-9]+$' <<<"$output"
    grep -qE '^ +current = \(-?[0-9]' <<<"$output"
}

@test "an input that has no name of its own is shown with the line that drew it" {
    example '}' 'LAW(wishful) {' 'CHECK(any_number(2, 3) < 1);'
    run make check
    failed
    grep -qE 'inputs +2\.[0-9]+, drawn in: CHECK\(any_number\(2, 3\) < 1\);' <<<"$output"
}

@test "a missing ; before a value is called that, at the statement's own line" {
    replace $two 'vec2_add(b, current);  //' $'vec2_add(b, current)\n//'
    run make check
    failed
    said "$(place_of $two "vec2 c = "): error: a ; is missing"
    never_said malformed
}

@test "printf needs no include, and a flood is cut short and fails nothing" {
    replace chapters/03-boat.nw 'vec2 slip' $'printf("drag is %g\\n", b.drag);\n    vec2 slip'
    run make check
    succeeded
    said 'drag is 0.25'
    grep -qE '^\[03-boat printed [0-9]{4,} more lines\]$' <<<"$output"
}

@test "a missed checkpoint names its row" {
    replace tests/boat-runs.csv "60,214.0000" "60,214.0001"
    touch -d 2001-01-01 tests/boat-runs.csv
    run make check
    failed
    said "misses its checkpoint at $(place_of tests/boat-runs.csv 60,214)"
}

@test "a value dropped from its chapter is missed" {
    replace $two "  // => (230.0, 140.0) [note-3]" ""
    run make check
    failed
    said "$(place_of $values note-3): error: no chapter claims [note-3]"
}

@test "a value dropped from both its chapter and the list is missed" {
    replace $two " [note-3]" ""
    sed -i /note-3/d $values
    run make check
    failed
    said "it holds 4 values, but the articles publish 5"
}

@test "a value edited in the list, rounded, or claimed twice fails" {
    replace $values "(230.0, 140.0)" "(230.0, 141.0)"
    replace $one "500.0 [note-1]" "about 500.0 [note-1]"
    replace $two "(30.0, 40.0) [note-4]" "(30.0, 40.0) [note-2]"
    run make check
    failed
    said "$(place_of $two note-3): error: [note-3] must be written as"
    said "$(place_of $one note-1): error: [note-1] must be written as"
    said "is already claimed at $(place_of $two note-2)"
}

@test "a malformed value is an error at its line" {
    cp $two saved
    for mark in "// => (230.0 140.0)" "// => 230 px" "// -> (230.0, 140.0)" "// ＝＞ 5" "/* => 1 */" "// => about"; do
        cp saved $two
        replace $two "// => (230.0, 140.0) [note-3]" "$mark"
        run make check
        failed
        said "$(place_of $two "vec2 c = "): error: malformed // =>"
    done
}

@test "a comment that only begins like an arrow is a comment" {
    replace $two "vec2 rower = a;" $'// ==== the loop ====\nvec2 rower = a;  // >0 means clockwise'
    make check
}

@test "a program that does not compile fails" {
    replace chapters/04-harbour.nw "atoi(argv[1])" "atoi(oops)"
    run make check
    failed
    said "$(place_of chapters/04-harbour.nw oops):"
}

@test "a value that is never reached is an error at its line" {
    replace $two "rower;  //" $'if (rower.x < 0) {\n    rower;  // => 7\n}\nrower;  //'
    run make check
    failed
    said "$(place_of $two "// => 7"): error: this // => is never reached"
}

@test "a value in prose or in the library is an error, since nothing would check it" {
    replace $two "The water does the rest." $'x = 1;  // => 77\n'
    replace $one "    vec2 v = {x, y};" "    vec2 v = {x, y};  // => (1.0, 2.0)"
    run make check
    failed
    said "$(place_of $two "// => 77"): error: this // => is in prose"
    cp "$FIXTURE/$two" $two
    run make check
    failed
    said "$(place_of $one "vec2 v = {x, y};"): error: this // => is never reached"
}

@test "a law that checks nothing fails" {
    replace $two "ASSUME(vec2_length(current) <= vec2_length(stroke));" "ASSUME(vec2_length(current) < 0);"
    run make check
    failed
    said "$(place_of $two "LAW(a_current_adds_no_more_than_its_speed)"): error:"
}

@test "a failed assertion of CUnit's own counts" {
    replace $two '#include "workbook.h"' $'#include "workbook.h"\n#include <CUnit/CUnit.h>\nEXAMPLE(own) { CU_ASSERT(1 == 2); }'
    run make check
    failed
    said "$(place_of $two "CU_ASSERT"): error: a CUnit assertion failed"
}

@test "a compiler error points into the chapter, and a warning does not fail" {
    replace $two "vec2 c = vec2_add(b, current);" $'int unused;\nvec2 c = vec2_add(b, current);'
    run make check
    succeeded
    said "$(place_of $two "int unused"):"
    replace $two "vec2_add(b, current);" "vec2_add(b, currant);"
    run make check
    failed
    said "$(place_of $two currant):"
}

@test "a maths library that rounds either way passes, counted apart, and a worse one fails" {
    cc -shared -fPIC "$ROOT/tests/peers/other-maths.c" -lm -o other.so
    check_rounding() {
        rm -f build/run/*.records
        run make check CFLAGS="-O0 -fno-builtin" RUN="env LD_PRELOAD=./other.so ROUNDING=$1"
    }
    # The fixture publishes one angle, which glibc rounds down.
    check_rounding down
    succeeded
    never_said "within rounding"
    check_rounding up
    succeeded
    said "within rounding only"
    said "5 of 5 article values"
    check_rounding badly
    failed
    said "$(place_of $two note-5): error:"
    rm tests/article-rounding.tsv
    check_rounding up
    failed
    said "$(place_of $two note-5): error:"
}

@test "the shortest digits are accepted, also just above a power of two" {
    example 'nextafter(400.0, 500.0) - 400.0;  // => 5.684341886080802e-14' '-0x1p-24;  // => -5.960464477539063e-8'
    make check
    replace "$NEW" 802e-14 801e-14
    run make check
    failed
    said "got         5.684341886080802e-14"
}

@test "any identifier that the compiler accepts can carry a value, and be quoted" {
    # shellcheck disable=SC2016 # a C name
    names=(θ 角度 'cost$' '\u03C9' _a b_ place value test line got expected truth_value number_value doθ vec2)
    lines=('(vec2){1, 2};  // => (1.0, 2.0)')
    for i in "${!names[@]}"; do lines+=("double ${names[i]} = $i.5;  // => $i.5"); done
    example "${lines[@]}" 'DRAGGABLE(θ); QUOTE(*&place);'
    printf '{{%s}} ' "${names[@]}" >>"$NEW"
    run make check html
    succeeded
    output=$(text_of book/html/50-new.html) said "$(printf '%s.5 ' "${!names[@]}")"
}

@test "the committed C is a CUnit program without noweb, and can fail" {
    build() {
        cc -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -Itangled/lib -Ibook/runtime -Ifigures \
            tangled/tests/02-crossing.c tangled/lib/*.c book/runtime/*.c figures/*.c -lcunit -lm -o alone
    }
    build
    run ./alone
    succeeded
    said "CUnit"
    replace tangled/tests/02-crossing.c "(230.0, 140.0)" "(230.0, 141.0)"
    build
    run ./alone
    failed
    said "expected (230.0, 141.0), got (230.0, 140.0)"
}

@test "a listing that nothing compiles, and a check that cannot fail, are found at their line" {
    finds() {
        printf '%s\n' '# New' '<<tests/50-new.c>>=' '#include "workbook.h"' "${@:3}" >"$NEW"
        run make -s check
        failed && said "$NEW:$1:" && said "$2"
    }
    finds 6 error '@' '<<lib/lone.h>>=' 'this is not C ('
    finds 5 'nothing would compile' '@' '<<test/50-laws.c>>=' 'int x;'
    finds 6 'nothing checks it' '@' '```c' 'double q = 1 + 1; /* => 3.0 */' '```'
    finds 6 'nothing checks it' '@' '```c' 'vec2_length(v)  // => 99.0' '```'
    finds 4 'under a tenth' 'SLOW_LAW(none, -1) { CHECK(1 == 2); }'
    finds 6 'never reached' 'LAW(late) { double a = any_number(0, 1); CHECK(a >= 0);' 'ASSUME(a > 2);' 'CHECK(1 == 2); }'
    finds 4 'never reached' 'LAW(late) { double a = any_number(0, 1); CHECK(a >= 0); ASSUME(a > 2); CHECK(1 == 2); }'
    finds 5 '2^53' 'EXAMPLE(big) {' 'long long q = 9007199254740993LL;  // => 9007199254740992' '}'
    finds 4 '2^53' 'LAW(big) { CHECK_SAME(9007199254740993LL, 9007199254740992LL); }'
    rm "$NEW"
    replace chapters/solutions/aim.nw 'current);' 'current);  // => (1.0, 0.0)'
    run make -s check
    failed
    said "$(place_of chapters/solutions/aim.nw '=>'): error: nothing checks"
}

@test "a book built while a law is broken says so, on the console and in the page" {
    lacks 'breaks a law' book/html/04-harbour.html
    replace $one 'u.x * v.x + u.y * v.y' 'u.x * v.x + u.y * v.x'
    run make -s html
    succeeded
    said 'warning: the law'
    [[ $(text_of book/html/04-harbour.html) == *'breaks a law. In chapters/01-arrows.nw, the law'* ]]
}
