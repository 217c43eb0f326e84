#!/bin/sh
# Reruns the tweak loop on each save. It compares contents, since inotify is silent on WSL's
# Windows drives and dates can go backwards.
set -u
sh book/make/needs.sh require watch || exit
trap 'exit 0' INT TERM
seen=
while :; do
    now=$(cksum chapters/*.* chapters/*/*.nw figures/*.* tests/*.[ct]sv ${CHOSEN_COURSE:+"$CHOSEN_COURSE"} 2>/dev/null)
    if [ "$now" != "$seen" ]; then
        seen=$now
        printf '\n--- %s ---\n' "$(date +%T)"
        if "$MAKE" try && sh book/make/needs.sh require html 2>/dev/null; then "$MAKE" html CHAPTER=; fi
        echo "Waiting for a save. Ctrl-C stops."
    fi
    sleep 0.3
done
