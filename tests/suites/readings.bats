#!/usr/bin/env bats
# needs: fixture
# seconds: 10
# A formula is read as its readers will read it, or it gets no verdict.
# shellcheck disable=SC2016 # the dollars are the chapters'
load common

readings=$ROOT/tests/formulas/readings.tsv

setup() { enter_fixture; }

# stating <LINES: a new chapter with these lines from its line 2 on, and a law for them.
stating() {
    { echo '# New' && cat && cat <<'END'; } >"$NEW"

<<tests/50-new.c>>=
#include "formulas.h"
FORMULAS(new) {
    double a = any_number(0.2, 0.9);
    double b = any_number(1.1, 2.0);
    double t = any_number(0.5, 2.0);
    vec2 u = any_vector();
    LET(a, a), LET(b, b), LET(t, t), LET(theta, any_number(0.2, 1.2)), LET(omega, b);
    LET(u, u), LET(L, hypot(u.x, u.y)), LET(v_0, b), LET(v_max, b), LET(phi, atan(a / b));
    LET(x, a * cos(b * t)), LET(y, a * sin(b * t)), LET(small, a < 0.5);
    LET(g, 9.81), LET(G, 6.674e-11), LET(N, 12500.0), LET(m, 2.0), LET(s, 3.0), LET(d, 4.0);
    <<formulas: new>>
}
@
END
}

@test "each formula in the table of readings gets its verdict, with its reason" {
    awk -F'\t' 'NR > 1 { print "$$" $2 "$${in=new" ($3 ? " " $3 : "") "}" }' "$readings" | stating
    run make check
    failed
    # Each line's verdict by what was said of it, and all that was said.
    printf '%s\n' "$output" | awk -F'\t' -v chapter="$NEW" '
        FILENAME == "-" {
            if (index($0, chapter ":") == 1) { split($0, place, ":"); line = place[2] } else if (!/^    /) line = 0
            said[line] = said[line] $0 "\n"; next
        }
        FNR > 1 {
            text = said[FNR]
            got = !text ? "holds" : text ~ /: warning: / ? "unchecked" : text ~ /formula is false/ ? "false" : "refused"
            if (got != $1 || $4 != "" && !index(text, $4)) { print $2 " should be " $1 ", with \"" $4 "\", but: " (text ? text : got); faults++ }
            count[$1]++
        }
        END { exit faults || count["holds"] < 20 || count["false"] < 10 }' - "$readings"
    said "and $(grep -c '^unchecked' "$readings") unchecked"
}

@test "a formula that readers could differ over still builds, with a warning, and is counted as unchecked" {
    stating <<<'So $x = a \cos \omega t${in=new}, and $a \le b$.'
    for goal in check html; do
        run make $goal
        succeeded
        said "$NEW:2: warning: this formula can be read in two ways"
    done
    run make check
    said ', and 2 unchecked'
}

@test "a false formula shows its reading and its sides, and is not blamed on the code" {
    stating <<<'$2/b \cdot \sin^2 a = 1${in=new}'
    for goal in check try; do
        run make $goal
        failed
        said 'read as     (2 / b) * (sin(a)^2) = 1'
        said 'right       1.0'
        never_said 'the code is wrong'
    done
    make html
    output=$(text_of book/html/50-new.html) said 'has a formula that fails its check'
    stating <<<'$a < 0.9${in=new is=small}'
    run make check
    said $'it gives    true\n    the law has false'
}

@test "deep nesting and great length are refused at their limits" {
    repeated() { printf "%${2}s" '' | sed "s/ /$1/g"; }
    stating <<END
\$$(repeated '(' 50)a$(repeated ')' 50) = a\${in=new}
\$$(repeated '(' 51)a$(repeated ')' 51) = a\${in=new}
\$$(repeated '\\sqrt' 800) a = a\${in=new}
\$$(repeated '{' 2000)a$(repeated '}' 2000) = a\${in=new}
\$$(repeated '1+' 2040)1 = 2041\${in=new}
\$$(repeated '(' 90000)a\${in=new}
END
    run make check
    failed
    for line in 3 4 5; do said "$NEW:$line: error: this formula nests past the limit of 50 levels"; done
    said "$NEW:7: error: this formula is over the limit of 4096 bytes"
    never_said "$NEW:2:"
    never_said "$NEW:6: error"
}

@test "random trees in random spellings get their own value or no verdict, and mangled ones never crash" {
    gcc -std=c11 -D_XOPEN_SOURCE=700 -g -fsanitize=address,undefined -fno-sanitize-recover=all -Ibook/runtime \
        "$ROOT/tests/properties/spellings.c" book/runtime/{tex,tex_*,files,text,tsv,value}.c -lm -o spellings
    run ./spellings
    succeeded
    [[ $output =~ ^[0-9]{4}\ read,\ [0-9]{3,}\ refused,\ 0\ misread$ ]]
}
