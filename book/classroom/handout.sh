#!/bin/sh
# Copies the sources but for the solutions, builds the student edition among them, and packs that.
set -eu
scratch=build/scratch-handout.$$
copy=$scratch/swing-and-bounce
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
sh book/make/copy-sources.sh "$copy"
cp book/classroom/first-steps.md "$copy/README.md"
# The tests left out are the ones that read or hold solutions.
(cd "$copy" && rm -rf .[a-z]* chapters/solutions* book/classroom/library tests/released \
    tests/suites/exercises.bats tests/suites/grade.bats tests/suites/handout.bats \
    tests/suites/released.bats tests/bench/classroom.sh)
cp -R tangled/lib "$copy/book/classroom/library"

echo 'Building the student edition...'
env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u EDITION "$MAKE" -C "$copy" check book >"$scratch/log" 2>&1 ||
    { cat "$scratch/log" >&2 && exit 1; }
rm -rf "$copy/build"
sh book/make/pack.sh "$copy" build/swing-and-bounce-students.tar.gz
