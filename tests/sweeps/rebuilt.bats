#!/usr/bin/env bats
# Our own book has the same bytes when it is built again from nothing.
# needs: book
# seconds: 150
load ../suites/common
load ../suites/built-book

@test "a clone, built serially in another folder, time zone and locale, changes no file of its own" {
    enter_unbuilt_copy
    rm book/lab/node_modules
    commit_all
    clone="$BATS_TEST_TMPDIR/物理 の 授業/work book"
    git clone -q "file://$PWD" "$clone"
    cd "$clone"
    [ ! -e book/html ]
    ln -s "$ROOT/book/lab/node_modules" book/lab/
    TZ=Asia/Tokyo LC_ALL=C make check book JOBS=1
    same_bytes_as "$ROOT"
    rm book/lab/node_modules
    nothing "$(git status --porcelain 2>&1)"
}
