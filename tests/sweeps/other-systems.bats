#!/usr/bin/env bats
# The goals with the tools that macOS has.
# needs: fixture
# seconds: 25
# shellcheck disable=SC2154 # hide sets $bare
load ../suites/common
load ../suites/bare-path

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
