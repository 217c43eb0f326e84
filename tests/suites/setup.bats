#!/usr/bin/env bats
# Missing tools, and make setup against a stand-in for apt-get.
# needs: fixture
# seconds: 17
# shellcheck disable=SC2154 # hide sets $bare
load common
load bare-path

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

@test "a make that is too old is refused in one line" {
    run make -C "$FIXTURE" --no-print-directory MAKE_VERSION=3.81 check
    failed
    [ "${#lines[@]}" -eq 1 ]
    said "GNU make 4.0 or later is needed"
}
