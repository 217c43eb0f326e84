#!/bin/sh
# Chapters in; tangled/ and build/c/ out. It runs for every goal and rewrites only what changed,
# so what make rebuilds follows from the chapters' content, never from their dates.
set -eu
export LC_ALL=C
nw=$PWD/build/nw
PATH=$PATH:$(sed -n 's/^LIB=//p' "$(command -v notangle)")
work=build/tangle.$$
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

# An output is written as NAME.PID.tmp and then renamed. A killed build leaves that draft behind.
find tangled book/html -name '*.[0-9]*.tmp' 2>/dev/null | while read -r draft; do
    writer=${draft%.tmp}
    kill -0 "${writer##*.}" 2>/dev/null || rm -f "$draft"
done

"$nw" copy-sources "$work"
(
    cd "$work"
    markup -t chapters/*.nw >book.markup
    : >exercises.markup
    for folder in exercises solutions; do
        [ ! -d chapters/$folder ] || markup -t chapters/$folder/*.nw >>exercises.markup
    done
    # The filter writes to a file because notangle would hide its failure in a pipe.
    "$nw" filter plain book.markup >plain.markup
    "$nw" filter lines book.markup >lines.markup
    notangle -markup cat plain.markup >plain
    nt -t -L'#line %L "%F"%N' <lines.markup >lines
)
"$nw" unpack-guarded "$work/plain" tangled
"$nw" unpack "$work/lines" build/c

printf '%s\n' "$COMPILE_SETTINGS" >"$work/settings"
cksum tests/*.[ct]sv >"$work/data.sum"
for file in book.markup exercises.markup settings data.sum; do
    cmp -s "$work/$file" "build/$file" || mv "$work/$file" "build/$file"
done
