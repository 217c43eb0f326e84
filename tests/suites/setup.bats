#!/usr/bin/env bats
# Missing tools, and make setup against a stand-in for apt-get.
# needs: fixture
# seconds: 28
load common

# Leaves on the PATH every program but those named.
hide() {
    mkdir "$BATS_TEST_TMPDIR/bin"
    ln -s /usr/bin/* "$BATS_TEST_TMPDIR/bin"
    (cd "$BATS_TEST_TMPDIR/bin" && rm -f apt-get sudo "$@")
    bare=$BATS_TEST_TMPDIR/bin
}

@test "check passes from clean with no pandoc, gnuplot or TeX" {
    enter_unbuilt_fixture
    hide pandoc gnuplot lualatex kpsewhich clang node
    PATH=$bare run make check
    succeeded
    said "5 of 5 article values"
    never_said warning
}

@test "a missing tool gives one line with the package and the command" {
    enter_fixture
    hide pandoc
    PATH=$bare run make html
    failed
    [ "${lines[0]}" = "make html needs pandoc, which is not installed; run: make setup html" ]
}

@test "setup installs only what its goals lack, before them, even under -j" {
    enter_fixture
    hide notangle pandoc
    # shellcheck disable=SC2016 # the script expands them
    printf '#!/bin/sh\necho "$*" >>apt.log\ncase $1 in install) ln -s /usr/bin/notangle "%s" ;; esac\n' "$bare" >"$bare/apt-get"
    printf '#!/bin/sh\nexec "$@"\n' >"$bare/sudo"
    chmod +x "$bare/apt-get" "$bare/sudo"
    PATH=$bare run make -j8 check setup
    succeeded
    grep -q '^install .*=300 noweb$' apt.log
    rm apt.log
    PATH=$bare make setup check
    [ ! -e apt.log ]
}

@test "without apt, setup says what to install" {
    enter_fixture
    hide notangle
    PATH=$bare run make setup check
    failed
    said "by hand: noweb"
}

# stand_in NAME SCRIPT: puts a program on the bare PATH.
stand_in() { rm -f "$bare/$1" && printf '#!/bin/sh\n%s\n' "$2" >"$bare/$1" && chmod +x "$bare/$1"; }

@test "a pandoc that is too old is refused by setup and by the goal, with what to install" {
    enter_fixture
    hide
    stand_in pandoc 'echo pandoc 2.9.2.1'
    for goals in "setup html" pdf; do
        # shellcheck disable=SC2086 # two goals
        PATH=$bare run make $goals
        failed
        said "needs pandoc 2.17 or later, and this is 2.9.2.1: install it from https://pandoc.org"
    done
    PATH=$bare make check
}

@test "a package that the system lacks does not stop the others" {
    enter_fixture
    hide notangle esbuild
    stand_in sudo 'exec "$@"'
    stand_in apt-get "case \$* in *esbuild*) exit 100 ;; *noweb) ln -s /usr/bin/notangle '$bare' ;; esac"
    PATH=$bare run make setup html
    succeeded
    said "warning: apt could not install esbuild"
    said "The figures will not move"
}

@test "with Homebrew, setup prints its command, and its CUnit is found" {
    enter_fixture
    hide notangle pandoc
    stand_in brew "echo '$BATS_TEST_TMPDIR/brew'"
    PATH=$bare run make setup html
    failed
    said "brew install noweb pandoc"
    ln -s /usr/bin/notangle "$bare"
    mkdir -p "$BATS_TEST_TMPDIR"/brew/opt/cunit/{lib,include/CUnit}
    echo '#include_next <CUnit/Basic.h>' >"$BATS_TEST_TMPDIR/brew/opt/cunit/include/CUnit/Basic.h"
    cp "$(cc -print-file-name=libcunit.so)" "$BATS_TEST_TMPDIR/brew/opt/cunit/lib"
    PATH=$bare run make check CPPFLAGS=-H LDFLAGS=-Wl,--trace CFLAGS=-O0
    succeeded
    said brew/opt/cunit/include/CUnit/Basic.h
    said brew/opt/cunit/lib/libcunit.so
}

@test "with BSD's tar and ar, an old make, and only POSIX's socket flags, the goals still work" {
    enter_whole_fixture
    hide
    ln -sf /usr/bin/bsdtar "$bare/tar"
    ln -sf /usr/bin/make "$bare/gmake"
    stand_in make 'echo "this make is 3.81" >&2; exit 2'
    # shellcheck disable=SC2016 # the script expands it
    stand_in ar 'case $1 in *D*) exit 1 ;; esac; exec /usr/bin/ar "$@"'
    # TeX is slow, and has no part in this.
    stand_in lualatex "for ending in pdf idx log; do cp '$FIXTURE'/build/pdf/workbook.\$ending .; done"
    mkdir -p strict/sys
    printf '#include_next <sys/socket.h>\n#undef MSG_DONTWAIT\n#define MSG_DONTWAIT hidden\n' >strict/sys/socket.h
    rm -rf build/classroom
    C_INCLUDE_PATH=$PWD/strict PATH=$bare MAKE=gmake run make hint dist handout install PREFIX="$PWD/installed"
    succeeded
    tar -tzf build/paperboats-*.tar.gz | grep -q '^paperboats-[0-9.]*/book/workbook.pdf$'
    tar -tzf build/paper-boats-students.tar.gz | grep -q '^paper-boats/README.md$'
}

@test "a make that is too old is refused in one line" {
    run make -C "$FIXTURE" --no-print-directory MAKE_VERSION=3.81 check
    failed
    [ "${#lines[@]}" -eq 1 ]
    said "GNU make 4.0 or later is needed"
}
