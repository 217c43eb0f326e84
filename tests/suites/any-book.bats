#!/usr/bin/env bats
# needs: fixture
# seconds: 20
# What book/README.md claims of the machinery: it knows no book, and it flows one way.
load common

machinery() { find "$@" -name node_modules -prune -o -path book/html -prune -o -type f ! -name README.md ! -name '*.pdf' -print; }

@test "a book of two chapters, with no facts, values, exercises or programs, checks and builds" {
    enter_fixture
    cp chapters/01-arrows.nw whole
    rm -r chapters/* tests tangled
    notangle -Rlib/vec2.h whole | sed '1i # Vectors\n<<lib/vec2.h>>=' >chapters/01-vectors.nw
    example 'double half = 1.0 / 2.0;  // => 0.5'
    echo 'It is {{half}}.' >>"$NEW"
    run make check try html
    succeeded
    said '1 passed, 0 failed'
    never_said 'article values'
    output=$(text_of book/html/50-new.html) said 'It is 0.5.'
    [ -s book/html/lab.js ]
    for goal in 'exercise|there is no exercise with a checker' 'play|this book has no window'; do
        run make "${goal%|*}"
        failed
        said "${goal#*|}"
    done
}

@test "a slip in the book's facts gets its line and its cause" {
    enter_fixture
    printf '%s\n' 'titel = Boats' 'published = five' 'package = paper boats' >chapters/book.txt
    run make check
    failed
    said 'chapters/book.txt:1: error: "titel" is not a key'
    said 'chapters/book.txt:2: error: published must be a whole number'
    said 'chapters/book.txt:3: error: package must be one word'
}

@test "the machinery names no header of our book but vec2.h, none of its chapters, and not its title" {
    cd "$ROOT"
    { basename -a tangled/lib/*.h tangled/sketches/*.c | grep -vx vec2.h && basename -s .nw chapters/*.nw &&
        sed -nE 's/^(title|id|package|window) = //p' chapters/book.txt; } >"$BATS_TEST_TMPDIR/ours"
    [ "$(wc -l <"$BATS_TEST_TMPDIR/ours")" -gt 20 ]
    mapfile -t files < <(machinery Makefile book figures/*.[ch] figures/{scene,sketch,style}.gp | grep -v 'package.*json')
    diff /dev/null <(grep -nFf "$BATS_TEST_TMPDIR/ours" "${files[@]}")
}

@test "no string of our chapters or checkers has a chapter's number typed in it, which a course could leave out" {
    cd "$ROOT"
    lacks '"[^"]*([Cc]hapter|[Ss]ection|[Ff]igure|[Ee]xercise) [0-9][^"]*"' build/tables/code.tsv tests/exercises
}

@test "no folder of the machinery uses one that comes after it, or writes among another's results" {
    cd "$ROOT"
    # shellcheck disable=SC2016 # these are the README's backticks
    read -ra order < <(sed -n 's/^| \[*`\([a-z]*\)\/`.*/\1/p' book/README.md | grep -vx make | xargs)
    diff <(printf '%s\n' "${order[@]}" make html | sort) <(basename -a book/*/ book/html | sort -u)
    for ((i = 0; i + 1 < ${#order[@]}; i++)); do
        later=$(IFS='|' && echo "${order[*]:i+1}")
        mapfile -t files < <(machinery "book/${order[i]}")
        lacks "^[^#/-]*(book/|\\.\\./)($later)/" "${files[@]}"
    done
    lacks 'write\("build/(results|tables)' book/weave
}

@test "every page links to the licences, which hold KaTeX's and the lab's" {
    cd "$FIXTURE/book/html"
    diff /dev/null <(grep -LE 'href="(\.\./)?notices.txt"' -- *.html source/*.html)
    for holder in 'Khan Academy' 'SIL OPEN FONT LICENSE' 'LLVM Exceptions' '@codemirror/view'; do grep -qF "$holder" notices.txt; done
}
