#!/usr/bin/env bats
# Sketches under make check, in a window and installed. sketchbook.bats has the pages.
# needs: fixture
# seconds: 25
load common

four=chapters/04-harbour.nw

setup_file() {
    enter_fixture "$BATS_FILE_TMPDIR/book"
    cp "$ROOT"/tests/sketches/*.c .
    make -s play SKETCH=inputs.c FRAMES=1
    cp build/play inputs
}

setup() { cd "$BATS_FILE_TMPDIR/book" || return; }

# sketch LINE...: game.c, whose frame holds these lines, from its line 4 on.
sketch() { printf '%s\n' '#include "sketch.h"' 'void setup(void) {}' 'void frame(void) {' "$@" '}' >game.c; }

@test "make check runs a chapter's sketch, and locates a crash, an endless loop and too many shapes" {
    enter_fixture
    while IFS='|' read -r fault cause; do
        cp "$FIXTURE/$four" $four
        replace $four 'paint_background(0x204060);' "$fault"
        run make check TIME_LIMIT=1
        failed
        said "$(place_of $four "$fault"): error: the sketch ferry $cause"
    done <<'END'
if (frame_count() == 500) *(volatile int *)0 = 1;|crashed
for (volatile int i = 0; i < 1;) continue;|was stopped after 1 s
for (;;) paint_disc(ferry.position, 1, 0);|painted over 20000 shapes
END
}

@test "a chapter's sketch is printed with its motion traced, and its text as text" {
    [ "$(grep -c 'rgb(255, 192,   0)' figures/rendered/ferry.svg)" -gt 10 ]
    # shellcheck disable=SC2016 # gnuplot would run what is between backquotes
    pdftotext "$FIXTURE/book/workbook.pdf" - | grep -qF '`Ahoy` "<b>"'
    enter_fixture
    replace $four sketch=ferry sketch=fery
    run make html
    failed
    said "$(place_of $four sketch=fery): error: sketch=fery, but there is no chunk <<sketches/fery.c>>"
}

@test "with no screen, FRAMES plays a sketch and PICTURE saves its last frame, however the file was saved" {
    run env -u DISPLAY "${MAKE:-make}" -s play SKETCH=probe.c FRAMES=20 PICTURE=last.png
    succeeded
    [[ $output =~ ^[0-9.]+\ [0-9.]+$ ]]
    make -s play SKETCH=probe.c FRAMES=19 PICTURE=earlier.png
    run cmp -s last.png earlier.png
    [ "$status" -eq 1 ]
    { printf '\xEF\xBB\xBF' && sed 's/$/\r/' probe.c; } >"my 'game' \$1.c"
    make -s play SKETCH="my 'game' \$1.c" FRAMES=20 PICTURE='a b.png'
    cmp last.png 'a b.png'
}

@test "a number that is not finite is reported once, and the rest is painted" {
    sketch 'double x = frame_count() < 3; paint_disc(vec2_of(x / x, 0), 5, 0);' 'double y1 = M_PI; (void)y1;'
    run make -s play SKETCH=game.c FRAMES=9
    succeeded
    [ "$output" = 'In frame 3, paint_disc got NaN (not a number), and painted nothing. Was something divided by zero?' ]
}

@test "each bad request gets its cause, and writes over nothing" {
    sketch 'sketch_size(9, 9);'
    while IFS='|' read -r request cause; do
        # shellcheck disable=SC2086 # several words
        run make $request
        failed
        said "$cause"
    done <<'END'
play SKETCH=absent.c|absent.c: error: there is no such file
play SKETCH=README.md|must end in .c
play SKETCH=probe.c FRAMES=ten|the frames must be a count of 1 or more: ten
play SKETCH=probe.c FRAMES=1 PICTURE=probe.c|must end in .png
play SKETCH=probe.c FRAMES=1 PICTURE=absent/a.png|cannot write the picture
play SKETCH=game.c FRAMES=1|called sketch_size in frame
play FRAMES=1|are for a sketch
page|name a sketch
check SKETCH=probe.c|cannot choose by SKETCH=
END
    cmp probe.c "$ROOT/tests/sketches/probe.c"
    sketch 'paint_dot();'
    run make page SKETCH=game.c
    failed
    said 'game.c:4:'
    [ ! -e game.html ]
}

@test "make page gives one small file beside the sketch, and keeps another page of that name" {
    mkdir 'my games'
    cp probe.c 'my games/'
    echo mine >'my games/probe.html'
    make -s page SKETCH='my games/probe.c'
    make -s page SKETCH='my games/probe.c'
    [ "$(cd 'my games' && echo probe.html*)" = 'probe.html probe.html.1.bak' ]
    [ "$(cat 'my games/probe.html.1.bak')" = mine ]
    [ "$(wc -c <'my games/probe.html')" -lt 100000 ]
}

@test "the window takes keys by their letters on any keyboard, and the mouse in the sketch's own pixels" {
    cat >../play.sh <<'END'
shows() { timeout 60 xdotool search --sync --name "$1" || { echo "never: $1" && xdotool getwindowname "$window" && exit 1; }; }
setxkbmap "$1"
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw ./inputs &
window=$(shows '^key -')
xdotool windowfocus --sync "$window" key "$2" && shows "^key $3"
xdotool key 10 && shows '^key 1'
xdotool key Left 62 Return keydown space && shows '3 presses, held 1'
xdotool keyup space windowsize --sync "$window" 600 600 mousemove --window "$window" 200 200 mousedown 1
shows 'held 2, 1 clicks, 0 releases at 10 5$'
xdotool mouseup 1 key t sleep 0.3 && shows '1 releases'
xdotool keydown Escape
wait $!
END
    # The key that is Y on an American keyboard, and the one that is Q.
    for layout in 'de 29 Z' 'fr 24 A'; do
        # shellcheck disable=SC2086 # three words
        run xvfb-run -a -s '-screen 0 800x700x24 -noreset' sh ../play.sh $layout
        succeeded
        [ "$(tr -d '\0' <sound.raw | wc -c)" -gt 1000 ]
    done
}

@test "once installed, one line builds a sketch anywhere, and the library itself needs no SDL2" {
    enter_whole_fixture
    make -s install PREFIX="$BATS_TEST_TMPDIR/usr"
    cd "$BATS_TEST_TMPDIR"
    export PKG_CONFIG_PATH=$PWD/usr/lib/pkgconfig
    # shellcheck disable=SC2046 # the flags are words
    cc "$ROOT/tests/sketches/probe.c" $(pkg-config --cflags --libs paperboats-sketch) -o game
    run ./game --frames 20
    succeeded
    [[ $output =~ ^[0-9.]+\ [0-9.]+$ ]]
    output=$(pkg-config --cflags --libs paperboats) never_said SDL

    cd copy
    replace book/make/packages.txt 'program sdl2-config' false
    run make install PREFIX="$BATS_TEST_TMPDIR/bare"
    succeeded
    said 'Sketches are left out'
    [ -f ../bare/lib/libpaperboats.a ]
}
