#!/bin/sh
# What the reader has changed in the chapters, against their copies in .originals/.
#     tweaks.sh show         the changed lines, old and new
#     tweaks.sh lines FILE   the numbers of that chapter's changed lines
#     tweaks.sh reset        restores the chapters that CHAPTER= names
set -u
export LC_ALL=C
sh book/tangle/originals.sh

# The tangler's copy has lost the line ends and spaces that an editor may have changed.
changes() { [ ! -f ".originals/$1" ] || diff -b ".originals/$1" "build/sources/$1"; }
chapters() { sed 1d build/tables/chapters.tsv | cut -f1; }

case $1 in
lines)
    changes "$2" | sed -n 's/^[0-9,]*[ac]\([0-9]*\).*/\1/p' ;;
show)
    chapters | while IFS= read -r file; do echo "= $file" && changes "$file"; done | awk -v most="${ALL:+9999}" '
        /^= / { file = substr($0, 3) }
        /^[0-9]/ { line = $0; sub(/.*[acd]/, "", line); line += 0; place = file ":" line ": changed" }
        /^[<>] *$/ || !/^[<>]/ { next }
        rows >= (most ? most : 6) { hidden++; next }
        { if (place) { print place; rows++ }; place = ""; text = substr($0, 3); sub(/^ */, "", text)
          print "    " (/^</ ? "was  " : "now  ") text; rows++ }
        END { if (hidden) print "    and " hidden " more lines, old and new" }' ;;
reset)
    [ -z "${CHOSEN_NAME:-}" ] || { echo 'make reset: give CHAPTER= or NAME=, not both' >&2 && exit 1; }
    files=$(build/course "$CHOSEN_CHAPTER") || exit
    printf '%s\n' "$files" | while IFS= read -r file; do
        [ -f ".originals/$file" ] || {
            echo "make reset: no untweaked $file is known here. Take one from a fresh copy of the workbook." >&2
            exit 1
        }
        ! cmp -s ".originals/$file" "$file" || { echo "$file has no tweak to undo." && continue; }
        [ ! -e "$file" ] || sh book/make/back-up.sh "$file" || exit
        cat ".originals/$file" >"$file" && echo "$file is as it was." || exit
    done || exit
    build/tangler >/dev/null 2>&1 || : ;; # so that answers are built with the restored library
esac
