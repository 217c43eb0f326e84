#!/bin/sh
# Keeps the untweaked chapters in .originals/. A handout and an archive come with them, a checkout
# takes them from git, and any other copy from chapters that are known to be untweaked.
#     originals.sh        updates the originals that come from git
#     originals.sh keep   outside git, also saves each chapter that has no original yet, as it stands
set -u

if [ -e .git ]; then
    [ ! -e .originals/shipped ] && commit=$(git rev-parse -q --verify HEAD:./chapters 2>/dev/null) || exit 0
    [ "$commit" != "$(cat .originals/commit 2>/dev/null)" ] || exit 0
    rm -rf .originals && mkdir .originals && git archive HEAD ':(glob)chapters/*.nw' | tar -xf - -C .originals &&
        echo "$commit" >.originals/commit
elif [ "${1:-}" = keep ]; then
    sed 1d build/tables/chapters.tsv | cut -f1 | while IFS= read -r file; do
        [ -f ".originals/$file" ] || { mkdir -p .originals/chapters && cp "build/sources/$file" ".originals/$file"; }
    done
fi
exit 0
