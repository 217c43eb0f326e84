#!/usr/bin/env bats
# Answers as beginners write them: the same mark from gcc and clang, a word on each slip, and a way
# to run, debug and see what went wrong.
# needs: fixture
# seconds: 50
load common
load classroom

# A change of compiler builds all again, so each has a copy of its own.
setup_file() {
    for compiler in gcc clang; do
        enter_fixture "$BATS_FILE_TMPDIR/$compiler"
        make -s hint CC=$compiler >/dev/null
    done
}

setup() {
    enter_fixture
    mkdir answers
}

right='vec2 track = vec2_add(stroke, current); return vec2_add(start, vec2_scale(track, frames));'

# landing BODY [BEFORE [AFTER]]: answers/landing.c, with BODY on line 4.
landing() {
    printf '#include "vec2.h"\n%s\n%s\n%s\n}\n%s' "${2:-}" \
        'vec2 landing(vec2 start, vec2 stroke, vec2 current, double frames) {' "$1" "${3:-}" >answers/landing.c
}

# both TEXT...: gcc and clang each say all of that, of landing or else of $EXERCISE.
both() {
    local compiler copy text
    for compiler in gcc clang; do
        echo "with $compiler"
        copy=$BATS_FILE_TMPDIR/$compiler
        rm -rf "$copy/answers" "$copy/build/classroom/state"
        cp -R answers "$copy"
        run make -C "$copy" exercise NAME="${EXERCISE:-landing}" CC=$compiler
        for text in "$@"; do said "$text"; done
    done
}

@test "AS=c starts an exercise as plain C, with its task, and clang finds the library from there" {
    run make exercise NAME=landing AS=c
    succeeded
    said answers/landing.c
    starts_as_plain_c coast
    (cd answers && clang -fsyntax-only @compile_flags.txt landing.c coast.c)
    node -e 'const [first] = require("./answers/.vscode/c_cpp_properties.json").configurations
        fs.accessSync(first.includePath[0].replace(/^.*}/, "answers") + "/vec2.h")'
}

@test "of two files, the one with work is tested; with work in both, it says which" {
    make exercise NAME=landing
    landing "$right"
    touch -d yesterday answers/landing.c
    run make exercise NAME=landing
    passed
    never_said 'holds work too'
    replace answers/landing.nw 'return start;' 'return stroke;'
    run make exercise NAME=landing
    failed
    said 'Exercise 2.2, answers/landing.nw'
    said 'answers/landing.c holds work too'
    make reset NAME=landing
    grep -qF "$right" answers/landing.c.1.bak
    grep -qF 'return stroke;' answers/landing.nw.1.bak
}

@test "valid C11 passes under both compilers, however it is written" {
    landing "$right" '' 'int main() { landing(vec2_of(0, 0), vec2_of(1, 0), vec2_of(0, 1), 2); }'
    both 'passed:'
    landing "$right" 'double boat, y1, boat_step; int read(void) { return 0; } int write, send, index; int say(void) { }'
    both 'passed:'
    landing "if (start.x > 0) { $right } else if (start.x <= 0) { $right }"
    both 'passed:'
    cat >answers/landing.c <<'C'
#include <math.h>
typedef struct { double x, y; } vec2;
#define PART(x) fma(stroke.x + current.x, frames, start.x)
inline vec2 landing(vec2 start, vec2 stroke, vec2 current, double frames) {
    return (vec2){PART(x), PART(y)};
}
C
    both 'passed:'
}

@test "what passed before still does: no include, M_PI, a ; after a function, = {} and a pasted minus" {
    landing "vec2 zero = {}; boat b = boat_preset(); start.x += zero.x * b.drag * M_PI * −1; $right" '' ';'
    sed -i 1d answers/landing.c
    both 'passed:'
}

@test "a comment in any encoding, any line ends and a BOM cost nothing, in either form" {
    for saved in 'SHIFT_JIS 速度の表' 'LATIN1 déjà vu' 'UTF-8 表'; do
        encoding=${saved%% *} words=${saved#* }
        landing "// $words"$'\n'"$right"
        mv answers/landing.c plain.c
        printf '%s\n' "A note: a << b, [[ $words" '<<landing.c>>=' | cat - plain.c >plain.nw
        for form in c nw; do
            iconv -t "$encoding" plain.$form | LC_ALL=C sed 's/$/\r/' >answers/landing.$form
            [ "$encoding" != UTF-8 ] || sed -i '1s/^/\xEF\xBB\xBF/' answers/landing.$form
            both 'passed:' "answers/landing.$form"
            rm answers/landing.$form
        done
    done
}

@test "what is not sound C11 gets one verdict from both compilers" {
    landing "double twice(double x) { return 2 * x; } $right"
    both 'does not compile' 'answers/landing.c:4:'
    landing "goto begin; begin: $right"
    both 'does not compile' 'answers/landing.c:4:'
    landing "double sum; for (int i = 0; i < 2; i++) sum += 0; start.x += sum; $right"
    both 'wrong: in 200 of 200' 'used before it has a value'
    landing "${right/return/vec2 end =} (void)end;"
    both 'ended the program' 'ends on line 5 got there without a return'
    landing "$right"
    replace answers/landing.c 'double frames' 'double frames, int more'
    both 'does not compile' 'the task asks for vec2 landing(vec2, vec2, vec2, double)'
}

@test "each beginner's slip gets its sentence beside the compiler's" {
    landing 'vec2 track = stroke - current; return track;'
    both 'answers/landing.c:4: C cannot subtract vectors with -. Write vec2_sub(a, b)' 'invalid operands'
    said 'binary expression' # clang's words, so it really was the second
    landing 'return vec2_sub(stroke, current) * 2;'
    both 'answers/landing.c:4: C cannot multiply or divide a vector. Use vec2_scale'
    landing 'return vec2_of(abs(stroke.x - start.x), 1/2 * current.y * 1/2);' '#include <stdlib.h>'
    both 'answers/landing.c:4: abs is for whole numbers' '1/2 divides whole numbers, and gives 0'
    never_said vec2_sub
    landing 'return vec2_of(atan(stroke.y / stroke.x), 3.14);'
    both 'answers/landing.c:4: If this is atan of a slope' 'it has too few digits. Write M_PI'
    landing 'return vec2_of(frames % M_PI, 0);'
    both 'invalid operands'
    never_said undeclared
    landing 'puts(“here”); return stroke;' '#include <stdio.h>'
    both 'answers/landing.c:4: These quotes are curly'
    rm answers/landing.c
    { cat chapters/exercises/landing.nw && echo 'return stroke;'; } >answers/landing.nw
    both "$(place_of answers/landing.nw 'return stroke;'): This code is below the line @"
    echo 'vec2 coast(boat b) { return b.position + b.velocity; }' >answers/coast.c
    EXERCISE=coast both 'answers/coast.c:1: C cannot add vectors with +'
}

@test "a missing brace and a misnamed function are told at the student's line, in place of the compiler's words" {
    landing "$right"
    replace answers/landing.c 'vec2 landing(' 'vec2 land('
    both 'answers/landing.c:3: The checker calls a function named landing, and this one is named land.'
    never_said undefined
    printf '%s\n' 'vec2 landing(vec2 a, vec2 b, vec2 c, double n) {' '    return a;' >answers/landing.c
    both 'answers/landing.c:1: The { on this line is never closed.'
    never_said workbook_call
}

@test "printf needs no include, and much printing fails no answer" {
    landing "for (int i = 0; i < 10; i++) printf(\"%900d\", i); $right"
    both 'passed: right in all'
}

@test "a crash names its line" {
    landing 'return deeper(0);' 'static vec2 deeper(vec2 *nothing) { return *nothing; }'
    both 'crashed:' 'stopped at answers/landing.c:2'
    run make run NAME=landing
    failed
    said 'stopped at answers/landing.c:2'
}

@test "make run shows all that the first failing input prints, or runs the student's main" {
    landing "for (int i = 0; i < 50; i++) printf(\"line %d at %.8g é\\n\", i, start.x);
        if (start.x != 100) return stroke; $right" '#include <stdio.h>'
    run make exercise NAME=landing
    x=$(sed -n 's/.*start = (\([-0-9.]*\),.*/\1/p' <<<"$output")
    [ "$x" != 100 ]
    run make run
    said 'first failing input'
    [ "$(grep -c "^line [0-9]* at $x é" <<<"$output")" -eq 50 ]
    landing "$right" '#include <stdio.h>' 'int main(void) { int n; if (scanf("%d", &n)) printf("twice is %d\n", 2 * n); }'
    run make run NAME=landing <<<21
    succeeded
    said 'twice is 42'
}

@test "make debug stops at the student's line, in an answer or a chapter, with nothing optimized out" {
    landing 'vec2 unused = stroke; return unused;'
    run make debug NAME=landing <<<$'next\nprint unused\nprint current'
    said 'at answers/landing.c:4'
    said "\$1 = {x = 0, y = 40}"
    said "\$2 = {x = 30, y = 0}"
    run make debug CHAPTER=2 <<<'info locals'
    said "at $(place_of chapters/02-crossing.nw 'vec2 a = {200.0, 100.0}')"
    replace chapters/02-crossing.nw 'vec2 c = vec2_add(b, current);' 'vec2 c = vec2_sub(b, current);'
    run make debug CHAPTER=2 <<<'info locals'
    said "at $(place_of chapters/02-crossing.nw 'vec2_sub(b, current)')"
    said 'stroke = {x = 0, y = 40}'
    never_said optimized
}

@test "a wrong answer gets a picture, which goes once it is right; without gnuplot, only the verdict" {
    landing 'return vec2_add(start, current);'
    run make exercise NAME=landing
    said 'picture   answers/landing.wrong.svg'
    output=$(text_of answers/landing.wrong.svg)
    for label in start stroke current expected yours; do said " $label"; done
    landing "$right"
    make exercise NAME=landing
    [ ! -e answers/landing.wrong.svg ]
    landing 'return stroke;'
    mkdir bin
    ln -s /usr/bin/* bin
    rm bin/gnuplot
    PATH=$PWD/bin run make exercise NAME=landing
    said 'wrong: in 200 of 200'
    never_said picture
}

@test "the picture draws the book's own types, and an arrow where the checker asks for one" {
    make -s hint
    answer coast solutions '1.0 - b.drag' 1.0
    said 'b = a boat with'
    said '.drag = 0.25'
    output=$(text_of answers/coast.wrong.svg) said ' velocity'
    answer landing solutions 'vec2_add(stroke, current)' stroke
    mv answers/landing.wrong.svg with-arrow.svg
    replace tests/exercises/landing.c 'ARROW_FROM(start, "stroke");' ''
    run make exercise NAME=landing
    run cmp with-arrow.svg answers/landing.wrong.svg
    said differ
}

@test "a checker may take any struct of the library's, or a chapter's own, and name its function freely" {
    cat >"$NEW" <<'NW'
# New
::: exercise own-types code 1
:::
<<lib/crate.h>>=
#include "vec2.h"
typedef struct { vec2 corners[40]; int count; } crate;
typedef struct { double rate, owed; } toll;
typedef enum { ROW, SAIL, DRIFT } manner;
@
NW
    printf '%s\n' '<<own-types.c>>=' '#include "boat.h"' '#include "crate.h"' \
        'toll charge(crate c, boat b, toll k, manner r) { return k; }' '@' >chapters/exercises/own-types.nw
    cat >tests/exercises/own-types.c <<'C'
#include "checker.h"
#include "crate.h"
ANSWER(toll, charge, (crate, c), (boat, b), (toll, k), (manner, r));
HINTS("Add.");
TRIALS(5) {
    crate c = {.corners[39] = any_point(), .count = 3};
    toll got = charge(c, boat_preset(), (toll){0.25, 1.5}, DRIFT);
    REQUIRE("what is owed", got.owed, c.corners[39].y + c.count + 300);
}
C
    sed 's/return k;/k.owed++; &/' chapters/exercises/own-types.nw >answers/own-types.nw
    run make exercise NAME=own-types
    said 'k = {0.25, 1.5}'
    said 'r = 2'
    said '.position = (100, 300)'
    run make debug NAME=own-types <<<'print k'
    said '= {rate = 0.25, owed = 1.5}'
    replace answers/own-types.nw 'k.owed++' 'k.owed = c.corners[39].y + c.count + b.position.y'
    run make exercise NAME=own-types
    passed
}
