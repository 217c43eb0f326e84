#!/bin/sh
# Lists what the chapters' programs and their exercises read: the data, the files that a chapter's
# code names, and the starter and the checker of each exercise of the course.
{
    printf '%s\n' tests/*.[ct]sv chapters/book.txt chapters/for-checkers.h
    grep '^chapters/[0-9]' build/tables/code.tsv | grep -oE '"(tests|figures|chapters)/[^"]*"' | tr -d '"' | grep -v solutions
    awk -F'\t' '$4 == "yes" { print "chapters/exercises/" $2 ".nw\ntests/exercises/" $2 ".c" }' build/tables/course-exercises.tsv
    [ ! -d tests/exercises ] || find tests/exercises -name '*.h'
} | while IFS= read -r file; do [ ! -f "$file" ] || echo "$file"; done
