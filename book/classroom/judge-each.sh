#!/bin/bash
# Reads lines of NAME, FILE, SCRATCH and SEED, with tabs between them. For each it leaves the verdict on that
# answer in SCRATCH/verdict.tsv, and then prints a line. An answer that passes is also given fresh trials from
# the seed, whose outcome is left in SCRATCH/fresh.tsv.
set -u
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh
# shellcheck source=book/classroom/sandbox.sh
. book/classroom/sandbox.sh
while IFS=$'\t' read -r name file scratch seed; do
    trials=judge=$seed examine "$name" "$file" "$scratch" </dev/null >&2
    echo
done
