#!/bin/sh
# copy-sources.sh FOLDER: copies the project there, without what was built or what an editor left.
set -eu
mkdir -p "$1"
for top in .ci .devcontainer .github .gitignore .gitattributes .clang-* .luacheckrc .stylua.toml \
    Makefile README.md chapters tangled tests figures book; do
    [ ! -e "$top" ] || find "$top" \( -name node_modules -o -path book/html -o -path book/workbook.pdf \
        -o -path figures/rendered -o -name '*~' -o -name '*.tmp' -o \( -name '*.bak' ! -path 'tests/released/*' \) -o -name '.*.sw?' \
        -o -name '*#*' -o -name .DS_Store \) -prune -o ! -type d -print
done | tar -chf "$1.tar" -T -
tar -xf "$1.tar" -C "$1"
rm "$1.tar"
