#!/usr/bin/env bats
# Every exercise that the chapters hold, a teacher's own too. student.bats tests the goals.
# needs: book
# seconds: 40
load ../suites/common
load ../suites/classroom

setup_file() {
    enter_copy "$BATS_FILE_TMPDIR/book"
    make -s hint >/dev/null
}

setup() {
    cd "$BATS_FILE_TMPDIR/book" || return
    rm -rf answers build/classroom/state
}

# in_chapters KIND: the names of the exercises whose kind matches.
in_chapters() { sed -n "s/^::: exercise \([a-z0-9-]*\) $1 .*/\1/p" chapters/[0-8]*.nw; }

@test "each starter compiles and fails, and each solution passes" {
    for name in $(checked); do starter_fails_and_solution_passes "$name"; done
}

@test "each known mistake gets its own diagnosis, and each other right method passes" {
    for name in $(checked); do variants_get_their_verdicts "$name"; done
}

@test "every chapter has three exercises, each with a check and a solution, and every checker is in the book" {
    for chapter in chapters/0[1-9]-*.nw chapters/1?-*.nw; do
        [ "$(grep -c '^::: exercise' "$chapter")" -ge 3 ]
    done
    diff <(in_chapters code | sort) <(checked | sort)
    for name in $(in_chapters '[a-z]*'); do [[ -s chapters/solutions/$name.nw || -s tangled/questions/$name.c ]]; done
    nothing "$(awk -F'\t' '$6 == "written"' build/tables/course-exercises.tsv)"
}

@test "each starts as plain C too, with its task" {
    for name in $(checked); do starts_as_plain_c "$name"; done
    cd answers
    clang -fsyntax-only @compile_flags.txt ./*.c
}

@test "no solution is taken for a beginner's slip" {
    # Slips are told only to an answer that fails. They are indented, and the compiler's words are not.
    for name in $(checked); do
        answer "$name" solutions '>>=' $'>>=\n#error it fails'
        said 'does not compile'
        never_said "  answers/$name.nw:"
    done
    answer "$name" solutions '>>=' $'>>=\n#error it fails\nint square = 3 ^ 2;'
    said "  answers/$name.nw:"
}

@test "tangled/ holds no solution" {
    for name in $(checked); do
        signature=$(grep -m1 -E '^[a-z].*\(.*[,{]$' "chapters/exercises/$name.nw")
        run grep -rF "$signature" tangled
        [ "$status" -eq 1 ]
    done
}

@test "an exercise that our toolbox would give away is built without it, and others with it" {
    for header in vec2_toolbox.h ball_walls.h; do
        answer nearest solutions vec2.h $header
        failed
        said 'vec2_toolbox.h would give this one away'
    done
    answer swimmer solutions vec2.h vec2_toolbox.h
    passed
}

@test "a wrong bearing is drawn with its north and both angles" {
    answer bearing solutions 'fmod(degrees + 360.0, 360.0)' degrees
    for label in north ship lighthouse expected yours; do grep -q ">$label<" answers/bearing.wrong.svg; done
}
