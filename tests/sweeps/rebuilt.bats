#!/usr/bin/env bats
# Our own book has the same bytes when it is built again from nothing.
# needs: book
# seconds: 110
load ../suites/common
load ../suites/built-book

@test "a clean serial build, in another folder, time zone and locale" {
    enter_unbuilt_copy "$BATS_TEST_TMPDIR/物理 の 授業/work book"
    TZ=Asia/Tokyo LC_ALL=C make check book JOBS=1
    same_bytes_as "$ROOT"
}
