#!/usr/bin/env bats
# Editing and running in the fixture's pages. The steps are in tests/browser/.
# needs: fixture node
# seconds: 100

load common
load stand-ins

setup() { setup_browser; }
teardown() { teardown_browser; }

@test "tweaks run in the page" {
    enter_fixture "$BATS_TEST_TMPDIR/terminal"
    enter_whole_fixture
    TERMINAL=$BATS_TEST_TMPDIR/terminal in_browser lab-tweaks.test.js
}

@test "an edit's figure, printing and errors are seen, and a covered answer is not" {
    cd "$FIXTURE"
    in_browser lab-seeing.test.js
}

@test "the stand-in for noweb gives what noweb gives, for every file" {
    enter_fixture
    printf '%s\n' '# Odd' '@@ at, @<<not a use@>> and [[quoted <<odd>>]]' '<<tests/60-odd.c>>=' '  x <<odd>> y <<odd>>;' \
        '  <<none>>' 'a @<< b >> c << d' '@@x @@' '@x' $'tab\t<<odd>>' '@ prose at once' '<<odd>>=' 'one' '' '    <<inner>>' \
        '@ %def one' '<<none>>=' '<<inner>>=' 'θ two' 'three' '<<odd>>=' 'four' >chapters/60-odd.nw
    make -s tangle
    make -s hint >/dev/null
    stand_ins_agree
}

@test "the page's copy of the chapters tangles to the book's own C, in both editions" {
    enter_fixture
    page_tangles_the_same_c
    make -s html EDITION=student
    page_tangles_the_same_c
}

@test "without the compiler, make html says so in one line and gives the book without a lab" {
    enter_fixture
    rm -r book/lab/node_modules book/html/lab
    run make -s html
    succeeded
    said 'no editor and no search, which are not fetched; run: make setup book'
    [ "${#lines[@]}" -eq 2 ]
    [ ! -s book/html/lab.js ]
    ONLY='values follow a point' in_browser examples.test.js
    said '# pass 3'
}

# The lab's copy of the book's files: each one's path, and then its text.
held() {
    node -e 'labParts = {};
        require("./book/html/lab/sources.js");
        for (const [path, bytes] of labParts.sources) console.log(path, Buffer.from(bytes).toString())' >held.txt
}

@test "the lab holds its licences and no solution, and the student edition's no comment" {
    enter_fixture
    grep -q 'LLVM Exceptions' book/html/lab/LICENSES.txt
    grep -q '^@codemirror/view' book/html/lab/LICENSES.txt
    local solutions='^chapters/solutions|Take away what the water will add'
    grep -qE "$solutions" chapters/solutions/aim.nw
    replace chapters/02-crossing.nw '## The slant' $'<!-- a secret\nover two lines -->\n## The slant'
    make -s html
    held
    grep -q 'a secret' held.txt
    lacks "$solutions" held.txt
    make -s html EDITION=student
    held
    grep -q '^tests/exercises/aim.c' held.txt
    lacks "a secret|over two lines|$solutions" held.txt
    [ "$(grep -c '' build/woven/chapters/02-crossing.nw)" -eq "$(grep -c '' chapters/02-crossing.nw)" ]
}
