#!/usr/bin/env bats
# A week of a course: three exercises, downloads as they arrive, marks back in, and a regrade.
# needs: fixture
# seconds: 20
# shellcheck disable=SC2154 # class.bash sets $class
load common
load class

@test "marks are out of the chosen exercises, and an untouched starter is no mistake" {
    all_right ada/answers/
    right ada/answers/midway.nw midway
    file bo/landing.nw exercises landing
    file bo/aim.c exercises aim
    wrong cy/landing.c
    grade
    said '3 of 3  ada'
    said '1 landing: wrong'
    never_said 'need'
    has grades.csv student,landing,aim,headway,total '"ada",1,1,1,3' '"bo",0,0,0,0' '"cy",0,0,0,0'
    [ "$(grep -c '^not attempted' "$class/bo.feedback.txt")" -eq 2 ]
    grep -q '<svg' "$class/cy.landing.wrong.svg"
    run make grade CLASS="$class" NAME="headway midway"
    succeeded
    has grades.csv student,midway,headway,total '"ada",1,1,2' '"bo",0,0,0' '"cy",0,0,0'
}

@test "a Moodle zip, in folders or flat, gives the worksheet and the feedback that Moodle imports" {
    for joint in / _/ _; do
        rm -rf "$class" "$class.zip"
        all_right "Ada King_101_assignsubmission_file$joint"
        wrong "山田 太郎_102_assignsubmission_file${joint}landing.c"
        right "Ada King_103_assignsubmission_file${joint}Landing (1).txt"
        all_right inner/answers/
        zipped "$class/inner" "$BATS_TEST_TMPDIR/answers.zip"
        mkdir -p "$(dirname "$class/Bo_104_assignsubmission_file${joint}x")"
        mv "$BATS_TEST_TMPDIR/answers.zip" "$class/Bo_104_assignsubmission_file${joint}answers.zip"
        mkdir -p "$(dirname "$class/Cy_105_assignsubmission_onlinetext${joint}x")"
        echo '<p>my code</p>' >"$class/Cy_105_assignsubmission_onlinetext${joint}onlinetext.html"
        zipped "$class" "$class.zip"
        grade "$class.zip"
        said 'Cy: onlinetext.html is not named as an answer'
        has moodle.csv 'Identifier,Full name,Grade,Last modified (grade)' 'Participant 101,"Ada King (101)",3,-' \
            'Participant 102,"山田 太郎",0,-' 'Participant 103,"Ada King (103)",1,-' 'Participant 104,"Bo",3,-' 'Participant 105,"Cy",,-'
        # Moodle cuts a name at its first four underscores: name, participant, the plugin's two words, file.
        run env LC_ALL=C.UTF-8 bsdtar -tf "$class/feedback.zip"
        [ "$(grep -cE '^[^_/]+_10[1-5]_assignsubmission_file_feedback.txt$' <<<"$output")" -eq 5 ]
        said '山田 太郎_102_assignsubmission_file_landing.wrong.svg'
    done
    bsdtar -xOf "$class/feedback.zip" '*_103_*' | grep -qF 'Exercise 2.2, Landing (1).txt'
    grade "$class.zip" MOODLE_WORDS='ID,Bewertung,Zuletzt geändert (Bewertung),Teilnehmer/in'
    grep -q '^Teilnehmer/in101,' "$class/moodle.csv"
}

@test "a Canvas download gives its gradebook and comments, and the latest resubmission wins" {
    wrong kingada_11_900_landing.c
    right kingada_11_950_landing-1.c
    right kingada_11_951_aim_2.nw aim
    right vanwyk_jo_LATE_12_99_landing-1.nw
    wrong vanwyk_jo_LATE_12_100_landing.nw
    all_right inner/
    zipped "$class/inner" "$class/bo_13_70_answers.zip"
    echo '<p>my code</p>' >"$class/cy_14_text.html"
    right anon_Ab3xZ_77_landing.c
    grade "$class" ASSIGNMENT='Week 2, "swing"'
    said 'anonymous marking'
    has canvas.csv 'Student,ID,Section,"Week 2, ""swing"""' 'Points Possible,,,3' '"kingada",11,,2' '"vanwyk_jo",12,,0' '"bo",13,,3'
    [ "$(head -c 7 "$class/canvas.csv")" = Student ]
    grep -qxF 'Exercise 2.2, landing-1.c' "$class/kingada.feedback.txt"
    grep -qF 'this was not: landing.c' "$class/kingada.feedback.txt"
    grep -qF '"anon_Ab3xZ",1,0,0,1' "$class/grades.csv"
    # Canvas takes the first two numbers for the student and one of that student's uploads.
    [ "$(bsdtar -tf "$class/feedback.zip" | xargs)" = 'anon_Ab3xZ_77_landing.c bo_13_70_answers.zip kingada_11_900_landing.c vanwyk_jo_LATE_12_100_landing.nw' ]
    bsdtar -xOf "$class/feedback.zip" 'bo_*' | bsdtar -xOf - feedback.txt | grep -q '^bo: 3 of 3'
    grade "$class"
    [ "$(wc -l <"$class/grades.csv")" -eq 6 ]
}

@test "GitHub Classroom's clones hold the whole workbook, and only their answers count" {
    for student in ada bo; do
        sh book/make/copy-sources.sh "$class/submissions/week2-$student"
        git init -q "$class/submissions/week2-$student"
    done
    all_right submissions/week2-ada/answers/
    zipped "$class" "$class.zip"
    grade "$class.zip"
    never_said need
    has grades.csv student,landing,aim,headway,total '"week2-ada",1,1,1,3' '"week2-bo",0,0,0,0'
}

@test "what cannot be read or assigned goes to the teacher, and nothing unpacks outside" {
    right loose.c
    right untitled/answer.c
    mkdir "$class/wide"
    iconv -t UTF-16 "$class/loose.c" >"$class/wide/landing.c"
    mkdir "$class"/{damaged,huge,outside,nested}
    echo PK >"$class/damaged/answers.zip"
    right inner/landing.c
    climb=$(printf '../%.0s' {1..20})
    (cd "$class/inner" && bsdtar -P -s "|^|$climb$BATS_TEST_TMPDIR/escaped-|" -cf ../outside/answers.tar landing.c)
    for level in 1 2 3; do
        zipped "$class/inner" "$BATS_TEST_TMPDIR/$level.zip"
        mkdir "$class/inner"
        mv "$BATS_TEST_TMPDIR/$level.zip" "$class/inner"
    done
    mv "$class/inner/3.zip" "$class/nested"
    truncate -s 70M "$class/inner/zeros"
    zipped "$class/inner" "$class/huge/answers.zip"
    grade
    for need in 'loose.c belongs to no student' 'untitled: answer.c is not named as an answer' 'wide: landing.c is unreadable' \
        'damaged: answers.zip cannot be unpacked' 'outside: answers.tar cannot be unpacked' 'huge: answers.zip unpacks past the limit of 64 MiB' \
        'nested: 3.zip/2.zip/1.zip is an archive nested past the limit'; do
        said "$need"
        grep -qF "$need" "$class/needs-teacher.txt"
    done
    grep -qF '"untitled",,,,0' "$class/grades.csv"
    grep -qF '"wide",,0,0,0' "$class/grades.csv"
    [ ! -e "$BATS_TEST_TMPDIR/escaped-landing.c" ]
}

@test "a compiler that is killed gives no mark" {
    right ada/landing.c
    echo '// kill me' >>"$class/ada/landing.c"
    printf '#!/bin/sh\n! grep -qs "kill me" answer.c || kill -KILL $$\nexec cc "$@"\n' >"$BATS_TEST_TMPDIR/cc"
    chmod +x "$BATS_TEST_TMPDIR/cc"
    grade "$class" SANDBOX=off CC="$BATS_TEST_TMPDIR/cc"
    said 'ada: landing.c is not tested'
    grep -qF '"ada",,0,0,0' "$class/grades.csv"
}

@test "a regrade keeps the teacher's marks, columns and comments, also through a spreadsheet" {
    wrong Ada_1_assignsubmission_file/landing.c
    wrong 007_2_assignsubmission_file/landing.c
    right Cy_3_assignsubmission_file/mine.c
    grade
    sed -i '1s/\r/,note\r/; s/^"Ada",0,0,0,0/"Ada",0.5,0,0,0,"nearly, but"/; s/^"Cy",,,,0/"Cy",1,1,0,0/' "$class/grades.csv"
    ssconvert -T Gnumeric_stf:stf_assistant -O 'separator=;' "$class/grades.csv" "$class/saved.txt"
    mv "$class/saved.txt" "$class/grades.csv"
    echo 'See me on Friday.' >>"$class/Ada.feedback.txt"
    sed -i '1s/$/ (late)/' "$class/007.feedback.txt"
    right Ada_1_assignsubmission_file/aim.c aim
    right 007_2_assignsubmission_file/landing.c
    for _ in again and-again; do
        grade
        has grades.csv student,landing,aim,headway,total,note '"Ada",0.5,1,0,1.5,"nearly, but"' '"=""007""",1,0,0,1,' '"Cy",1,1,0,2,'
        grep -qF 'Participant 1,"Ada",1.5,' "$class/moodle.csv"
        never_said mine.c
        grep -qF 'Participant 3,"Cy",2,' "$class/moodle.csv"
        output=$(bsdtar -xOf "$class/feedback.zip" 'Ada*.txt')
        said 'Ada: 1.5 of 3'
        said 'See me on Friday.'
        grep -qF '(late)' "$class/007.feedback.txt"
        grep -q '^007: 1 of 3' "$class/007.feedback.new.txt"
    done
    grep -qF 'nearly, but' "$class/grades.csv.1.bak"

    make grade CLASS="$class" NAME=headway
    right Ada_1_assignsubmission_file/landing.c
    grade
    said "Ada: for landing your mark of 0.5 is kept, though the machine's is now 1"
    sed -i 's/^"Ada",0.5/"Ada",/' "$class/grades.csv"
    grade
    grep -qF '"Ada",1,1,0,2' "$class/grades.csv"
}

@test "names stay text in Gnumeric" {
    students=('April 2' '００７' 007 '=1+1' '+3' 'Mar1' 1e3 '3/4' '12:30' 'SEPT 2' TRUE Nan '€5' '٣' '50%' "O'Neil, Pat" 'say "hi"' s1234 '山田 太郎')
    for student in "${students[@]}"; do mkdir "$class/${student//\//-}"; done
    grade
    LC_ALL=C.UTF-8 ssconvert -T Gnumeric_XmlIO:sax:0 "$class/grades.csv" "$BATS_TEST_TMPDIR/sheet.xml"
    # In Gnumeric's own file, 60 is the type of text.
    grep -q 'Col="0" ValueType="60"' "$BATS_TEST_TMPDIR/sheet.xml"
    lacks 'Col="0" ValueType="[^6]' "$BATS_TEST_TMPDIR/sheet.xml"
    LC_ALL=C.UTF-8 ssconvert -T Gnumeric_stf:stf_assistant -O 'separator=| quoting-mode=never' "$class/grades.csv" "$BATS_TEST_TMPDIR/shown.txt"
    diff <(sed 1d "$BATS_TEST_TMPDIR/shown.txt" | cut -d'|' -f1 | sort) <(printf '%s\n' "${students[@]//\//-}" | sort)
    grep -q '^"s1234",' "$class/grades.csv"
}
