#!/bin/sh
# Lists what the chapters' programs and their exercises read: the data, the files that a chapter's
# code names, and the starter and the checker of each exercise that a chapter prints.
{
    printf '%s\n' tests/*.[ct]sv chapters/book.txt chapters/for-checkers.h
    grep '^chapters/[0-9]' build/tables/code.tsv | grep -oE '"(tests|figures|chapters)/[^"]*"' | tr -d '"' | grep -v solutions
    sed 1d build/tables/exercises.tsv | cut -f2 | awk '{ print "chapters/exercises/" $0 ".nw\ntests/exercises/" $0 ".c" }'
    [ ! -d tests/exercises ] || find tests/exercises -name '*.h'
} | while IFS= read -r file; do [ ! -f "$file" ] || echo "$file"; done
