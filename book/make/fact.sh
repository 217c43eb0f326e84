#!/bin/sh
# fact.sh TABLE KEY: prints a value of build/tables/book.tsv or course.tsv.
printf '%b\n' "$(awk -F'\t' -v key="$2" '$1 == key { print $2 }' "build/tables/$1.tsv")"
