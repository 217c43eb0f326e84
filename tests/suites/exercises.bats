#!/usr/bin/env bats
# Every exercise that the chapters hold, and the student's three goals.

load common

setup_file() {
    enter_copy "$BATS_FILE_TMPDIR/built"
    make -s hint >/dev/null
    rm -rf build/classroom/state
}

setup() { ROOT=$BATS_FILE_TMPDIR/built enter_copy; }

checked() { sed -n 's/^::: exercise \([a-z0-9-]*\) code .*/\1/p' chapters/0*.nw chapters/[1-8]*.nw 2>/dev/null || :; }

# answer NAME FOLDER [OLD NEW]: tests the starter or the solution, perhaps edited.
answer() {
    mkdir -p answers
    cp "chapters/$2/$1.nw" answers/
    [ $# -eq 2 ] || replace "answers/$1.nw" "$3" "$4"
    run bash tests/classroom/exercise.sh exercise "$1"
}

@test "each starter compiles and fails, and each solution passes" {
    for name in $(checked); do
        answer "$name" exercises
        failed && said 'Here is the first' || return
        answer "$name" solutions
        succeeded && said 'passed: right in all' || return
    done
}

@test "each known mistake gets its own diagnosis, and each other right method passes" {
    for name in $(checked); do
        diff <(tr -d ' \n' <"tests/exercises/$name.c" | grep -o 'MISTAKE("[^"]*' | cut -d'"' -f2 | sort -u) \
            <(cut -d: -f1 "chapters/solutions/$name.variants" | grep -vx right | sort -u)
        while IFS= read -r line; do
            edit=${line#*: }
            echo "$name: $line"
            answer "$name" solutions "${edit%% ==> *}" "${edit#* ==> }"
            if [[ $line == right:* ]]; then succeeded; else said "wrong (${line%%:*}):" && said 'Likely mistake'; fi || return
        done <"chapters/solutions/$name.variants"
        rm "answers/$name.nw"
    done
}
