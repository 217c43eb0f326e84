#!/usr/bin/env bats
# What is our own book's: its values, its links, its prose and its figures, as they were built.
# needs: book
# seconds: 18
load common
load built-book

setup() { cd "$ROOT" || return; }

@test "all 53 values match digit for digit, every formula is checked, and every checker has a solution" {
    enter_copy
    run make check
    succeeded
    said "53 of 53 article values"
    never_said "within rounding"
    never_said warning
    grep -qxE '([0-9]{3}) of \1 formulas' <<<"$output"
    count=$(find tests/exercises -name '*.c' | wc -l)
    said "$count of $count solutions"
}

@test "all 53 values are in a listing of the HTML and of the PDF, with ASCII minus signs and quotes" {
    published_values_are_printed 53
    run pdftotext -layout book/workbook.pdf -
    said '#include "sketch.h"'
}

@test "every link and every file of the HTML resolves, and no id is doubled" {
    links_resolve 200
}

@test "no markup is left in either book, but the example of an exercise" {
    no_markup_is_left '::: exercise half'
}

@test "the PDF has bookmarks, vector figures, every glyph, and nothing past the margin" {
    pdf_is_sound
}

@test "the PDF's subject index gives the page on which a term is explained" {
    index_leads_to restitution
}

@test "each standard term is in the index, at the page that teaches it" {
    for term in projection component vector magnitude scalar impulse 'acceleration along the normal' \
        'angular velocity' 'moment arm' torque 'moment of inertia' elastic inelastic conservation \
        'conservative advancement' 'time of impact' 'contact tolerance' 'bit mask' deterministic 'property-based test'; do
        index_leads_to "$term" || { echo "at $term" && return 1; }
    done
}

# shellcheck disable=SC2016 # the backticks are Markdown's
@test "a picture-word introduces its idea once, and the prose then uses the standard term" {
    prose=$(awk -F'\t' '$1 ~ /^chapters\/[0-9]/ && $3 == "text" { print $4 }' build/tables/prose.tsv |
        sed -E 's/`[^`]*`//g; s/[@#](sec|fig|tbl|ex):[a-z-]*//g; s/\{[^}]*\}//g')
    [ "$(grep -ciw projection <<<"$prose")" -gt 50 ]
    for word in shadow clay rubber blow; do
        [ "$(grep -ciwE "${word}s?" <<<"$prose")" -le 1 ] || { grep -iwE "${word}s?" <<<"$prose" && return 1; }
    done
}

@test "the course of the short path has just the chapters that the preface lists" {
    enter_copy
    make tangle COURSE=chapters/short-path.txt
    taught=$(awk -F'\t' '$3 == "yes" && $1 ~ /^chapters\/(0[1-9]|[1-8])/ { print $1 }' build/tables/taught.tsv)
    labels=$(sed -n 's/^| @\(sec:[a-z-]*\) |.*/{#\1[ }]/p' chapters/00-preface.nw)
    [ -n "$taught" ]
    [ "$(grep -l "$labels" chapters/*.nw)" = "$taught" ]
}

@test "every figure and table is referred to, and every figure has a text alternative" {
    names=$(sed -n 's/^::: figure \([a-z0-9-]*\).*/fig:\1/p; s/^::: table \([a-z0-9-]*\).*/tbl:\1/p' chapters/*.nw)
    for name in $names; do
        grep -qE "@$name([^a-z0-9-]|$)" chapters/*.nw || { echo "nothing refers to $name" && return 1; }
    done
    [ "$(grep -c ^fig: <<<"$names")" -ge 32 ]
    figures_have_alternatives
}

@test "each predict exercise's answer is computed" {
    names=$(sed -n 's|^::: exercise \([a-z-]*\) predict .*|\1|p' chapters/[01]*.nw)
    [ "$(wc -l <<<"$names")" -gt 5 ]
    for name in $names; do [ -s "tangled/questions/$name.c" ]; done
}

@test "each number typed in our prose is listed as no result" {
    enter_copy
    typed() { awk -f tests/prose/typed-numbers.awk build/tables/prose.tsv | LC_ALL=C sort -u; }
    typed | diff - <(grep -v '^#' tests/prose/typed-numbers.txt)
    replace chapters/solutions/one-length.nw '{{normal_length:0}}' 9
    make tangle
    output=$(typed | diff - tests/prose/typed-numbers.txt || :) said '< solutions/one-length.nw: is 9'
}

@test "no point's letter and no legend is typed" {
    lacks 'draw_point\(.*, "[a-zA-Z]"\)' chapters
    lacks 'title "|array names|1:\(column\([^n]' figures/*.gp
}

@test "an outside program gets pendulum-16 from the installed library, as C and as C++" {
    enter_copy
    stage=$BATS_TEST_TMPDIR/stage
    make install DESTDIR="$stage" PREFIX=/opt/physics
    { include_all && cat; } >outside.c <<'END'
#include <stdio.h>
int main(void) {
    pendulum p;
    double accel;
    if (!pendulum_preset(1, &p) || !pendulum_acceleration(&p, PENDULUM_ARTICLE, &accel)) return 1;
    return printf("%.16g\n", accel) < 0;
}
END
    read -ra flags < <(PKG_CONFIG_SYSROOT_DIR=$stage PKG_CONFIG_PATH=$stage/opt/physics/lib/pkgconfig pkg-config --cflags --libs swingbounce)
    published=$(awk -F'\t' '$1 == "pendulum-16" { print $4 }' tests/article-values.tsv | grep .)
    for compiler in "gcc -std=c11" "g++ -std=c++11 -x c++"; do
        $compiler -O2 -Wall -Wextra -Wpedantic -Werror outside.c "${flags[@]}" -o outside
        [ "$(./outside)" = "$published" ]
    done
    "$stage/opt/physics/bin/swingbounce-project" --vector 1,2 --onto 1,0
}
