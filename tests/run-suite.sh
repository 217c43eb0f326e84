#!/usr/bin/env bash
# run-suite.sh SUITE REPORT: runs a bats file and prints each result as it comes. REPORT gets the same
# as TAP, and then the line `# time CLOCK USER SYSTEM`, in seconds.
set -u
suite=$1 report=$2
name=$(basename "$suite" .bats)
unset MAKEFLAGS MFLAGS MAKELEVEL EDITION SUITES
mkdir -p "${report%/*}"

results() {
    bats --tap --timing "$suite" </dev/null 2>&1 | tee "$report"
    [ "${PIPESTATUS[0]}" -eq 0 ] || grep -q '^not ok' "$report" ||
        echo 'not ok the suite did not finish' | tee -a "$report"
}

show() {
    while IFS= read -r line; do
        [[ $line == 1..* ]] || printf '%s: %s\n' "$name" "$line"
    done
}

TIMEFORMAT='# time %0R %1U %1S'
{ time results | show; } 2>>"$report"
echo "$name: finished in $SECONDS s"
