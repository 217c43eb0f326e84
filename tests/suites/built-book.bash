# What must hold of any built book. Each is called in the book's folder.

# published_values_are_printed COUNT
published_values_are_printed() {
    local web print id value count=0
    web=$(cat book/html/[0-9]*.html | sed 's/<[^>]*>//g')
    print=$(pdftotext -layout book/workbook.pdf - | tr -s ' ')
    while IFS=$'\t' read -r id _ _ value; do
        grep -qF -- "// =&gt; $value [$id]" <<<"$web" || { echo "$id is not in the HTML" && return 1; }
        grep -qF -- "// => $value †" <<<"$print" || { echo "$id is not in the PDF" && return 1; }
        grep -qF "\\codelink{V${id/-/x}}{†}" build/pdf/workbook.tex
        count=$((count + 1))
    done < <(tail -n +2 tests/article-values.tsv)
    [ $count -eq "$1" ]
}

# links_resolve LEAST: and there are more than LEAST of them.
links_resolve() {
    local ids links
    cd book/html || return
    ids=$(grep -oE " id=[\"'][^\"']*" -- *.html | sed "s/: id=./#/" | sort)
    nothing "$(uniq -d <<<"$ids")"
    links=$(grep -oE ' (href|src)="[^"]*' -- *.html | sed -E 's/^(.*): [a-z]*="#/\1#/; s/^.*: [a-z]*="//' |
        grep -vE '^(https|data):' | sort -u)
    [ "$(wc -l <<<"$links")" -gt "$1" ]
    nothing "$(comm -23 <(grep '#' <<<"$links") <(echo "$ids"))"
    grep -v '#' <<<"$links" | xargs ls
}

# no_markup_is_left [EXAMPLE]: but for the lines that hold EXAMPLE, which the book prints on purpose.
no_markup_is_left() {
    local text
    text=$(pdftotext book/workbook.pdf - && cat book/html/*.html)
    [ $# -eq 0 ] || text=$(grep -vF -- "$1" <<<"$text")
    lacks $'[\1\2]' book/html/*.html build/pdf/workbook.tex
    lacks '\{\{[a-z_][^ ,}]*\}\}|@(fig|sec|tbl|ex):|^::: |Alt: ' <(echo "$text")
}

pdf_is_sound() {
    local title
    lacks 'Overfull|Missing character|undefined|multiply' build/pdf/workbook.log
    lacks . build/pdf/troubles.txt
    [ "$(pdfimages -list book/workbook.pdf | wc -l)" -eq 2 ]
    title=$(sed -n '1s/^# \(.*\) {.*/\1/p' chapters/04-*.nw | grep .)
    pdftohtml -xml -stdout -i -l 1 book/workbook.pdf | grep '<item page=' | grep -qF "$title"
}

# index_leads_to TERM: the page in bold uses the term, and is in the section that the glossary names.
index_leads_to() {
    local page section
    page=$(tr -d '\n\t' <build/pdf/workbook.ind | sed 's/\\item/\n&/g' |
        sed -n "s/^.item $1,.*{.textbf}{\([0-9]*\)}.*/\1/p")
    [[ $page =~ ^[0-9]+$ ]] || { echo "the index has no page in bold for $1" && return 1; }
    pdftotext -layout book/workbook.pdf - | awk -v RS='\f' "/\n *$page\n*\$/" | grep -qF "$1"
    pdftotext book/workbook.pdf - | grep -qE "$1, ([0-9]+, )*$page\b"
    section=$(sed -n "s/^| $1 |.*@sec:\([a-z-]*\).*/\1/p" chapters/*-glossary.nw)
    # The section runs from its label's page to that of the next heading.
    awk -F'[{}]+' -v label="sec-$section" -v page="$page" '
        $1 == "\\newlabel" && $2 == label { first = $4 }
        first && /contentsline \{(section|chapter)\}/ { last = $(NF - 2); exit }
        END { exit !(first && first <= page && page <= last) }' build/pdf/workbook.aux
}

figures_have_alternatives() {
    local figures
    figures=$(cat chapters/*.nw | grep -c '^::: figure ')
    [ "$(cat book/html/[0-9]*.html | grep -oE 'role="img" aria-label="[^"]{40}' | wc -l)" -eq "$figures" ]
}

# same_bytes_as PROJECT
same_bytes_as() {
    diff -r "$1/tangled" tangled
    diff -r "$1/book/html" book/html
    cmp "$1/book/workbook.pdf" book/workbook.pdf
}
