#!/usr/bin/env bats
# Missing tools, and make setup against a stand-in for apt-get.
load common

# Leaves on the PATH every program but those named.
hide() {
    mkdir "$BATS_TEST_TMPDIR/bin"
    ln -s /usr/bin/* "$BATS_TEST_TMPDIR/bin"
    (cd "$BATS_TEST_TMPDIR/bin" && rm -f apt-get sudo "$@")
    bare=$BATS_TEST_TMPDIR/bin
}

@test "check passes from clean with no pandoc, gnuplot or TeX" {
    enter_unbuilt_copy
    hide pandoc gnuplot lualatex kpsewhich clang node
    PATH=$bare run make check
    succeeded
    said "53 of 53 article values"
    never_said warning
}

@test "a missing tool gives one line with the package and the command" {
    enter_copy
    hide pandoc
    PATH=$bare run make html
    failed
    [ "${lines[0]}" = "make html needs pandoc, which is not installed; run: make setup html" ]
}

@test "setup installs only what its goals lack, before them, even under -j" {
    enter_copy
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
    enter_copy
    hide notangle
    PATH=$bare run make setup check
    failed
    said "by hand: noweb"
}

@test "a make that is too old is refused in one line" {
    run make -C "$ROOT" --no-print-directory MAKE_VERSION=3.81 check
    failed
    [ "${#lines[@]}" -eq 1 ]
    said "GNU make 4.0 or later is needed"
}
