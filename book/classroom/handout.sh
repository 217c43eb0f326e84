#!/bin/sh
# Copies the sources but for the solutions, builds the student edition among them, and packs that.
set -eu
name=swing-and-bounce
archive=build/$name-students.tar.gz
scratch=build/scratch-handout.$$
copy=$scratch/$name
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
mkdir -p "$copy"

# The three suites and the benchmark left out are the ones that read the solutions.
tar -cf "$scratch/sources.tar" --exclude='chapters/solutions*' --exclude=book/html \
    --exclude=book/workbook.pdf --exclude=figures/rendered --exclude=node_modules \
    --exclude='*~' --exclude='*.tmp' --exclude='*.bak' --exclude='.*.sw?' --exclude='#*#' \
    --exclude=exercises.bats --exclude=grade.bats --exclude=handout.bats --exclude=bench/classroom.sh \
    Makefile book chapters figures tangled tests
tar -xf "$scratch/sources.tar" -C "$copy"
cp book/classroom/first-steps.md "$copy/README.md"
rm -rf "$copy/book/classroom/library"
cp -R tangled/lib "$copy/book/classroom/library"

echo 'Building the student edition...'
env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u EDITION make -C "$copy" check book >"$scratch/log" 2>&1 ||
    { cat "$scratch/log" >&2 && exit 1; }
rm -rf "$copy/build"

# The same sources give the same bytes.
tar -cf "$scratch/handout.tar" -C "$scratch" --sort=name --owner=0 --group=0 --numeric-owner \
    --mode=u+rw,go=rX --mtime=2000-01-01Z $name
gzip -n "$scratch/handout.tar"
mv "$scratch/handout.tar.gz" $archive
echo $archive
