#!/bin/sh
# compile.sh KIT NAME: turns answers/NAME.nw, in a scratch folder, into the program ./answer.
# It reads nothing of the project but the kit, so that it can run in the sandbox.
# shellcheck disable=SC3045 # dash and bash both have these limits
set -eu
kit=$1 name=$2 file=answers/$2.nw
ulimit -t 10 && ulimit -f 65536
ulimit -v 1048576 2>&- || : # macOS has no such limit, and the sandbox has no /dev/null

NOWEB=$kit "$kit/tangler" "$file" "$name.c"
# shellcheck disable=SC2086 # CC may hold several words
exec $CC -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -pipe -Wall -Werror=return-type \
    -Werror=implicit-function-declaration -I"$kit" -I"$kit/lib" -include "$kit/$name.h" \
    "$name.c" "$kit/answer.a" -lm -o answer
