#!/bin/sh
# gift.sh SKETCH MODULE: writes the sketch's page beside it. The lab's sketchbook makes the same.
set -eu
page=${1%.c}.html name=${1##*/}
pack() { gzip -9n | base64 | tr -d '\n'; }
[ ! -e "$page" ] || grep -q '<meta name="generator" content="sketchbook">' "$page" || sh book/make/back-up.sh "$page"
{
    cat build/live/gift.html
    printf '<script>playSketch(["%s","%s","%s"])</script>\n' "$(printf %s "${name%.c}" | pack)" "$(pack <"$1")" "$(pack <"$2")"
} >build/live/page.html
cp build/live/page.html "$page"
printf '%s\n' "$page"
