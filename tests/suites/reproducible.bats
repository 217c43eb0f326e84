#!/usr/bin/env bats
# However and wherever the book is built, it has the same bytes.
# needs: fixture
# seconds: 65
load common
load built-book

@test "a clone of the archive, built serially in a folder with spaces and Japanese, changes no file of its own" {
    enter_whole_fixture
    make dist
    tar -xf build/paperboats-*.tar.gz -C ..
    cd ../paperboats-*
    commit_all
    clone="$BATS_TEST_TMPDIR/物理 の 授業/work book"
    git clone -q "file://$PWD" "$clone"
    cd "$clone"
    [ ! -e book/html ]
    ln -s "$ROOT/book/lab/node_modules" book/lab/
    # Packing the page's compiler is slow, and sweeps/rebuilt.bats does that again.
    mkdir -p book/html/lab
    cp "$FIXTURE"/book/html/lab/{compiler*,LICENSES.txt} book/html/lab
    TZ=Asia/Tokyo LC_ALL=C make check book JOBS=1
    same_bytes_as "$FIXTURE"
    rm book/lab/node_modules
    nothing "$(git status --porcelain 2>&1)"
}

@test "the drafts of a killed build are swept away" {
    enter_whole_fixture
    dead=4711
    touch "tangled/lib/vec2.h.$dead.tmp" "book/html/live.$dead.tmp" "book/html/katex/katex.min.js.$dead.tmp"
    make tangle
    same_bytes_as "$FIXTURE"
}

@test "goals that run at once, clean among them, give the same books" {
    enter_fixture
    rm -r figures/rendered book/html
    for goal in html try html clean html; do
        make $goal >/dev/null 3>&- &
        started+=($!)
    done
    for one in "${started[@]}"; do wait "$one"; done
    make html
    diff -r -x pdf.css -x workbook.pdf "$FIXTURE/book/html" book/html # the PDF was cleaned away
}

@test "a killed gnuplot is an error even after a tweak, and no failure is remembered" {
    enter_fixture
    replace chapters/02-crossing.nw "current = {30.0, 0.0}" "current = {90.0, 0.0}"
    mkdir bin
    printf '#!/bin/sh\necho "<svg"\nkill -KILL $$\n' >bin/gnuplot
    chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH run make html
    failed
    said "$(place_of chapters/02-crossing.nw '::: figure crossing'): error: gnuplot cannot draw crossing"
    # shellcheck disable=SC2016 # the script expands them
    printf '#!/bin/sh\ngrep -q "nothing to draw" "$2" && exec /usr/bin/gnuplot "$@"\nexit 1\n' >bin/gnuplot
    PATH=$PWD/bin:$PATH make html
    grep -qF 'nothing to draw' book/html/02-crossing.html
    make html
    lacks 'there is nothing to draw' book/html
}
