#!/bin/sh
# sources.sh LIBRARY RECORDS...: lists for embed.sh what the page needs of the book. It never names
# a solution.
set -eu
library=$1
shift
sed 1d build/tables/chapters.tsv | cut -f1 | while IFS= read -r file; do
    [ ! -f "build/woven/$file" ] || printf 'build/woven/%s\t%s\n' "$file" "$file"
done
printf '%s\n' "$library"/*.[ch] | sed 's|.*/\(.*\)|&	library/\1|'
printf '%s\n' "$@" | grep -v '^build/run/sketch-' || :
printf '%s\n' build/woven/listings.tsv build/woven/figures.tsv build/tables/inputs.tsv build/tables/book.tsv build/results/cells.tsv
find build/c -name '*.[ch]' ! -path 'build/c/solutions/*' ! -path 'build/c/questions/*'
printf '%s\n' build/tables/course-exercises.tsv build/questions/goals.records
if [ "$EDITION" = full ]; then # for marking
    node book/lab/marking/terminal/solutions.js >build/lab/solutions.json
    printf '%s\n' build/lab/solutions.json build/tables/points.tsv
fi
sh book/classroom/read-files.sh | sed '/^figures\/.*\.[ch]$/d'
