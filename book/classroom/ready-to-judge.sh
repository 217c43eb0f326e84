#!/bin/bash
# ready-to-judge.sh SCRATCH NAME...: fails, and says why, if the sandbox or these exercises' own files do not work.
set -u
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh
# shellcheck source=book/classroom/sandbox.sh
. book/classroom/sandbox.sh
scratch=$1
shift

if [ "${CHOSEN_SANDBOX:-}" != off ] && ! "${sandbox[@]}" --dir /job true; then
    refuse "bubblewrap is refused here, so nothing was graded.
On Ubuntu 24.04, AppArmor allows it once the profile bwrap-userns-restrict is loaded:
    sudo apt install apparmor-profiles
    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
    sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
Without bubblewrap, the students' code can read and change whatever you can.
To go on all the same, add SANDBOX=off."
fi

{ cat "chapters/exercises/$1.nw" && printf '\n<<%s.c>>=\nint attempted;\n' "$1"; } >"$scratch.nw"
examine "$1" "$scratch.nw" "$scratch"
[ -x "$scratch/answer" ] || refuse "the starter of $1 cannot be built, so nothing was graded.
$(print_verdict)"
for name in "$@"; do
    solution=chapters/solutions/$name.nw
    [ ! -f "$solution" ] || examine "$name" "$solution" "$scratch" ||
        refuse "$solution itself fails, so nothing was graded. Is the library tweaked? Run make check.
$(print_verdict)"
done
