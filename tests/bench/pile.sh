#!/bin/bash
# The pile of 1,000 balls beside the same pile in Chipmunk2D.
set -euo pipefail
program=build/bench-pile.$$
trap 'rm -f "$program"' EXIT
# shellcheck disable=SC2086 # CC may be several words
${CC:-gcc} -std=c11 -D_XOPEN_SOURCE=700 -O2 -ffp-contract=off -Itangled/lib tests/bench/pile.c -lchipmunk -lm -o "$program"
"$program"
