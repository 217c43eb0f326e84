# What the tests of a handout share. They run in the unpacked folder, and $TEACHER made it.

# unpack_handout: makes one here, with solutions left where a teacher might leave them.
unpack_handout() {
    local solution stray
    export TEACHER=$PWD STUDENT="$BATS_FILE_TMPDIR/授業 1"
    mkdir answers "$STUDENT"
    cp chapters/solutions/*.nw answers/
    for solution in chapters/solutions/*.nw; do cp "$solution" "$solution~"; done
    for stray in chapters/old-solutions book/weave/solutions figures/mine tests/mine; do cp -R chapters/solutions $stray; done
    make -s handout
    tar -xf build/*-students.tar.gz -C "$STUDENT" --strip-components 1
}

# The text of a folder's files, books included, without markup or spaces.
squeezed() {
    { grep -rIh '' --exclude='*.html' "$@" && pdftotext book/workbook.pdf - && sed 's/<[^>]*>//g' book/html/*.html; } |
        sed 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' | tr -d ' \n'
}

# Prints the name of each solution whose remark or whose code is in the given text.
solutions_in() {
    local solution
    for solution in "$TEACHER"/chapters/solutions/*.nw; do
        {
            head -n 1 "$solution" | tr -d ' '
            sed -n '/^[a-z].*[,{]$/,/^}/p' <(sed -n '/>>=$/,$p' "$solution") | tr -d ' \n'
        } | grep -E '.{30}' | grep -qFf - "$1" && basename "$solution" .nw
    done
    return 0
}

# holds_no_solution BUILT: and the same search finds every checked one in that teacher's books.
holds_no_solution() {
    [ ! -e chapters/solutions ]
    [ ! -e answers ]
    squeezed . >"$BATS_TEST_TMPDIR/students"
    solutions_in "$BATS_TEST_TMPDIR/students" | diff /dev/null -
    cd "$1" || return
    squeezed README.md >"$BATS_TEST_TMPDIR/teachers"
    comm -23 <(checked | sort) <(solutions_in "$BATS_TEST_TMPDIR/teachers" | sort) | diff /dev/null -
}

# holds_no_trace BUILT PATTERN...: of these, each of which is in that teacher's web book.
holds_no_trace() {
    local trace
    pdftotext book/workbook.pdf "$BATS_TEST_TMPDIR/print"
    for trace in "${@:2}"; do
        grep -rqE "$trace" "$1/book/html"
        lacks "$trace" . "$BATS_TEST_TMPDIR/print"
    done
}

holds_no_dangling_link() {
    local link
    grep -roE --include='*.md' '\]\([^):#]+' . >"$BATS_TEST_TMPDIR/links"
    while IFS= read -r link; do
        [ -e "$(dirname "${link%%:*}")/${link#*](}" ] || { echo "$link" && return 1; }
    done <"$BATS_TEST_TMPDIR/links"
    cd book/html || return
    grep -ohE ' (href|src)="[^"#:]+["#]' -- *.html >"$BATS_TEST_TMPDIR/links"
    cut -d'"' -f2 "$BATS_TEST_TMPDIR/links" | tr -d '#' | sort -u | xargs ls >/dev/null
}
