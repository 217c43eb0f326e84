#!/bin/sh
# run.sh PROGRAM RECORDS: runs a chapter's program, and locates it in the chapter if it is stopped.
set -u
program=$1 records=$2
trap 'rm -f "$records".$$.*' EXIT
trap 'exit 130' INT TERM

# A printf in a law runs a thousand times.
cut_short() {
    head -c 2000
    rest=$(wc -l)
    [ "$rest" -eq 0 ] || printf '\n[%s printed %d more lines]\n' "${program##*/}" "$rest"
}

# RUN is a command with arguments, such as an emulator.
# shellcheck disable=SC2086
{ ${RUN:-} "$program" "$records.$$.tmp" </dev/null 3>"$records.$$.trace" && : >"$records.$$.ended"; } | cut_short
[ -e "$records.$$.ended" ] && mv "$records.$$.tmp" "$records" && exit

{ read -r test_place && read -r cause; } <"$records.$$.trace" || exit 1
places=$(sh book/runtime/locate.sh "$program" chapters <"$records.$$.trace")
outermost=$(printf '%s\n' "$places" | tail -n 1)
{
    printf '%s: error: %s\n' "${outermost:-$test_place}" "$cause"
    printf '%s\n' "$places" | sed '$d; s/$/: note: it had got this far inside a call/' | head -n 4
} >&2
exit 1
