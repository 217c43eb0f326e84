#!/usr/bin/env bats
# Marks that can be defended, and none that is lost.
# needs: fixture
# seconds: 25
# shellcheck disable=SC2154 # class.bash sets $class
load common
load class

reversed() {
    right "$1" aim
    replace "$class/$1" 'vec2_sub(track, current)' 'vec2_sub(current, track)'
}

# form PATH SEED ANSWER...: the question drift. DOWN and RIGHT in an answer stand for its own numbers.
form() {
    local text number=0 answer
    make -s build/questions/ask
    text=$(printf %b "$(build/questions/ask blank drift "seed=$2" | cut -f4 | sed 1d)")
    [[ ${text//−/-} =~ stroke\ \(0,\ ([0-9])\),.*current\ \((-?[0-9]), ]]
    for answer in "${@:3}"; do
        answer=${answer//DOWN/${BASH_REMATCH[1]}}
        text+=$'\n'"answer $((++number)) = ${answer//RIGHT/${BASH_REMATCH[2]}}"
    done
    mkdir -p "$(dirname "$class/$1")" && echo "$text" >"$class/$1"
}

course() { printf '%s\n' "$@" >"$BATS_TEST_TMPDIR/course.txt" && course=COURSE=$BATS_TEST_TMPDIR/course.txt; }
retype() { sed -i "$1" "$class/grades.csv"; }

@test "a prediction is worked out again from its seed, and a tweak or a written answer waits for the teacher" {
    form ada/answers/drift.txt 5 'RIGHT DOWN' RIGHT/2 no
    form bo/drift.txt 6 '0 DOWN' RIGHT/2 no
    form cy/drift.txt 7 'RIGHT DOWN' RIGHT/2 no && echo 'shown = yes' >>"$class/cy/drift.txt"
    mkdir "$class/di" && sed 's/^seed = .*/seed = 9/' "$class/ada/answers/drift.txt" >"$class/di/drift.txt"
    printf '# Exercise 2.1, still-water\nanswer = As fast as she rows.\n' >"$class/ada/answers/still-water.txt"
    printf '# Exercise 2.6, standstill\nresult 1 = met\nresult 2 = met\n' >"$class/bo/standstill.txt"
    grade
    has grades.csv student,landing,aim,headway,total '"ada",0,0,0,0' '"bo",0,0,0,0' '"cy",0,0,0,0' '"di",0,0,0,0'
    never_said need
    grade "$class" KINDS=all
    has grades.csv student,still-water,landing,aim,headway,drift,standstill,total \
        '"ada",,0,0,0,1,0,1' '"bo",0,0,0,0,0,,0' '"cy",0,0,0,0,0,0,0' '"di",0,0,0,0,,0,0'
    said 'ada: your mark is wanted for still-water.'
    said 'di: drift.txt is not judged: The question, or its seed, has changed'
    said '1 drift: wrong (You forgot the current.)'
    grep -q 'As fast as she rows' "$class/ada.feedback.txt"
}

@test "the course gives points, a share for a recognised mistake, and a column by hand; OUT_OF scales the export" {
    course 'points = 2, aim 4' 'mistake-share = 0.25' 'by-hand = project 10'
    all_right Ada_1_assignsubmission_file/
    reversed Bo_2_assignsubmission_file/aim.c
    wrong Bo_2_assignsubmission_file/landing.c
    run make grade CLASS="$class" NAME='landing aim project' "$course"
    has grades.csv student,landing,aim,project,total '"Ada",2,4,,6' '"Bo",0,1,,1'
    grep -q 'Participant 1,"Ada",,' "$class/moodle.csv"
    said "maximum must be 16"
    [[ $output == *'moodle.csv first'*'Then upload feedback.zip'* ]]
    retype '1s/\r/,talk\r/; s/^"Ada",2,4,,6/"Ada",2,4,6,6,3/'
    grade "$class" "$course" OUT_OF=100
    has grades.csv student,landing,aim,headway,project,total,talk '"Ada",2,4,2,6,14,3' '"Bo",0,1,0,,1,'
    grep -q 'Participant 1,"Ada",77.78,' "$class/moodle.csv"
    grep -q '^Ada: 14 of 18' "$class/Ada.feedback.txt"
    said 'Your column talk is not in the total'
}

@test "a slip in the course's points is located" {
    while IFS='|' read -r line complaint; do
        course '# A course' "$line"
        run make tangle "$course"
        failed
        said "course.txt:2: error: $complaint"
    done <<'END'
points = aims 2|there is no exercise aims
points = aim|"aim" is not a name and then a number
points = aim 0,5|write decimals with a point
mistake-share = 50|a share is from 0 to 1
by-hand = aim 3|aim needs a name of its own
END
}

@test "copies and an answer that knows the trials are pointed out, and no mark changes" {
    right ada/landing.c && cp -R "$class/ada" "$class/bo"
    right cy/landing.nw && replace "$class/cy/landing.nw" 'return ' '/* mine */ return   '
    right di/landing.c && replace "$class/di/landing.c" 'return ' 'vec2 end = ' && sed -i '$s/}/return end; }/' "$class/di/landing.c"
    # This one is right only for the first components that the known trials have.
    mkdir "$class/ed" answers
    right ed/aim.c aim
    sed 's|return |{ FILE *f = fopen("'"$BATS_TEST_TMPDIR"'/seen", "a"); fprintf(f, "%a,\\n", current.x); fclose(f); } return |; 1i#include <stdio.h>' \
        "$class/ed/aim.c" >answers/aim.c
    make -s exercise NAME=aim && rm -r answers
    replace "$class/ed/aim.c" 'return ' "static const double seen[] = {$(cat "$BATS_TEST_TMPDIR/seen")};
        int is_seen = 0;
        for (unsigned i = 0; i < sizeof seen / sizeof *seen; i++) is_seen |= seen[i] == current.x;
        return !is_seen ? track : "
    grade
    has grades.csv student,landing,aim,headway,total '"ada",1,0,0,1' '"bo",1,0,0,1' '"cy",1,0,0,1' '"di",1,0,0,1' '"ed",0,1,0,1'
    has worth-a-look.txt 'landing is the printed solution, but for comments and spacing: ada; bo; cy.' \
        'landing is the same file, byte for byte: ada; bo.' 'aim passes the known trials, but fails fresh ones: ed.'
    grep -q '^ *[0-9]* | .*vec2 end = ' "$class/di.feedback.txt"
}

@test "edits follow the ID when a namesake comes late, also from the release's tables" {
    for release in no yes; do
        rm -rf "$class"
        wrong 'Sam Lee_13_assignsubmission_file/landing.c'
        grade
        [ $release = no ] || { cut -f1-5 "$class/.grading/cells.tsv" >cells && mv cells "$class/.grading/cells.tsv"; }
        retype 's/^"Sam Lee",0/"Sam Lee",0.5/'
        echo 'Nearly.' >>"$class/Sam Lee.feedback.txt"
        wrong 'Sam Lee_12_assignsubmission_file/landing.c'
        grade
        has moodle.csv 'Identifier,Full name,Grade,Last modified (grade)' 'Participant 12,"Sam Lee (12)",0,-' 'Participant 13,"Sam Lee (13)",0.5,-'
        [ "$(bsdtar -xOf "$class/feedback.zip" '*_13_*.txt' | tail -n 1)" = Nearly. ]
        [ ! -e "$class/Sam Lee.feedback.txt" ]
        never_said need
    done
}

@test "a second download is told of the edits beside it, takes them in, and judges only what changed" {
    wrong inner/Ada_1_assignsubmission_file/landing.c
    right inner/Ada_1_assignsubmission_file/aim.c aim
    (cd "$class/inner" && bsdtar --format zip -cf ../w.zip -- *)
    grade "$class/w.zip"
    said '2 answers were judged'
    sed -i 's/^"Ada",0/"Ada",0.5/' "$class/w/grades.csv"
    right inner/Bo_2_assignsubmission_file/landing.c
    zipped "$class/inner" "$class/w (1).zip"
    grade "$class/w (1).zip"
    said "grade it again with RESULTS='$class/w'"
    grade "$class/w (1).zip" RESULTS="$class/w"
    said '1 answers were judged'
    has w/grades.csv student,landing,aim,headway,total '"Ada",0.5,1,0,1.5' '"Bo",1,0,0,1'
}

@test "an old copy of the sheet, and a mark out of range, are queried" {
    wrong Ada_1_assignsubmission_file/landing.c
    wrong Bo_2_assignsubmission_file/landing.c
    grade
    cp "$class/grades.csv" left-open.csv
    right Ada_1_assignsubmission_file/landing.c
    grade
    sed 's/^"Bo",0,0/"Bo",5,-1/' left-open.csv >"$class/grades.csv"
    grade
    said 'Ada: grades.csv has 0 for landing, as it had before a regrade'
    said 'Bo: the mark for landing is 5, which is above the 1 that it is worth'
    said 'Bo: the mark for aim is -1, which is below 0'
    has moodle.csv 'Identifier,Full name,Grade,Last modified (grade)' 'Participant 1,"Ada",1,-' 'Participant 2,"Bo",,-'
    lacks 'Your teacher' "$class/Ada.feedback.txt"
    retype 's/^"Ada",1/"Ada",0!/; s/^"Bo",5,-1/"Bo",5!,/'
    for _ in now and-again; do
        grade
        never_said need
        has moodle.csv 'Identifier,Full name,Grade,Last modified (grade)' 'Participant 1,"Ada",0,-' 'Participant 2,"Bo",5,-'
    done
}

@test "a teacher's mark is queried when the work or the points change under it, until it is confirmed" {
    wrong ada/landing.c && wrong bo/landing.c
    grade
    retype 's/^"ada",0/"ada","0,5"/; s/^"bo",0,0,0,0/"bo",0,0,0,2/'
    grade
    right ada/landing.c
    for _ in now and-again; do
        run make grade CLASS="$class" NAME='landing aim'
        said "ada: for landing your mark of 0.5 is kept, though the machine's is now 1"
        said 'bo: for total your mark of 2 is kept, though it was out of 3 and is now out of 2'
    done
    retype 's/^"ada",0.5/"ada",0.5!/; s/^"bo",0,0,2/"bo",0,0,1/'
    run make grade CLASS="$class" NAME='landing aim'
    never_said need
    has grades.csv student,landing,aim,total '"ada",0.5,0,0.5' '"bo",0,0,1'
}

@test "a document holds back no grade, work.json alone is marked, and Canvas's eighth upload is found" {
    right ada_1_10_landing.c && echo '%PDF' >"$class/ada_1_11_report.pdf" && echo hello >"$class/ada_1_12_notes.txt"
    node -e 'const text = require("fs").readFileSync(0, "utf8");
        console.log(JSON.stringify({ format: 1, work: { "answer/landing": { text }, "answer/aim": { text: "int x;", passed: true } } }))' \
        <"$class/ada_1_10_landing.c" >"$class/bo_2_20_work.json"
    right cy_3_30_landing-0f8fad5b-d9cb-469f-a165-70867728950e.c
    echo '%PDF' >"$class/di_4_40_everything.pdf"
    grade
    has canvas.csv 'Student,ID,Section,"Workbook"' 'Points Possible,,,3' '"ada",1,,1' '"bo",2,,1' '"cy",3,,1'
    said 'ada: report.pdf is not named as an answer, and was not marked.'
    said 'di: so the machine gives no mark'
}

@test "a sheet that cannot be read stops the marking, and is left as it is" {
    right 'José/landing.c'
    grade
    sed '1s/^\xEF\xBB\xBF//' "$class/grades.csv" | iconv -f UTF-8 -t CP1252 >saved && cp saved "$class/grades.csv"
    run make grade CLASS="$class"
    failed
    said 'grades.csv:2: this is not UTF-8'
    cmp saved "$class/grades.csv"
}
