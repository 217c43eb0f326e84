#!/usr/bin/env bats
# The fixture's books, and the weave's errors.
# needs: fixture
# seconds: 11
load common
load built-book

two=chapters/02-crossing.nw

setup() { cd "$FIXTURE" || return; }

@test "the published values are in a listing of the HTML and of the PDF" {
    published_values_are_printed 5
    pdftotext -layout book/workbook.pdf - | grep -qF '#include "vec2.h"'
}

@test "a chapter's notes lead to other chapters, and not to the supporting code" {
    notes() { cat "$@" | grep -A1 'class="listing-notes"'; }
    notes book/html/[01]*.html | grep -qE 'Used in <a href="0[^"]*">L[0-9]'
    lacks 90-support <(notes book/html/[01]*.html)
    notes book/html/90-support.html | grep -q 'Used in <a href="90-support'
    grep -q 'used in <a href="90-support' book/html/97-indexes.html
}

@test "every link and every file of the HTML resolves, and no id is doubled" {
    links_resolve 50
}

@test "no markup is left in either book" {
    no_markup_is_left
}

@test "the PDF has bookmarks, vector figures, every glyph, and nothing past the margin" {
    pdf_is_sound
}

@test "the PDF's subject index gives the page on which a term is explained" {
    for term in current drag law length; do index_leads_to $term; done
}

@test "the web book holds the PDF of its own edition, or hides the link" {
    cmp book/workbook.pdf book/html/workbook.pdf
    lacks none book/html/pdf.css
    enter_whole_fixture
    make -s html EDITION=student
    [ ! -e book/html/workbook.pdf ]
    grep -q none book/html/pdf.css
}

@test "every figure has a text alternative" {
    figures_have_alternatives
}

@test "an unknown or ambiguous value, figure or section stops the weave at its line, and the book stays whole" {
    enter_fixture
    example 'int twice_set = 1;  // => 1' 'twice_set = 2;  // => 2'
    make html
    cp book/html/02-crossing.html whole.html
    for mistake in "{{nothing}}" "{{twice_set}}" "@fig:nothing" "@sec:nothing" $'\n::: figure nothing\nA.\n\nAlt: B.\n:::\n' '$\frac{nothing$' \
        $'\n``` open\n' '[a](#nothing)' '![a](nothing.png)'; do
        cp "$FIXTURE/$two" $two
        replace $two "The water does the rest." "$mistake"
        run make html
        failed
        said "$(place_of $two "$(grep -m1 . <<<"$mistake")"): error:"
        cmp whole.html book/html/02-crossing.html
    done
}

@test "an author's HTML stays text" {
    enter_fixture
    replace $two "The water does the rest." '<script>alert(1)</script> \input{x}'
    make html
    grep -qF '&lt;script&gt;alert(1)&lt;/script&gt; \input{x}' book/html/02-crossing.html
}

@test "the student edition has no solutions" {
    enter_fixture
    traces=('Take away what the water will add' 'Twice the way out' -solutions.html)
    for trace in "${traces[@]}"; do grep -rqF -- "$trace" book/html; done
    make html EDITION=student
    for trace in "${traces[@]}"; do lacks "$trace" book/html; done
    [ ! -e book/html/94-solutions.html ]
}
