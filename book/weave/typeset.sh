#!/bin/sh
# build/pdf/workbook.tex to book/workbook.pdf, unless that is already its result.
set -eu
cd build/pdf
cmp -s workbook.tex typeset.tex && cmp -s workbook.pdf ../../book/workbook.pdf && exit
# The same bytes on any day.
export TZ=UTC SOURCE_DATE_EPOCH=0 FORCE_SOURCE_DATE=1 max_print_line=1000

# Each pass reads the last one's contents. Those of a run that was cut short cannot be trusted.
[ -f typeset.tex ] || rm -f workbook.aux workbook.toc
rm -f typeset.tex
state() { cat workbook.aux workbook.toc 2>/dev/null | cksum; }
for _ in 1 2 3 4; do
    before=$(state)
    if ! lualatex -interaction=batchmode -halt-on-error -no-shell-escape workbook.tex >/dev/null; then
        chapter=$(sed -n 's/^weaving //p' workbook.log | tail -n 1)
        echo "${chapter:-book/weave/preamble.tex}: error: LaTeX stopped; see build/pdf/workbook.log" >&2
        grep -A 3 '^!' workbook.log | head -n 8 >&2
        exit 1
    fi
    [ "$(state)" != "$before" ] || break
done

sed -n 's/^Missing character: There is no \([^ ]*\) .*/\1/p' workbook.log | sort -u | while read -r glyph; do
    place=$(cd ../.. && grep -rnF -- "$glyph" chapters | head -n 1 | cut -d: -f1,2)
    echo "${place:-book/workbook.pdf}: warning: no font of the PDF has $glyph" >&2
done
cp workbook.pdf whole.pdf
mv whole.pdf ../../book/workbook.pdf
cp workbook.tex typeset.tex
