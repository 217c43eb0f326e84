#!/usr/bin/env bats
# The exercises that are not code: in a terminal, in make check, and on paper.
# needs: fixture
# seconds: 25
load common

setup() { enter_fixture; }

form=answers/drift.txt chapter=chapters/02-crossing.nw

# Sets `down` and `right` to the stroke and the current of the form.
read_numbers() {
    [[ $(tr -d '\n#' <$form | sed 's/−/-/g') =~ stroke\ \(0,\ +([0-9])\),.*current\ +\((-?[0-9]), ]]
    down=${BASH_REMATCH[1]} right=${BASH_REMATCH[2]}
}
begin() { make -s exercise NAME=drift >/dev/null && read_numbers; }
answer() { printf 'answer %s = %s\n' 1 "$1" 2 "$2" 3 "$3" >>$form; }
answer_rightly() { answer "($right, $down)" "$right/2" b; }

@test "a wrong answer is named and drawn, and then only new numbers earn the tick" {
    begin
    answer "(0, $down)" "$right/2" no
    run make -s exercise NAME=2.5
    failed
    said '2 of 3 parts right.'
    said 'mistake   You forgot the current.'
    said "true      (${right/-/−}, $down)"
    grep -q yours answers/drift.wrong.svg

    answer_rightly
    sed -i.bak '/^shown/d' $form
    run make -s exercise NAME=drift
    failed
    said 'Right, but the answer had been shown.'
    said 'make reset NAME=drift'

    before="$right $down"
    make -s reset NAME=drift
    read_numbers
    [ "$right $down" != "$before" ]
    grep -rq '^shown = yes' answers/*.bak
    answer_rightly
    run make -s exercise NAME=drift
    succeeded
    said '[x] drift'
}

@test "an answer that is missing or cannot be read costs nothing and reveals nothing" {
    begin
    answer "(0, $down)" '3 px' ''
    run make -s exercise NAME=drift
    failed
    said "$form:"
    said 'Write one number with no unit'
    said 'This has no answer yet.'
    never_said 'forgot the current'
    answer_rightly
    make -s exercise NAME=drift
}

# judged ANSWER TRUTH: how a one-part question with that truth takes what is typed.
judged() {
    printf '%s\nanswer = %s\n' "$(cat "$BATS_TEST_TMPDIR/$2")" "$1" >"$BATS_TEST_TMPDIR/form"
    build/questions/ask check "$2" "form=$BATS_TEST_TMPDIR/form" | awk -F'\t' '$3 == "verdict" { print $4 }'
}

@test "numbers are read as people type them, and what has two readings is refused" {
    echo '# New' >chapters/50-new.nw
    for question in 'half 0.5' 'minus -3' 'big 1500' 'root sqrt(0.5)' 'arrow vec2_of(3,4)' 'mixed vec2_of(1.5,-2)'; do
        printf '\n::: exercise %s predict 1\n<<questions/%s.c>>=\n#include "question.h"\nQUESTION { ASK(%s, "%s?"); }\n@\n:::\n' \
            "${question% *}" "${question% *}" "${question#* }" "${question/minus/degrees}" >>chapters/50-new.nw
    done
    make -s exercise NAME='half minus big root arrow mixed' >/dev/null
    make -s reset NAME='half minus big root arrow mixed'
    for name in half minus big root arrow mixed; do cp "answers/$name.txt" "$BATS_TEST_TMPDIR/$name"; done
    while IFS='|' read -r truth verdict typings; do
        IFS='|' read -ra typings <<<"$typings"
        for typed in "${typings[@]}"; do
            [ "$(judged "$typed" "$truth")" = "$verdict" ] || { echo "$typed for $truth is not $verdict" && false; }
        done
    done <<'END'
half|right|0.5|0,5|.5|1/2|1 / 2|½|+0.50|5e-1|０．５|0,500|(0.5)
half|wrong|0.52|-0.5|2|0|1½
half|open|half|0.5 m|0.5°|1/0|0.5.1|0, 5|1/2π|0x1p-1|nan|1e999|5e|1
minus|right|-3|-3°|-3 degrees|−3|–3|－３|-3.|-6/2
minus|wrong|3|-3.02
big|right|1500|1.5e3
big|wrong|1501|1.500
big|open|1,500|1 500
root|right|0.707|1/√2|√2/2|sqrt(2)/2|√0,5
root|open|0.7|0.71000x
root|wrong|0.72|π/4
arrow|right|(3, 4)|3 4|3,4|3;4|[3 4]|{3.0, 4.0}|（３，４）|6/2 4|(6, 8)/2
arrow|wrong|(4, 3)|(3, -4)
arrow|open|3|(3, 4, 0)|(3, 4|x=3, y=4
mixed|right|1,5 -2|(1,5; −2)|1,5, -2|3/2, -2|1½ -2
mixed|open|1,5,2
END
}

@test "a form gives the same verdict however it was saved" {
    begin
    answer_rightly
    { printf '\xEF\xBB\xBF' && sed 's/^answer/Answer /; s/$/ \r/' $form; } >saved && mv saved $form
    make -s exercise NAME=drift
}

@test "a question that has changed since its numbers were drawn gives no verdict" {
    begin
    answer_rightly
    replace $chapter 'ASK(water.x / 2,' 'ASK(water.x / 4,'
    run make -s exercise NAME=drift
    failed
    said 'has changed since these numbers were drawn'
    said 'make reset NAME=drift'
}

@test "a chapter means its code exercises, unless KINDS says more" {
    run make -s exercise CHAPTER=2
    said 'Solved 0 of 3'
    run make -s exercise CHAPTER=2 KINDS=all
    said 'Solved 0 of 6'
    said 'answers/still-water.txt'
    run make -s exercise CHAPTER=2 KINDS=predict
    said 'Solved 0 of 1'
    run make -s exercise KINDS=essay
    said 'not essay'
    for goal in run hint; do
        run make -s $goal NAME=drift
        failed
        said 'drift is not a code exercise'
    done
}

@test "an exercise with no check takes a written answer" {
    make -s exercise NAME=there-and-back
    run make -s exercise NAME=there-and-back
    failed
    printf 'Twice the way,\nsince speed = distance / time.\n' >>answers/there-and-back.txt
    run make -s exercise NAME=there-and-back
    succeeded
    said 'Nothing checks a written answer'
}

@test "a goal is confirmed after a run, waits for its prediction, and keeps its edit" {
    run make -s exercise NAME=standstill
    said "The listing to edit is at $(place_of $chapter '<<place the rower>>=')"
    replace $chapter 'current = {30.0, 0.0}' 'current = {0.0, -40.0}'
    run make -s exercise NAME=standstill
    failed
    said '1 of 2 goals met.'
    replace $chapter 'current = {0.0, -40.0}' 'current = {0.0, 40.0}'
    run make -s exercise NAME=standstill
    said 'Write your prediction first.'
    never_said 'She goes at'
    replace answers/standstill.txt 'prediction 2 =' 'prediction 2 = twice as fast'
    run make -s exercise NAME=standstill
    succeeded
    said 'predicted twice as fast'
    said 'result    She goes at 80.'
    make -s reset CHAPTER=2
    make -s exercise NAME=standstill
    grep -q 'current = {0.0, -40.0}' answers/standstill.txt
}

@test "make check refuses a question that is not fair, and says where" {
    run make -s check
    said '1 of 1 questions'
    cp $chapter clean
    while IFS='|' read -r old new complaint; do
        cp clean $chapter
        replace $chapter "$old" "$new"
        run make -s check
        failed
        said "$(place_of $chapter '::: exercise drift'): error: the question drift"
        said "$complaint"
    done <<'END'
MISTAKE(water.x, |MISTAKE(water.x / 2.01, |cannot tell its answer from the mistake: That is a whole stroke.
whole_between(4, 2, 6)|whole_between(4, 7, 9)|with seed 1 it asks for a point that is not on a dot
whole_between(3, -6, 6)|3|give only 5 different answers
END
}

@test "a check without its exercise, and an exercise without its listing, are located" {
    replace $chapter '<<questions/drift.c>>=' '<<questions/draft.c>>='
    replace $chapter 'edit="place the rower"' 'edit="place the roer"'
    run make -s tangle
    failed
    said "$(place_of $chapter '<<questions/draft.c>>='): error: <<questions/draft.c>> is named after no exercise"
    said "$(place_of $chapter '::: exercise standstill'): error: this exercise edits <<place the roer>>"
}

@test "a quiz has other numbers on each sheet, a key that fits them, and the same again by its seed" {
    make -s quiz CHAPTER=2 COPIES=12 SEED=7
    mv build/quiz first
    asked=$(pdftotext -layout first/sheets.pdf - | sed -n 's/.*stroke (0, \(.\)), in the current (\(.*\), 0).*/(\2, \1)/p')
    [ "$(sort -u <<<"$asked" | wc -l)" -eq 12 ]
    [ "$(pdftotext -layout first/key.pdf - | grep -o '([^)]*)')" = "$asked" ]
    output=$(pdftotext first/sheets.pdf -)
    said 'Sheet 12'
    never_said SEED
    make -s quiz CHAPTER=2 COPIES=12 SEED=7
    cmp first/sheets.pdf build/quiz/sheets.pdf
    run make -s quiz CHAPTER=2 COPIES=301
    said 'COPIES is a number from 1 to 300'
    run make -s quiz CHAPTER=1
    said 'chapter 1 has no question'
}
