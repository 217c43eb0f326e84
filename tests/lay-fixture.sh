#!/bin/sh
# lay-fixture.sh FOLDER: makes it a project of today's machinery and the fixture's chapters. Only what
# changed is copied, so that make rebuilds no more there than it would here.
set -eu
export LC_ALL=C
folder=$1 fresh=$1.fresh
rm -rf "$fresh"
sh book/make/copy-sources.sh "$fresh"

# Of our own folders, only the guides and the code that draws any figure belong to the machinery.
rm -r "$fresh/tangled" "$fresh/tests"
find "$fresh/chapters" -type f ! -name README.md -exec rm {} +
find "$fresh/figures" -type f ! -name README.md ! -name '*.[ch]' ! -name scene.gp ! -name sketch.gp ! -name style.gp -exec rm {} +
cp -R tests/fixture/. "$fresh"

mkdir -p "$folder/book/html/lab"
touch "$folder.list"
(cd "$fresh" && find . -type f | sort) >"$fresh.list"
comm -23 "$folder.list" "$fresh.list" | while IFS= read -r file; do rm -f "$folder/$file"; done
while IFS= read -r file; do
    cmp -s "$fresh/$file" "$folder/$file" || { mkdir -p "$folder/${file%/*}" && cp "$fresh/$file" "$folder/$file"; }
done <"$fresh.list"
mv "$fresh.list" "$folder.list"
rm -rf "$fresh" "$folder/.originals" # an edit of the fixture is no tweak

# The page's compiler is the same in every book, and takes long to pack.
ln -sfn "$PWD/book/lab/node_modules" "$folder/book/lab/node_modules"
if ! cmp -s book/html/lab/compiler.sum "$folder/book/html/lab/compiler.sum"; then
    rm -f "$folder"/book/html/lab/compiler*
    cp book/html/lab/compiler* book/html/lab/LICENSES.txt "$folder/book/html/lab"
fi
