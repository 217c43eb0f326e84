#!/usr/bin/env bats
# Our game of part three, in its window.
# needs: book
# seconds: 25
load common

setup() { enter_copy; }

@test "make play opens a window, in which the keys play and Escape quits" {
    cat >play.sh <<'END'
"${MAKE:-make}" play >log 2>&1 &
window=$(timeout 120 xdotool search --sync --name '^Score 0, times 1, balls 3$') || exit
xdotool windowfocus --sync "$window" keydown space sleep 1 keyup space
timeout 120 sh -c 'until xdotool search --name "^Score [1-9]|balls [0-2]"; do xdotool key z m sleep 0.2; done'
played=$?
xdotool keydown Escape
wait $! && exit $played
END
    run xvfb-run -a sh play.sh
    succeeded
    grep -qF 'Z and M flip' log
}

@test "with no screen it says so" {
    run env -u DISPLAY -u WAYLAND_DISPLAY SDL_VIDEODRIVER=offscreen "${MAKE:-make}" play
    failed
    said 'cannot open a window'
}
