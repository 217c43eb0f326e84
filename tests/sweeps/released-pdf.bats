#!/usr/bin/env bats
# The part of sweeps/released.bats that needs another whole PDF.
# needs: book
# seconds: 90
load ../suites/common
load ../suites/released

@test "the teachers' chapters are whole in the PDF" {
    make pdf
    run pdftotext book/workbook.pdf -
    said 'frames since letting go'
    said 'Our own chapters'
    said 'A spring to play with'
    said 'so a pendulum is nearly'
}

@test "programs that call every function of the installed library print the same" {
    make install PREFIX="$BATS_TEST_TMPDIR"
    read -ra flags < <(PKG_CONFIG_PATH=$BATS_TEST_TMPDIR/lib/pkgconfig pkg-config --cflags --libs swingbounce)
    games_print_the_same "${flags[@]}"
}
