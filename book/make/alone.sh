#!/bin/sh
# alone.sh COMMAND: runs a shell command while no other goal runs in this folder.
set -u
# A handout's files all have one old date, so make cannot tell that a newer one was unpacked here.
start_afresh='[ ! -s .originals/shipped ] || cmp -s .originals/shipped build/shipped ||
    { rm -rf build/*/ build/tangled && cp .originals/shipped build/shipped; }'

# shellcheck disable=SC2086 # the compiler may be several words
if [ -z "$(find build/lock -newer book/make/lock.c 2>/dev/null)" ]; then
    mkdir -p build && ${HOST_CC:-${CC:-cc}} book/make/lock.c -o build/lock.$$ && mv build/lock.$$ build/lock
fi && build/lock sh -c "$start_afresh && $1" && exit

# Most tools only say that they could not write, and some say something else.
df -Pk . | awk 'NR == 2 && $4 ~ /^[0-9]+$/ && $4 < 16384 {
    print "error: the disk that holds this folder is full (" $4 " KiB free); make room and try again" }' >&2
exit 1
