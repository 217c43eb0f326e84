#!/usr/bin/env bats
# make programs and make play, which build what a reader runs.
# needs: fixture
# seconds: 3
load common

setup() { enter_fixture; }

@test "programs builds each one with the library, names it, and follows a tweak" {
    rm -r build/bin
    run make programs
    succeeded
    [ "$output" = build/bin/sail ]
    [ "$(build/bin/sail 2)" = 101.375,294.75 ]
    replace chapters/03-boat.nw "{100.0, 300.0}" "{200.0, 300.0}"
    make programs
    [ "$(build/bin/sail 2)" = 201.375,294.75 ]
}

@test "play opens the book's window, and ends when that does" {
    cat >play.sh <<'END'
"${MAKE:-make}" play &
window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Moored at 100$') || exit
xdotool windowfocus --sync "$window" keydown Escape
wait $!
END
    run xvfb-run -a sh play.sh
    succeeded
    [ -x build/harbour ]
}

@test "play fails with its window's message, and no other goal needs SDL2" {
    SDL_VIDEODRIVER=none run make play
    failed
    said 'harbour: none not available'
    replace book/make/packages.txt 'program sdl2-config' false
    run make play
    failed
    said 'needs libsdl2-dev'
    make check programs html
}
