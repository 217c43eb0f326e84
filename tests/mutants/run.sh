#!/usr/bin/env bash
# Makes each mutant of list.awk in a scratch copy, and fails unless `make check` would catch it or
# equivalent.txt explains it. SAMPLE=N tries a seeded choice of N; ONLY=REGEX filters them.
# PATIENCE=S is how long a mutant may run before it is said never to end.
set -euo pipefail
unset MAKEFLAGS MFLAGS MAKELEVEL
# A mutant that reads a variable with no value must not pass by luck. This needs gcc 12, or clang.
export CFLAGS='-O0 -ftrivial-auto-var-init=pattern'
make() { command "${MAKE:-make}" "$@"; }
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
scratch=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; rm -rf "$scratch"' EXIT

awk -f tests/mutants/list.awk build/tables/{prose,marks,formulas,code}.tsv | grep -E -- "${ONLY:-.}" |
    awk 'BEGIN { state = 53 } { state = state * 16807 % 2147483647; print state "\t" $0 }' |
    sort -n | cut -f2- | sed -n "1,${SAMPLE:-\$}p" >"$scratch/chosen"
total=$(wc -l <"$scratch/chosen")

sh book/make/copy-sources.sh "$scratch/0"
make -C "$scratch/0" check >"$scratch/log" 2>&1 || { cat "$scratch/log"; echo "make check must pass first"; exit 1; }

# Most mutants fall to their own chapter, which is far quicker to build than all of them. A timeout
# may be the machine's doing, so it is tried again with ten times as long, and never counts as caught.
run_program() {
    local status=0
    TIME_LIMIT=2 "$1" >log 2>&1 3>&1 || status=$?
    [ $status -ne 124 ] || { status=0 && TIME_LIMIT=${PATIENCE:-20} "$1" >log 2>&1 3>&1 || status=$?; }
    case $status in 0) ;; 124) echo endless ;; *) echo caught ;; esac
}

# A changed formula may be one that readers could differ over. make check then warns, and does not fail.
leaves_unchecked() { "$1" records >log 2>&1 && grep -q $'^formula\tunchecked' records; }

judge_solution() {
    local records=build/classroom/solutions/$1.records
    make JOBS=1 "$records" >log 2>&1 || { echo invalid && return; }
    case $(tail -n 1 "$records" | cut -f2,8) in ok*) echo survived ;; *'does not compile'*) echo invalid ;; *) echo caught ;; esac
}

verdict() {
    local kind=$1 own=${2#chapters/} program result
    own=${own%.nw}
    [ "$kind" != solution ] || { judge_solution "${own#solutions/}" && return; }
    for program in "build/run/${own%%-*}"-formulas "build/run/$own" "build/run/${own%%-*}"-*.records build/run/*.records; do
        program=${program%.records}
        [ -e "$program" ] || continue
        make JOBS=1 "$program" >log 2>&1 || { echo invalid && return; }
        result=$(run_program "$program")
        [[ $result || $kind != formula ]] || ! leaves_unchecked "$program" || result=warned
        [ -z "$result" ] || { echo "$result" && return; }
    done
    if make check JOBS=1 TIME_LIMIT=60 >log 2>&1; then echo survived; else echo caught; fi
}

work() {
    cd "$scratch/$1"
    while IFS=$'\t' read -r kind file line _ && IFS= read -r text; do
        cp "$file" saved
        text=$text awk -v line="$line" '{ print NR == line ? ENVIRON["text"] : $0 }' saved >"$file"
        printf '%s\t%s\t%s:%s\t%s\n' "$(verdict "$kind" "$file" </dev/null)" "$kind" "$file" "$line" "$text" >>../results
        cp saved "$file"
        done_count=$(wc -l <../results)
        [ $((done_count % 50)) -ne 0 ] || echo "$done_count of $total tried"
    done < <(awk -F'\t' -v jobs="$jobs" -v job="$1" 'NR % jobs == job { print; print $4 }' ../chosen)
}

echo "Trying $total mutants"
for ((job = 1; job < jobs; job++)); do cp -a "$scratch/0" "$scratch/$job"; done
for ((job = 0; job < jobs; job++)); do work $job & done
wait

sort -t$'\t' -k3,3V "$scratch/results" | awk -F'\t' -v total="$total" -v whole="$([ -z "${SAMPLE:-}${ONLY:-}" ] && echo 1)" '
    NR == FNR { if ($0 ~ /^    /) listed[substr($0, 5)] = FNR; next }
    { text = $4; sub(/^ +/, "", text); seen++ }
    $1 == "survived" && $2 != "value" && text in listed { $1 = "equivalent"; needed[text] }
    $1 == "survived" { print $3 ": error: make check passes with: " text; faults++ }
    $1 == "invalid" { print $3 ": note: does not compile, so not counted: " text; next }
    $1 == "endless" { print $3 ": note: never ends, so make check stops it: " text }
    $1 == "warned" { print $3 ": note: gets no verdict, and make check warns of it: " text }
    { count[$2, $1]++; tried[$2]++ }
    END {
        for (text in listed) if (whole && !(text in needed)) {
            print "tests/mutants/equivalent.txt:" listed[text] ": error: no such mutant survives"; faults++
        }
        printf "values: %d of %d caught\n", count["value", "caught"], tried["value"]
        split("code formula solution", kinds, " ")
        for (i = 1; i <= 3; i++)
            printf "%s: %d of %d caught, %d never end, %d equivalent, %d survived\n", (kind = kinds[i]) (i > 1 ? "s" : ""),
                count[kind, "caught"], tried[kind], count[kind, "endless"], count[kind, "equivalent"], count[kind, "survived"]
        printf "%d formulas were left unchecked, with a warning\n", count["formula", "warned"]
        exit faults || seen != total
    }' tests/mutants/equivalent.txt -
