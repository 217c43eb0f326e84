#!/usr/bin/env bats
# Answers as beginners write them: the same mark from gcc and clang, a word on each slip, and a way
# to run, debug and see what went wrong.
load common

setup_file() {
    enter_copy "$BATS_FILE_TMPDIR/built"
    make -s hint >/dev/null
    rm -rf build/classroom/state
}

setup() {
    ROOT=$BATS_FILE_TMPDIR/built enter_copy
    mkdir answers
}

right='vec2 n = vec2_normalize(vec2_sub(post, bead)); return vec2_add(bead, vec2_scale(n, vec2_dot(gravity, n)));'

# bead BODY [BEFORE [AFTER]]: answers/bead.c, with BODY on line 4.
bead() { printf '#include "vec2.h"\n%s\nvec2 slide(vec2 bead, vec2 post, vec2 gravity) {\n%s\n}\n%s' "${2:-}" "$1" "${3:-}" >answers/bead.c; }

# both TEXT...: gcc and clang each say all of that.
both() {
    for compiler in gcc clang; do
        run make exercise NAME=bead CC=$compiler
        for text in "$@"; do said "$text" || { echo "with $compiler" && return 1; }; done
    done
}

@test "AS=c starts every exercise as plain C, with its task, and clang finds the library from there" {
    for checker in tests/exercises/*.c; do
        name=$(basename "$checker" .c)
        CHOSEN_NAME=$name CHOSEN_FORM=c bash book/classroom/exercise.sh exercise
        grep -qF " * $(head -n 1 "chapters/exercises/$name.nw")" "answers/$name.c"
        CHOSEN_NAME=$name run bash book/classroom/exercise.sh exercise
        said 'not attempted'
    done
    (cd answers && clang -fsyntax-only @compile_flags.txt ./*.c)
    node -e 'const [first] = require("./answers/.vscode/c_cpp_properties.json").configurations
        fs.accessSync(first.includePath[0].replace(/^.*}/, "answers") + "/vec2.h")'
}

@test "of two files, the one with work is tested; with work in both, it says which" {
    make exercise NAME=bead
    bead "$right"
    touch -d yesterday answers/bead.c
    run make exercise NAME=bead
    succeeded
    never_said 'holds work too'
    replace answers/bead.nw 'return bead;' 'return post;'
    run make exercise NAME=bead
    failed
    said 'Exercise 2.3, answers/bead.nw'
    said 'answers/bead.c holds work too'
    make reset NAME=bead
    grep -qF "$right" answers/bead.c.1.bak
    grep -qF 'return post;' answers/bead.nw.1.bak
}

@test "valid C11 passes under both compilers, however it is written" {
    bead "$right" '' 'int main() { slide(vec2_of(0, 0), vec2_of(1, 0), vec2_of(0, 1)); }'
    both 'passed:'
    bead "$right" 'double pendulum, y1, ground_step; int read(void) { return 0; } int write, send, index; int say(void) { }'
    both 'passed:'
    bead "if (post.x > 0) { $right } else if (post.x <= 0) { $right }"
    both 'passed:'
    bead "$right"
    sed -i 's/^vec2 slide/inline vec2 slide/; s/vec2_normalize(vec2_sub(post, bead))/(vec2){(post.x - bead.x) \/ L, (post.y - bead.y) \/ L}/
        s/return .*/double s = gravity.x * n.x + gravity.y * n.y; return (vec2){bead.x + s * n.x, bead.y + s * n.y};/
        1c #include <math.h>\ntypedef struct { double x, y; } vec2;\n#define L hypot(post.x - bead.x, post.y - bead.y)' answers/bead.c
    both 'passed:'
}

@test "what passed before still does: no include, M_PI, a ; after a function, = {} and a pasted minus" {
    bead "vec2 zero = {}; bead.x += zero.x * M_PI * −1; $right" '' ';'
    sed -i 1d answers/bead.c
    both 'passed:'
}

@test "a comment in any encoding, any line ends and a BOM cost nothing, in either form" {
    for form in c nw; do
        rm -f answers/*
        for saved in 'SHIFT_JIS 速度の表' 'LATIN1 déjà vu' 'UTF-8 表'; do
            bead "// ${saved#* }"$'\n'"$right"
            [ $form = c ] || { echo "A note: a << b, [[ ${saved#* }" && echo '<<bead.c>>=' && cat answers/bead.c && rm answers/bead.c; } >answers/bead.nw
            iconv -t "${saved%% *}" answers/bead.$form | LC_ALL=C sed 's/$/\r/' >saved
            [ "${saved%% *}" != UTF-8 ] || sed -i '1s/^/\xEF\xBB\xBF/' saved
            mv saved answers/bead.$form
            both 'passed:'
        done
    done
}

@test "what is not sound C11 gets one verdict from both compilers" {
    bead "double twice(double x) { return 2 * x; } $right"
    both 'does not compile' 'answers/bead.c:4:'
    bead "goto start; start: $right"
    both 'does not compile' 'answers/bead.c:4:'
    bead "double sum; for (int i = 0; i < 2; i++) sum += 0; bead.x += sum; $right"
    both 'wrong: in 200 of 200' 'used before it has a value'
    bead "${right/return/vec2 d =} (void)d;"
    both 'ended the program' 'ends on line 5 got there without a return'
    bead "$right"
    sed -i 's/vec2 gravity/vec2 gravity, int more/' answers/bead.c
    both 'does not compile' 'the task asks for vec2 slide(vec2, vec2, vec2)'
}

@test "each beginner's slip gets its sentence beside the compiler's" {
    bead 'vec2 wire = post - bead; return wire;'
    both 'answers/bead.c:4: C cannot subtract vectors with -. Write vec2_sub(a, b)' 'invalid operands'
    said 'binary expression' # clang's words, so it really was the second
    bead 'return vec2_sub(post, bead) * 2;'
    both 'vec2_scale'
    bead 'return vec2_of(abs(post.x - bead.x), 1/2 * gravity.y * 1/2);' '#include <stdlib.h>'
    both 'answers/bead.c:4: abs is for whole numbers' '1/2 divides whole numbers, and gives 0'
    never_said vec2_sub
    bead 'puts(“here”); return post;' '#include <stdio.h>'
    both 'answers/bead.c:4: These quotes are curly'
    rm answers/bead.c
    { cat chapters/exercises/bead.nw && echo 'return post;'; } >answers/bead.nw
    both "$(place_of answers/bead.nw 'return post;'): This code is below the line @"
}

@test "no solution is taken for a slip" {
    for solution in $(basename -s .c tests/exercises/*.c); do
        (cp "chapters/solutions/$solution.nw" answers && cd answers &&
            NOWEB=$PWD/../build/classroom/kit ../build/classroom/kit/prepare "$solution.nw" "$solution" ../build/classroom/kit)
        lacks . answers/slips.txt
    done
}

@test "a crash and an endless loop name their line" {
    bead 'return deeper(0);' 'static vec2 deeper(vec2 *nothing) { return *nothing; }'
    both 'crashed:' 'stopped at answers/bead.c:2'
    run make run NAME=bead
    failed
    said 'stopped at answers/bead.c:2'
    bead 'for (;;) bead.x++;'
    run make exercise NAME=bead
    said 'stopped at answers/bead.c:4'
}

@test "make run shows all that the first failing input prints, or runs the student's main" {
    bead "for (int i = 0; i < 50; i++) printf(\"line %d at %g é\\n\", i, bead.x); if (bead.x != 100) return post; $right" '#include <stdio.h>'
    run make exercise NAME=bead
    x=$(sed -n 's/.*bead = (\([0-9]*\).*/\1/p' <<<"$output")
    [ "$x" -ne 100 ]
    run make run
    said 'first failing input'
    [ "$(grep -c "^line [0-9]* at $x.* é" <<<"$output")" -eq 50 ]
    bead "$right" '#include <stdio.h>' 'int main(void) { int n; if (scanf("%d", &n)) printf("twice is %d\n", 2 * n); }'
    run make run NAME=bead <<<21
    succeeded
    said 'twice is 42'
}

@test "make debug stops at the student's line, in an answer or a chapter, with nothing optimized out" {
    bead 'vec2 unused = post; return unused;'
    run make debug NAME=bead <<<$'next\nprint unused\nprint gravity'
    said 'at answers/bead.c:4'
    said '= {x = 500, y = 400}'
    said '= {x = 0, y = 100}'
    run make debug CHAPTER=2 <<<'info locals'
    said "at $(place_of chapters/02-construction.nw 'vec2 a = {320.0, 60.0}')"
    replace chapters/02-construction.nw 'vec2 d = vec2_add(b, bd);' 'vec2 d = vec2_sub(b, bd);'
    run make debug CHAPTER=2 <<<'info locals'
    said "at $(place_of chapters/02-construction.nw 'vec2_sub(b, bd)')"
    said 'bd = {x = -96, y = 128}'
    never_said optimized
}

@test "a wrong answer gets a picture, which goes once it is right; without gnuplot, a scene" {
    bead 'return vec2_add(bead, gravity);'
    run make exercise NAME=bead
    said 'picture   answers/bead.wrong.svg'
    output=$(text_of answers/bead.wrong.svg)
    for label in bead post gravity expected yours; do said " $label"; done
    bead "$right"
    make exercise NAME=bead
    [ ! -e answers/bead.wrong.svg ]
    bead 'return post;'
    mkdir bin && ln -s /usr/bin/* bin && rm bin/gnuplot
    PATH=$PWD/bin run make exercise NAME=bead
    said 'wrong'
    never_said picture
}

@test "a checker may take any struct of the library's, or a chapter's own" {
    printf '%s\n' '# New' '::: exercise own code 1' ':::' '<<lib/crate.h>>=' '#include "vec2.h"' \
        'typedef struct { vec2 corners[40]; int count; } crate;' '@' >"$NEW"
    printf '%s\n' '<<own.c>>=' '#include "crate.h"' '#include "ground.h"' '#include "pendulum_timed.h"' \
        'pendulum_clock own(crate c, ground_world w, pendulum_clock k, ground_rule r) { return k; }' '@' >chapters/exercises/own.nw
    cat >tests/exercises/own.c <<'END'
#include "checker.h"
#include "crate.h"
#include "pendulum_timed.h"
ANSWER(pendulum_clock, own, (crate, c), (ground_world, w), (pendulum_clock, k), (ground_rule, r));
HINTS("Add.");
TRIALS(5) {
    crate c = {.corners[39] = any_point(), .count = 3};
    pendulum_clock got = own(c, ground_preset(), (pendulum_clock){0.25, 1.5}, GROUND_BOUNCE);
    REQUIRE("what is owed", got.owed, c.corners[39].y + c.count + 150);
}
END
    sed 's/return k;/k.owed++; &/' chapters/exercises/own.nw >answers/own.nw
    run make exercise NAME=own
    said 'k = {0.25, 1.5}'
    said 'r = 2'
    said '.radius = 150'
    replace answers/own.nw 'k.owed++' 'k.owed = c.corners[39].y + c.count + w.ball.radius'
    make exercise NAME=own
}
