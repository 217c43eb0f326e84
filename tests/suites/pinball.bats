#!/usr/bin/env bats
# Our game of part three, in its window.
# needs: book
# seconds: 8
load common

setup() { enter_copy; }

@test "make play opens a window, in which the keys play and Escape quits" {
    cat >play.sh <<'END'
"${MAKE:-make}" play >log 2>&1 &
window=$(timeout 120 xdotool search --sync --name '^Score [1-9]') || exit # the recorded game has begun
xdotool windowfocus --sync "$window" keydown space
timeout 120 xdotool search --sync --name '^Score 0, times 1, balls 3$' || exit
xdotool keyup space
timeout 120 sh -c 'until xdotool search --name "^Score [1-9]|balls [0-2]"; do xdotool key Left Right sleep 0.2; done'
played=$?
xdotool keydown Escape
wait $! && exit $played
END
    run xvfb-run -a sh play.sh
    succeeded
    grep -q '^Left arrow  *Flip' log
}

@test "a fourth bumper, added as the chapter says, scores and has a light of its own" {
    replace chapters/13-pinball-table.nw '{{187, 100}, {187, 100}, 23, 4, 4},' '{{187, 100}, {187, 100}, 23, 4, 4}, {{100, 300}, {100, 300}, 23, 4, 64},'
    replace chapters/13-pinball-table.nw 'PINBALL_BUMPERS = 7,' 'PINBALL_BUMPERS = 7 + 64,'
    make -s tangle
    cat >drop.c <<'END'
#include "pinball_table.h"
int main(void) {
    pinball_game game = pinball_new();
    game.world.ball.centre = vec2_of(100, 260);
    while (!game.score && game.balls == 3) pinball_frame(&game, 0);
    return !(game.score == 100 && game.lit == 64);
}
END
    cc -Itangled/lib drop.c -lm -o drop
    ./drop
}

@test "each sketch that ends a chapter has at most 40 lines" {
    for name in cart bell plough bat; do [ "$(sed '1,/^$/d' tangled/sketches/$name.c | grep -c '')" -le 40 ]; done
}

@test "with no screen it says so" {
    run env -u DISPLAY -u WAYLAND_DISPLAY SDL_VIDEODRIVER=offscreen "${MAKE:-make}" play
    failed
    said 'cannot open a window'
}
