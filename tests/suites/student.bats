#!/usr/bin/env bats
# The student's goals exercise, hint and reset. answers.bats has run and debug.
# needs: fixture
# seconds: 20
load common
load classroom

setup() { enter_fixture; }

solve() { mkdir -p answers && cp "chapters/solutions/$1.nw" answers/; }

@test "a starter fails, a solution passes, and each known mistake gets its own diagnosis" {
    make -s hint
    for name in midway landing headway coast; do
        starter_fails_and_solution_passes $name
        variants_get_their_verdicts $name
    done
}

@test "make exercise starts the first unsolved one, shows one failure, and moves on" {
    run make exercise
    succeeded
    said 'Solved 0 of 5'
    cmp answers/midway.nw chapters/exercises/midway.nw
    replace answers/midway.nw 'return a;' 'return vec2_of(100, 200);' # right for the first trial
    run make exercise
    failed
    said 'wrong: in 199 of 200 trials'
    said 'input     a = (-301.51294, 436.70944)'
    said 'expected  (33.304276, 272.69547)'
    said 'got       (100, 200)'
    solve midway
    run make exercise
    succeeded
    said '[x] midway'
    said 'answers/landing.nw'
}

@test "an unknown name is an error, and NAME in the environment is not a name" {
    run make exercise 'NAME=midwey; touch run'
    failed
    said 'no checked exercise is named midwey;'
    [ ! -e run ]
    [ ! -e answers ]
    NAME=DESKTOP-1 run make exercise
    succeeded
    said answers/midway.nw
}

@test "a compiler error, a crash and an endless loop point at the answer" {
    make -s hint
    answer midway exercises 'return a;' 'return misspelt;'
    failed
    said "$(place_of answers/midway.nw misspelt):"
    answer midway exercises 'return a;' 'return *(volatile vec2 *)0;'
    failed
    said 'crashed:'
    answer midway exercises 'return a;' 'for (;;) {}'
    failed
    said 'too slow:'
    said 'input     a = (70, 160)'
    said "stopped at $(place_of answers/midway.nw 'for (;;)')"
}

@test "CHAPTER and NAME choose the exercises, and progress is out of those" {
    solve landing
    for choice in CHAPTER=2 CHAPTER=crossing 'NAME=landing aim headway' NAME=2.4,landing,aim.nw; do
        run make exercise "$choice"
        said 'Solved 1 of 3'
        said answers/aim.nw
        never_said midway
    done
    run make hint CHAPTER=3
    succeeded
    said coast
    run make exercise CHAPTER=77
    failed
    said 'CHAPTER=77 names no chapter'
}

@test "a goal that cannot choose refuses a selection" {
    for words in 'check CHAPTER=2' 'handout CHAPTER=2' 'try NAME=aim' 'run CHAPTER=2' 'NAME=aim'; do
        # shellcheck disable=SC2086 # a goal and a variable
        run make $words
        failed
        said 'cannot choose by'
    done
    run make exercise CHAPTER=2 NAME=aim
    failed
    said 'not both'
    make try html CHAPTER=2
}

@test "hints come one at a time" {
    run make hint
    succeeded
    said 'Hint 1 of 3: Which arrow leads from a to b?'
    never_said 'Hint 2'
    run make hint
    said 'Hint 2 of 3: Walk only part of it.'
    never_said 'Hint 3'
}

@test "reset keeps every backup, and clean leaves the answers" {
    mkdir answers
    for attempt in first second; do
        echo $attempt >answers/aim.nw
        make reset NAME=aim
    done
    make clean
    cmp answers/aim.nw chapters/exercises/aim.nw
    [ "$(cat answers/aim.nw.1.bak answers/aim.nw.2.bak | xargs)" = 'first second' ]
}

@test "an answer passes however it was saved, and UTF-16 is refused" {
    saved_as() {
        "$@" <chapters/solutions/aim.nw >answers/aim.nw
        run make exercise NAME=aim
    }
    mkdir answers
    saved_as sed '1s/^/\xEF\xBB\xBF照準 /; s/$/ \r/; s/^    /\t/'
    passed
    saved_as head -c -3
    passed
    saved_as iconv -t UTF-16
    failed
    said 'save it as UTF-8'
}

@test "an exercise has the book's number, beside an old copy, a fenced example and a comment" {
    two=chapters/02-crossing.nw
    cp $two chapters/02-crossing-old.nw
    replace $two '::: exercise landing' "$(printf '%s\n' '::: exercise added predict 1' 'Why?' ':::' '' \
        '~~~' '::: exercise shown code 1' '~~~' '' '<!--' '::: exercise dropped code 1' ':::' '-->' '' '::: exercise landing')"
    run make exercise NAME=landing
    said 'Exercise 2.3, answers/landing.nw'
    make html
    output=$(text_of book/html/02-crossing.html) said 'Exercise 2.3 Write the code · easy · Solution A rower leaves'
}

@test "a compiler that was killed is not remembered as a verdict" {
    make -s hint
    solve midway
    ANSWER_CC=false run bash book/classroom/exercise.sh exercise
    said '[ ] midway'
    run make exercise
    said '[x] midway'
}

@test "exercises work while a chapter is broken" {
    replace chapters/01-arrows.nw '<<laws of arrows>>=' '<<laws of arows>>='
    run make tangle
    failed
    said 'laws of arrows'
    solve midway
    run make exercise NAME=midway
    passed
}

@test "a tweak to the library that is undone leaves no trace" {
    solve headway
    replace chapters/01-arrows.nw 'u.x * v.x + u.y * v.y' 'u.x * v.x - u.y * v.y'
    run make exercise NAME=2.4
    failed
    said '[ ] headway'
    cp "$FIXTURE/chapters/01-arrows.nw" chapters/
    run make exercise NAME=2.4
    passed
    said '[x] headway'
}

@test "an answer may hold any comment, and a helper of any name" {
    make -s hint
    answer aim solutions 'vec2 aim(' $'/** === -> 1 === */\nint send(int n) { return n; }  // => 5\nvec2 aim('
    passed
    answer aim solutions 'return vec2_sub(track, current);' 'return (1 << 2) >> 1 == 2 ? vec2_sub(track, current) : track;'
    passed
}

@test "an exercise that a header would give away is built without it, and others with it" {
    printf '%s\n' '# New' '<<lib/all_tools.h>>=' '#include "vec2_toolbox.h"' '@' >"$NEW"
    make -s hint
    for header in vec2_toolbox.h all_tools.h; do
        answer midway solutions vec2.h $header
        failed
        said 'vec2_toolbox.h would give this one away'
    done
    answer aim solutions vec2.h vec2_toolbox.h
    passed
    answer midway solutions 'vec2 midway(' $'vec2 vec2_lerp(vec2 own) { return own; }\nvec2 midway('
    passed
}
