# What the tests of ../released/ share.

first=$ROOT/tests/released/1
second=$ROOT/tests/released/2

# One copy of our book, with the teachers' files of every release laid over it.
setup_file() {
    enter_copy "$BATS_FILE_TMPDIR/teacher"
    cp -R "$first/teacher/." "$first/class" "$second/teacher/." .
}

setup() { cd "$BATS_FILE_TMPDIR/teacher" || return; }

# games_print_the_same FLAG...: the programs that call every function of the library.
games_print_the_same() {
    cc -std=c11 -Wall -Wextra -Werror "$first/game.c" "$@" -o game
    ./game | diff "$first/results/game.txt" -
    cc -std=c11 -Wall -Wextra -Werror "$second/pinball.c" "$@" -o pinball
    ./pinball | diff "$second/results/pinball.txt" -
}
