#!/bin/sh
# alone.sh COMMAND: runs a shell command while no other goal runs in this folder.
set -u
# A handout's files all have the same old date, so make cannot tell that a newer handout was unpacked here.
start_afresh='{ [ ! -s .originals/shipped ] || cmp -s .originals/shipped build/shipped ||
    { rm -rf build/*/ build/tangled && cp .originals/shipped build/shipped; }; }'

# It runs a copy of the lock, since make clean may remove build/ until the lock is held.
lock=./.lock.$$.tmp
trap 'rm -f $lock' EXIT
# shellcheck disable=SC2086 # the compiler may be several words
{ { [ "$(find build/lock -newer book/make/lock.c)" ] && cp build/lock $lock; } 2>/dev/null ||
    ${HOST_CC:-${CC:-cc}} book/make/lock.c -o $lock; } &&
    $lock sh -c "mkdir -p build && mv $lock build/lock && $start_afresh && $1" && exit

# On a full disk, most tools say only that they could not write, and some give a misleading error.
df -Pk . | awk 'NR == 2 && $4 ~ /^[0-9]+$/ && $4 < 16384 {
    print "error: the disk that holds this folder is full (" $4 " KiB free); make room and try again" }' >&2
exit 1
