#!/bin/sh
# chapter.sh WORD: prints the chapter's file. WORD is its number, or its name with or without that.
# A chapter that was deleted counts too, so that it can be restored.
word=${1#chapters/} && word=${word%.nw}
{ cut -f1 build/tables/prose.tsv | uniq && (cd .originals && ls -d chapters/*.nw); } 2>/dev/null | WORD=$word awk '
    !/^chapters\/[0-9]/ { next }
    { stem = substr($0, 10, length($0) - 12); word = ENVIRON["WORD"] }
    word == stem || word == substr(stem, index(stem, "-") + 1) || (word ~ /^[0-9]+$/ && word + 0 == stem + 0) {
        print; found = 1; exit }
    END { exit !found }' || { echo "make: CHAPTER=$1 names no chapter" >&2 && exit 1; }
