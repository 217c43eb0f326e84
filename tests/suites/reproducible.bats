#!/usr/bin/env bats
# However and wherever the book is built, it has the same bytes.
load common

same_as_the_checkout() {
    diff -r "$ROOT/tangled" tangled
    diff -r "$ROOT/book/html" book/html
    cmp "$ROOT/book/workbook.pdf" book/workbook.pdf
}

@test "a clean serial build, in a folder with spaces and Japanese" {
    enter_unbuilt_copy "$BATS_TEST_TMPDIR/物理 の 授業/work book"
    TZ=Asia/Tokyo LC_ALL=C make check book JOBS=1
    same_as_the_checkout
}

@test "the drafts of a killed build are swept away" {
    enter_copy
    dead=$(sh -c 'echo $$')
    touch "tangled/lib/vec2.h.$dead.tmp" "book/html/live.$dead.tmp" "book/html/katex/katex.min.js.$dead.tmp"
    make tangle
    same_as_the_checkout
}

@test "a -j8 build that is killed again and again" {
    enter_unbuilt_copy
    rm -r tangled
    for seconds in 0.2 0.5 0.7 0.9 1.1 1.3 1.5 1.7 2 2.5 3 4 6; do
        setsid make -j8 book >/dev/null 2>&1 3>&- &
        sleep $seconds
        kill -KILL -- "-$!" 2>/dev/null || true
        wait $! || true
    done
    make -j8 book
    same_as_the_checkout
}
