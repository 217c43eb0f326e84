#!/usr/bin/env bats
# The pages of our own PDF. The web book, which has no pages, says what follows what.
# needs: book
# seconds: 2
load common

setup_file() {
    cd "$ROOT" || return
    pdftotext -layout book/workbook.pdf - | sed 's/\xC2\xA0/ /g' >"$BATS_FILE_TMPDIR/print"
    order_on_the_web >"$BATS_FILE_TMPDIR/order"
}

setup() {
    cd "$ROOT" || return
    print=$BATS_FILE_TMPDIR/print order=$BATS_FILE_TMPDIR/order
}

# The web pages of the chapters that the PDF prints in full.
printed_pages() {
    for page in book/html/[0-9]*.html; do
        grep -qE '^# .*\.web-only|^::: gathered support' "chapters/$(basename "$page" .html).nw" || cat "$page"
    done
}

# A row for each section, listing, table and figure: how it begins in print, and the last letters of
# the paragraph just above it, if there is one and it ends in plain words.
order_on_the_web() {
    printed_pages | LC_ALL=C awk '
        function row(label) { print label "\t" ending; ending = "" }
        function between(before, after) { return match($0, before "[^<]*" after) ? substr($0, RSTART + length(before), RLENGTH - length(before after)) : "" }
        /^<h2.*class="number"/ { row(between("class=\"number\">", "<") " "); next }
        /^<p><span class="number">L/ { row(between("class=\"number\">", "<") " ⟨"); next }
        /^<strong>(Figure|Table)/ { gsub(/\302\240/, " "); row(between("<strong>", "<") " "); next }
        /^<figure|^<div.* class="(listing|listing-name|answer-to-guess)"/ { next }
        { ending = "" }
        /^<p>/ { ending = $0; sub(/.*<\/(math|sup)>/, "", ending); gsub(/<[^>]*>|&[a-z]*;|[^a-zA-Z]/, "", ending)
            ending = length(ending) < 16 ? "" : substr(ending, length(ending) - 15) }'
}

# The same rows, with the page and the line at which each is printed, and how many pages back its paragraph ends.
placed() {
    LC_ALL=C awk -F'\t' '
        NR == FNR { label[++labels] = $1; ending[labels] = $2; next }
        { page += gsub(/\f/, ""); text = $0; gsub(/[^a-zA-Z]/, "", text); letters[page] = letters[page] text; sub(/^ +/, ""); gsub(/ +/, " ") }
        /^Preface$/ { is_body = 1 }
        is_body && match($0, /^(L?[0-9A-Z]+\.[0-9]+ (⟨)?|(Figure|Table) [0-9A-Z]+\.[0-9]+\. )/) {
            found = substr($0, 1, RLENGTH)
            if (!(found in line) && (found !~ /^[0-9A-Z]+\.[0-9]+ $/ || above == "")) { line[found] = FNR; on[found] = page }
        }
        { above = $0 }
        END { for (i = 1; i <= labels; i++) {
            at = on[label[i]]
            for (back = 0; ending[i] != "" && back < 9 && !index(letters[at - back], ending[i]); back++);
            print label[i] "\t" (at == "" ? "" : at + 1) "\t" line[label[i]] "\t" (ending[i] == "" ? "" : back)
        } }' "$order" "$print"
}

@test "the supporting code is left to the web book, and all else keeps its number" {
    lacks '^\s*(LA\.[0-9]+ ⟨|A\.[0-9]+ +[A-Z])' "$print"
    grep -q 'id="LAx1"' book/html/90-support.html
    [ "$(wc -l <"$order")" -gt 300 ]
    nothing "$(placed | awk -F'\t' '$2 == ""')"
}

@test "the simulators, the programs and the world's step are left to the web book" {
    lacks '⟨(programs/pendulum.c|the pendulum simulator|lib/world.h)⟩' "$print"
    grep -q 'lib/world.h' book/html/92-world.html
    grep -q 'the pendulum simulator' book/html/91-simulators.html
    grep -q 'programs/pendulum.c' book/html/92-programs.html
}

@test "a reference to the supporting code says that it is in the web book" {
    mentions=$(tr -s ' \n' ' ' <"$print" | grep -oE '(Section A|LA)\.[0-9]+( of the web book| \(web\))?')
    grep -q '^LA' <<<"$mentions"
    lacks '[0-9]$' <(echo "$mentions")
    lacks '\{LAx|\[LAx' build/pdf/workbook.tex
}

@test "a tweak exercise names the listing to edit" {
    [ "$(grep -cE '^ *Edit listing L[0-9]+\.[0-9]+\.' "$print")" -eq "$(cat chapters/*.nw | grep -c '^::: exercise .* edit=')" ]
}

@test "a figure stays in its section, and no later than the page after what it follows" {
    [ "$(placed | grep -c ^Figure)" -ge 32 ]
    nothing "$(placed | awk -F'\t' '
        /^Figure/ && ($3 < start || $4 > 1) { print $1 "is too early, or far from its paragraph" }
        /^Figure/ { figure = $1; last = $3 }
        $1 ~ /^[0-9A-Z]+\.[0-9]+ $/ { start = $3; if (last > start) print figure "is after the heading of " $1 }')"
}

@test "a lead-in ends on the page of its listing, table or formula" {
    [ "$(placed | grep -cE $'^(L|Table).*\t0$')" -gt 100 ]
    nothing "$(placed | grep -E $'^(L|Table).*\t[1-9]$')"
    # A formula has mathematical letters, is set in, and has no running words.
    nothing "$(LC_ALL=C awk '/\f/ { is_top = 1; next } is_top && NF { is_top = 0
        if (/^          .*\360\235/ && !/[a-z][a-z] [a-z][a-z]/) print }' "$print")"
}

@test "no page is nearly blank" {
    # The text runs from 77 to 762 points, so 250 is a quarter. The index ends where it ends.
    pdftotext -bbox book/workbook.pdf "$BATS_TEST_TMPDIR/boxes"
    grep -q '<word ' "$BATS_TEST_TMPDIR/boxes"
    nothing "$(awk -F'"' '
        /<page/ { if (page++ && lowest < 250) print "page " page - 1 " ends at " lowest; lowest = 0 }
        /<word/ && $8 < 770 && $8 > lowest { lowest = $8 }' "$BATS_TEST_TMPDIR/boxes")"
}

@test "each part has a title page, which lists its chapters, and a bookmark" {
    pages=$(tr -s ' \n' ' ' <"$print" | tr '\f' '\n')
    bookmarks=$(pdftohtml -xml -stdout -i -l 1 book/workbook.pdf)
    parts=$(awk 'FNR == 1' chapters/*.nw | sed -n 's/^# \(.*\) {.*part="\([^"]*\)".*/\2|\1/p')
    [ "$(wc -l <<<"$parts")" -ge 3 ]
    while IFS='|' read -r part chapter; do
        grep -iE "^ ?${part/:/} [0-9A-Z]+ " <<<"$pages" | grep -qF "$chapter"
        grep -qF ">$part</item>" <<<"$bookmarks"
    done <<<"$parts"
}

@test "a line above each covered answer shows where to put a hand" {
    covered=$(cat book/html/[0-9]*.html | grep -c 'class="answer-to-guess"')
    [ "$(grep -c 'Cover the answer below' "$print")" -eq "$covered" ]
}
