#!/bin/bash
# Our projections beside Chipmunk2D's cpvproject, and beside memcpy once the cache is no help.
# With RECORD=yes the run also replaces tests/timings.csv, which chapter 10 prints.
set -euo pipefail
export LC_ALL=C
work=build/bench-projection.$$
mkdir -p "$work"
trap 'rm -rf "$work"' EXIT
compiler=${CC:-gcc}

# trial NAME FLAGS COUNT ROUNDS YARDSTICK FORM...
trial() {
    local name=$1 flags=$2
    shift 2
    # shellcheck disable=SC2086 # both may be several words
    $compiler -std=c11 -D_XOPEN_SOURCE=700 $flags -ffp-contract=off -Itangled/lib \
        tests/bench/projection.c tangled/lib/vec2_batch.c -lm -o "$work/projection"
    echo "$1 projections at $flags; time as a ratio to $3 (middle half of $2 rounds)"
    "$work/projection" "$@" | sed "s/^/$name,/" | tee -a "$work/rows" |
        awk -F, '{ printf "  %-17s %6.2f ns  %5.2f  (%.2f to %.2f)\n", $2, $4, $5, $6, $7 }'
}

forms=(Chipmunk2D 'Chipmunk2D split' 'normalize first' bare checked 'portable batch' batch)
trial cache -O2 512 301 "${forms[@]}" 'spoilt batch' clock
trial native '-O3 -march=native' 512 301 "${forms[@]}"
trial memory -O2 8000000 21 memcpy Chipmunk2D checked batch

if [ "${RECORD:-}" = yes ]; then
    processor=$(sed -n '/^model name/{s/.*: //p;q;}' /proc/cpuinfo 2>/dev/null || true)
    about=$(printf '%s\n' "${processor:+$processor }$(uname -sm)" "$($compiler --version | sed -n 1p)" \
        'make bench BENCHES=projection RECORD=yes' | tr -d ',|`' | paste -sd, -)
    {
        echo trial,form,bytes,ns,ratio,low,high,machine,compiler,command
        while read -r row; do echo "$row,$about"; done <"$work/rows"
    } >"$work/timings.csv"
    mv "$work/timings.csv" tests/timings.csv
    echo 'recorded in tests/timings.csv'
fi
