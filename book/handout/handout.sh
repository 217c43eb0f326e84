#!/bin/sh
# Copies the students' files to a scratch folder, builds the student edition there, and packs the folder.
set -eu
scratch=$PWD/build/scratch-handout.$$
folder=$(sh book/make/fact.sh course folder)
copy=$scratch/$folder
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
mkdir -p "$copy/chapters" "$copy/.originals"

belongs() {
    ls Makefile chapters/README.md figures/README.md figures/*.[ch] figures/*.gp
    find book/make book/tangle book/course book/runtime book/sketch book/verdict book/weave book/page book/live book/classroom \
        book/questions book/handout book/lab book/lab/engine book/lab/page book/lab/marking book/lab/marking/desk book/lab/marking/terminal \
        book/lab/wasm book/lab/wasm/CUnit -maxdepth 1 -type f ! -name '.*' |
        grep -E '\.([ch]|mk|sh|lua|js|json|css|html|tex|txt|yaml|awk)$'
    echo book/handout/first-steps.md
    sh book/classroom/read-files.sh
}
belongs | sort -u | while IFS= read -r file; do [ ! -f "$file" ] || echo "$file"; done | tar -chf "$scratch/files.tar" -T -
tar -xf "$scratch/files.tar" -C "$copy"
INTO=$copy EDITION=student pandoc --from markdown --lua-filter book/handout/students-files.lua </dev/null >/dev/null
mkdir "$copy/.originals/chapters"
cp "$copy"/chapters/*.nw "$copy/.originals/chapters"
(cd "$copy" && find . -type f -exec cksum {} + | sort | cksum) >"$scratch/shipped"
mv "$scratch/shipped" "$copy/.originals"

# The compiler and the editor come ready made, so that no student has to fetch them.
[ ! -s book/html/lab.js ] || { mkdir "$copy/book/html" && cp -R book/html/lab "$copy/book/html" && rm "$copy/book/html/lab/sources.js"; }

echo 'Building the student edition...'
env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u EDITION "$MAKE" -C "$copy" check book >"$scratch/log" 2>&1 ||
    { cat "$scratch/log" >&2 && exit 1; }
cp -R "$copy/tangled/lib" "$copy/book/classroom/library"
rm -rf "$copy/build" "$copy/figures/rendered"
sh book/make/pack.sh "$copy" "build/$folder-students.zip"
sh book/make/pack.sh "$copy" "build/$folder-students.tar.gz"
