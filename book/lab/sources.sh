#!/bin/sh
# sources.sh LIBRARY RECORDS...: lists for embed.sh what the page needs of the book. It never names
# a solution.
set -eu
library=$1
shift
chapters=build/sources
if [ "$EDITION" = student ]; then
    chapters=build/lab/uncommented
    mkdir -p $chapters/chapters
    INTO=$chapters pandoc --from markdown --lua-filter book/lab/uncommented.lua </dev/null >/dev/null
fi
sed 1d build/tables/prose.tsv | cut -f1 | uniq | grep '^chapters/[0-9]' | sed "s|.*|$chapters/&	&|"
printf '%s\n' "$library"/*.[ch] | sed 's|.*/\(.*\)|&	library/\1|'
printf '%s\n' "$@" build/woven/listings.tsv build/tables/inputs.tsv build/tables/book.tsv
find build/c -name '*.[ch]' ! -path 'build/c/solutions/*'
sh book/classroom/read-files.sh | sed '/^figures\/.*\.[ch]$/d'
