#!/bin/bash
# judge-one.sh NAME FILE SCRATCH SEED: leaves the verdict on somebody else's answer in SCRATCH/verdict.tsv.
# One that passes is then given fresh trials from that seed, whose outcome is left in SCRATCH/judged.tsv.
set -u
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh
# shellcheck source=book/classroom/sandbox.sh
. book/classroom/sandbox.sh
examine "$1" "$2" "$3" && trials=judge=$4 carry_out judge "$1" "$2" "$3"
