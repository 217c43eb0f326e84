# A PATH of the test's own, $bare, from which programs can be taken and to which they can be added.

# Leaves on it every program but those named.
hide() {
    mkdir "$BATS_TEST_TMPDIR/bin"
    ln -s /usr/bin/* "$BATS_TEST_TMPDIR/bin"
    (cd "$BATS_TEST_TMPDIR/bin" && rm -f apt-get sudo "$@")
    bare=$BATS_TEST_TMPDIR/bin
}

# stand_in NAME SCRIPT
stand_in() { rm -f "$bare/$1" && printf '#!/bin/sh\n%s\n' "$2" >"$bare/$1" && chmod +x "$bare/$1"; }
