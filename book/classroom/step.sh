#!/bin/sh
# step.sh KIT STEP NAME FILE: carries out a step of examine.c, in the answer's scratch folder. It
# reads nothing of the project but the kit, so that it can run in the sandbox.
# shellcheck disable=SC3045 # dash and bash both have these limits
set -u
kit=$1 step=$2 name=$3 file=$4
ulimit -t 10 && ulimit -f 65536
ulimit -v 1048576 2>&- || : # macOS has no such limit, and the sandbox has no /dev/null

# Only strict C11 is accepted, so that gcc and clang agree. The warnings that answer-flags.txt turns off are
# about code that is valid C11.
# shellcheck disable=SC2086 # these hold several words
compile() {
    read -r flags <"$kit/flags"
    $CC -gdwarf-4 -pipe $flags -I"$kit/lib" -include "$kit/prelude.h" "$@" answer.c "$kit/serve.o" "$kit/library.a" -lm -o answer
}

case $step in
prepare) NOWEB=$kit "$kit/prepare" answer "$file" "$name" "$kit" ;;
strict) compile ;;
lenient) compile -include "$kit/$name.h" ;;
locate) [ ! -s trace ] || sh "$kit/locate.sh" ./answer answers <trace ;;
esac
