#!/bin/sh
# What the reader has changed in the chapters. The untouched ones are kept in .originals/: a handout
# and an archive come with them, a checkout takes them from git, and any other copy from a chapter
# that is known to be untweaked.
#     tweaks.sh show         the changed lines, old and new
#     tweaks.sh lines FILE   the numbers of that chapter's changed lines
#     tweaks.sh reset        restores the chapters that CHAPTER= names
#     tweaks.sh keep         takes each chapter that has no original yet as it stands
set -u
export LC_ALL=C

if [ -e .git ] && [ ! -e .originals/shipped ] && commit=$(git rev-parse -q --verify HEAD:./chapters 2>/dev/null) &&
    [ "$commit" != "$(cat .originals/commit 2>/dev/null)" ]; then
    rm -rf .originals && mkdir .originals && git archive HEAD ':(glob)chapters/*.nw' | tar -xf - -C .originals &&
        echo "$commit" >.originals/commit
fi

# The tangler's copy has lost the line ends and spaces that an editor may have changed.
changes() { [ ! -f ".originals/$1" ] || diff -b ".originals/$1" "build/sources/$1"; }
chapters() { cut -f1 build/tables/prose.tsv | uniq | grep '^chapters/[0-9]'; }

case $1 in
keep)
    [ -e .git ] || chapters | while IFS= read -r file; do
        [ -f ".originals/$file" ] || { mkdir -p .originals/chapters && cp "build/sources/$file" ".originals/$file"; }
    done ;;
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
    set -f
    for word in $CHOSEN_CHAPTER; do
        file=$(sh book/make/chapter.sh "$word") || exit
        [ -f ".originals/$file" ] || {
            echo "make reset: no untweaked $file is known here. Take one from a fresh copy of the workbook." >&2
            exit 1
        }
        ! cmp -s ".originals/$file" "$file" || { echo "$file has no tweak to undo." && continue; }
        [ ! -e "$file" ] || sh book/make/back-up.sh "$file" || exit
        cat ".originals/$file" >"$file" && echo "$file is as it was." || exit
    done
    build/tangler >/dev/null 2>&1 || : ;; # so that answers are built with the restored library
esac
