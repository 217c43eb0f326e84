#!/usr/bin/env bats
# The archive, and an installed library.
# needs: fixture
# seconds: 16
load ../suites/common

@test "the archive holds the books, and checks and builds elsewhere" {
    enter_whole_fixture
    make dist
    mkdir ../elsewhere
    tar -xf build/paperboats-*.tar.gz -C ../elsewhere
    cd ../elsewhere/paperboats-*
    [ "$(printf '%s\n' * | LC_ALL=C sort | xargs)" = "Makefile README.md book chapters figures tangled tests" ]
    cmp "$FIXTURE/book/workbook.pdf" book/workbook.pdf
    [ -s book/html/index.html ]
    commit_all
    rm book/html/*.html
    make check html
    nothing "$(git status --porcelain 2>&1)"
    diff -rq -x workbook.pdf -x pdf.css "$FIXTURE/book/html" book/html
}

@test "dist refuses a book that does not check" {
    enter_whole_fixture
    replace chapters/02-crossing.nw "about 53.13" "about 53.14"
    run make dist
    failed
    said "$(place_of chapters/02-crossing.nw "about 53.14"): error: the value is not the one written"
    [ -z "$(find build -name '*.tar.gz')" ]
}

@test "an outside program builds with the installed library, as C and as C++, and uninstall removes it" {
    enter_whole_fixture
    stage=$BATS_TEST_TMPDIR/stage
    make install DESTDIR="$stage" PREFIX=/opt/physics
    { (cd tangled/lib && printf '#include <%s>\n' *.h) && cat; } >outside.c <<'END'
#include <stdio.h>
int main(void) { return printf("%g\n", boat_step(boat_preset(), vec2_of(2, 0)).position.x) < 0; }
END
    export PKG_CONFIG_SYSROOT_DIR=$stage PKG_CONFIG_PATH=$stage/opt/physics/lib/pkgconfig
    [ "$(pkg-config --modversion paperboats)" = 0.3.0 ]
    read -ra flags < <(pkg-config --cflags --libs paperboats)
    [[ ${flags[*]} == *-ffp-contract=off* ]]
    for compiler in "gcc -std=c11" "g++ -std=c++11 -x c++"; do
        $compiler -O2 -Wall -Wextra -Wpedantic -Werror outside.c "${flags[@]}" -o outside
        [ "$(./outside)" = 100.5 ]
    done
    [ "$("$stage/opt/physics/bin/paperboats-sail" 2)" = 101.375,294.75 ]
    ls "$stage"/opt/physics/share/doc/paperboats/{workbook.pdf,html/index.html}
    touch "$stage/opt/physics/bin/other"
    make uninstall DESTDIR="$stage" PREFIX=/opt/physics
    [ "$(find "$stage" -type f)" = "$stage/opt/physics/bin/other" ]
}
