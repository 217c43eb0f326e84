#!/usr/bin/env bats
# What the prose states: formulas, thresholds, results and solutions.
# shellcheck disable=SC2016,SC1003 # the dollars and backslashes are the chapters'
# needs: fixture
# seconds: 9
load common

setup() { enter_fixture; }

two=chapters/02-crossing.nw

# stating LINE...: a new chapter with this prose from its line 3 on, and a law for it.
stating() {
    printf '%s\n' '# New' '' "$@" '' '<<tests/50-new.c>>=' '#include "formulas.h"' 'FORMULAS(new) {' \
        'double x = any_number(1.0, 3.0);' 'vec2 u = any_vector();' \
        'LET(x, x), LET(u, u), LET(twice, x + x), LET(large, x > 2.0), LET(positive, true);' \
        '<<formulas: new>>' '}' '@' >"$NEW"
}

refused() {
    run make check
    failed
    said "$NEW:$1: error: $2"
}

@test "each formula is counted, and each solution with a checker is run" {
    run make check
    succeeded
    grep -qx '6 of 6 formulas' <<<"$output"
    count=$(find tests/exercises -name '*.c' | wc -l)
    said "$count of $count solutions"
}

@test "a sine changed to a cosine fails at its line, and the book says so" {
    replace $two '|\sin\theta' '|\cos\theta'
    run make check
    failed
    said "$(place_of $two '|\cos\theta'): error: this formula is false"
    said 'theta = '
    [[ $output =~ ([0-9]+)\ of\ ([0-9]+)\ formulas && $((BASH_REMATCH[1] + 1)) -eq ${BASH_REMATCH[2]} ]]
    make html
    output=$(text_of book/html/01-arrows.html) said 'this formula is false'
}

@test "a step of a derivation fails at its own line" {
    stating '$$\begin{aligned} 2x &= x + x \\' '&= x \cdot x. \end{aligned}$${in=new}'
    refused 4 'this formula is false'
}

@test "two false formulas are both named, and break one law" {
    stating '$x = 2x${in=new}' '$x = 3x${in=new}'
    refused 3 'this formula is false'
    said "$NEW:4: error: this formula is false"
    said ' 1 failed'
}

@test "a threshold fails if it is moved either way, or tried from one side" {
    for limit in 1.1 0.9; do
        replace $two '$r/w > 1$' "\$r/w > $limit\$"
        run make check
        failed
        said "$(place_of $two "r/w > $limit"): error: this formula is not the condition"
        cp "$FIXTURE/$two" $two
    done
    stating 'While $x > 0${in=new is=positive}.'
    refused 3 'this formula is a threshold that its law tries from one side only'
}

@test "the TeX means what it shows" {
    stating '$\tfrac12 \cdot 4 = 2 = \frac{x + x}x = -2^2 + 6 = 8/2 \cdot 0.5, \quad x/2x = \frac{x}{2x}${in=new}' \
        '$\sin^2 x + \cos^2 x = 1, \sin 2x = 2\sin x\,\cos x, \cos(x)x = x\cos x, \tan 45^\circ = 1${in=new}' \
        '$|\mathbf{u}|\,|\mathbf{u}| = \mathbf{u} \times \mathbf{u}^\perp = u_x^2 + u_y^2${in=new}' \
        '$2\mathbf{u}/x = (2u_x/x,\ 2u_y/x), \operatorname{atan2}(x, x) = \pi/4 \le \sqrt x${in=new}' \
        '$2x${in=new is=twice}, $x > 2${in=new is=large}, $2.001x${in=new is=twice within=0.001}'
    run make check
    succeeded
    [[ $output =~ 50-new\ +-\ +-\ +-\ +1\ +7 ]]
}

@test "a formula that cannot be judged is an error at its line" {
    while IFS='|' read -r text message; do
        stating 'Text, and' "$text" '$x = x${in=new}'
        refused 4 "$message"
    done <<'END'
$y = x${in=new}|this formula has the symbol y, but its law has no LET(y, ...)
$x + \mathbf{u} = x${in=new}|this formula adds a number to a vector
$\mathbf{x} = x${in=new}|this formula has x in bold
$x = x ? 1${in=new}|this formula cannot be read at ?
$2x${in=new}|this formula states nothing
$\sqrt{-x} = \sqrt{-x}${in=new}|this formula is false
$2.001x${in=new is=twice}|this formula is not the law's twice
$x = x${in=old}|no law checks this formula
$x = x${in=new iz=twice}|mark a formula
$x = x ${in=new}|this mark follows no formula
END
}

@test "a formula that its law never reaches is an error" {
    stating '$x = x${in=new}'
    replace "$NEW" '<<formulas: new>>' $'CHECK(x > 0.0);\nASSUME(x < 0.0);\n<<formulas: new>>'
    refused 3 'this formula is never reached'
}

@test "a plain formula builds and is counted as unchecked; marks are not printed, but in code" {
    stating '$$E = mc^2$$' '' 'Let $y = x${definition}, so $x = x${in=new title="The same"}. It costs $5 or $6.' '' \
        'Write `$z = 1${in=law}`. <!-- $$w = 1$$ -->'
    run make check
    succeeded
    said 'formulas, and 1 unchecked'
    said "$NEW:3: note: nothing checks this formula"
    make html
    output=$(text_of book/html/50-new.html)
    said 'Write $z = 1${in=law}.'
    never_said definition
    never_said in=new
    output=$(text_of book/html/96-glossary.html) said 'The same (50)'
}

@test "a wrong solution fails make check, in its code and in its working" {
    replace chapters/solutions/aim.nw vec2_sub vec2_add
    replace chapters/solutions/there-and-back.nw '=> 1000.0' '=> 900.0'
    run make check
    failed
    said "$(place_of chapters/solutions/aim.nw '>>='): error: this solution fails its checker"
    said "$(place_of chapters/solutions/there-and-back.nw '=> 900.0'): error: the value is not the one written"
}

@test "a solution is not judged again while nothing has changed" {
    make check
    [ -s build/classroom/solutions/aim.records ]
    touch since
    make check
    [ -z "$(find build/classroom/solutions -name '*.records' -newer since)" ]
}

@test "a solution's working gives its numbers, and is neither printed nor put in tangled/" {
    output=$(text_of book/html/94-solutions.html)
    said 'which makes 1000 pixels'
    never_said outward
    grep -q outward build/c/solutions/there-and-back.c
    lacks 'chapters/solutions|outward' tangled
}
