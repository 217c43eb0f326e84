#!/usr/bin/env bats
# needs: fixture
# seconds: 50
# COURSE=FILE, on the fixture. Chapters 1 and 3 begin its parts and hold its library.
load ../suites/common

course() { printf '%s\n' "$@" >course.txt; }

setup_file() {
    enter_whole_fixture "$BATS_FILE_TMPDIR/teacher"
    course 'title = Boats & Rivers: 100% #1' 'id = br101' 'chapters = 2 4' 'solutions = 2'
    make -s handout COURSE=course.txt
    mkdir ../student
    tar -xf build/boats-rivers-100-1-students.tar.gz -C ../student --strip-components 1
}

setup() { STUDENT=$BATS_FILE_TMPDIR/student; }

# All that a folder publishes as text: its files, the sources in its lab, and its PDF if it has one.
published_by() {
    grep -rIh '' "$1" --exclude='compiler*' --exclude=tools.js --exclude=sources.js --exclude=build
    node -e 'labParts = {}; require(process.argv[1])
        for (const [path, bytes] of labParts.sources) console.log(path, Buffer.from(bytes).toString())' \
        "$(find "$(cd "$1" && pwd)" -name sources.js)"
    find "$1" -name workbook.pdf -exec pdftotext {} - \;
}

links_resolve() {
    local ids links
    ids=$(grep -oE ' id="[^"]*' -- *.html | sed 's/: id="/#/' | sort)
    links=$(grep -oE ' (href|src)="[^"]*' -- *.html | sed -E 's/^(.*): [a-z]*="#/\1#/; s/^.*: [a-z]*="//' | grep -vE '^data:|^workbook.pdf$' | sort -u)
    [ "$(grep -c '#' <<<"$links")" -gt 20 ]
    diff /dev/null <(comm -23 <(grep '#' <<<"$links") <(echo "$ids"))
    grep -v '#' <<<"$links" | tr '\n' '\0' | xargs -0 ls >/dev/null
}

# The first line of prose in each chapter that is left out, and in its lesson plan and its task.
left_out_prose() {
    for file in "$FIXTURE"/chapters/0[13]-*.nw; do
        sed -n 3p "$file" && grep -A2 'to=lessons' "$file" | sed -n 3p
    done | cut -c1-40
    head -qn1 "$FIXTURE"/chapters/exercises/{midway,coast}.nw | cut -c1-40
}

@test "a chapter that is left out vanishes from the web book, its search, its sources and its lab" {
    enter_fixture
    course 'chapters = 2 4'
    published_by book/html >before
    make -s html COURSE=course.txt
    published_by book/html >after
    [ "$(left_out_prose | wc -l)" -eq 6 ]
    while IFS= read -r words; do
        grep -qF -- "$words" before
        [ "$(grep -cF -- "$words" after)" -eq 0 ] || { echo "still there: $words" && return 1; }
    done < <(left_out_prose)
    [ ! -e book/html/01-arrows.html ]
    grep -qF 'vec2_length' book/html/source/tangled_lib_vec2.h.html
    (cd book/html && links_resolve)

    output=$(text_of book/html/02-crossing.html)
    said 'Use “Arrows” [a chapter not in this course] to find her speed'
    said 'Figure 2.1'
    output=$(text_of book/html/index.html) said 'This course leaves out chapters 1 and 3.'
    said 'Part one: still pictures 2 Crossing a river'
    said 'Part two: moving pictures 4 The harbour'
    make -s html
    diff -rq -x 'compiler-*' -x workbook.pdf -x pdf.css "$FIXTURE/book/html" book/html
}

@test "code that is shared with a chapter left out is not printed as if it stood alone" {
    enter_fixture
    printf '%s\n' '# Gone' '<<lib/both.h>>=' '<<from the kept>>' '@' '<<from the gone>>=' 'int gone;' '@' >chapters/50-gone.nw
    printf '%s\n' '# Kept' '<<from the kept>>=' '<<from the gone>>' '@' '<<lib/both.h>>=' 'int more;' '@' >chapters/51-kept.nw
    course 'chapters = 51'
    make -s html COURSE=course.txt
    output=$(text_of book/html/51-kept.html)
    said '⟨from the gone⟩ A chunk with no number is not printed'
    said '⟨lib/both.h⟩ +≡'
    never_said 'Written to tangled/from'
    lacks 'href=""' book/html/51-kept.html
}

@test "solutions are those of the listed chapters, in either edition" {
    enter_fixture
    solved() { grep -ohE 'id="solution-[a-z-]*' book/html/*.html | cut -d- -f2- | xargs; }
    for edition in full student; do
        course 'solutions = 1 3'
        make -s html COURSE=course.txt EDITION=$edition
        [ "$(solved)" = 'there-and-back midway coast' ]
        lacks '#solution-' book/html/02-crossing.html
        output=$(text_of book/html/94-solutions.html) said 'has not released the solutions of chapter 2.'
    done
    course 'solutions = none'
    make -s html COURSE=course.txt
    [ ! -e book/html/94-solutions.html ]
    [ -e book/html/93-teachers.html ]
}

@test "no student build holds the teachers' appendix or a lesson plan" {
    enter_fixture
    published_by book/html >full
    make -s html EDITION=student
    published_by book/html >web
    published_by "$STUDENT" >handout
    for trace in 'Bring a tray of water' 'Float a cork' 'Lesson 2: crossing' 'spring floods'; do
        grep -qF "$trace" full
        lacks "$trace" web handout
    done
    output=$(text_of book/html/00-preface.html) said 'begin with “For teachers”.'
    (cd book/html && links_resolve)
}

@test "the web book never takes in the PDF of another edition or course" {
    enter_whole_fixture
    course 'chapters = 1-3'
    for choice in EDITION=student COURSE=course.txt; do
        make -s html "$choice"
        [ ! -e book/html/workbook.pdf ]
        make -s pdf
        [ ! -e book/html/workbook.pdf ]
    done
    make -s html
    cmp book/workbook.pdf book/html/workbook.pdf
}

@test "the handout has the course's title, chapters and solutions, and nothing of the others" {
    cd "$STUDENT"
    [ "$(head -n 1 README.md)" = '# Boats & Rivers: 100% #1: first steps' ]
    bsdtar -tf ../teacher/build/boats-rivers-100-1-students.zip | grep -qx boats-rivers-100-1/README.md
    [ "$(cd chapters/solutions && echo *)" = 'aim.nw headway.nw landing.nw still-water.nw' ]
    [ "$(cd tests/exercises && echo *)" = 'aim.c headway.c landing.c' ]
    published_by . >"$BATS_TEST_TMPDIR/all"
    [ "$(grep -cFf <(left_out_prose) "$BATS_TEST_TMPDIR/all")" -eq 0 ]
    output=$(pdftotext book/workbook.pdf - | tr -s '\n' ' ' | sed 's/\xC2\xA0/ /g')
    said 'Boats & Rivers: 100% #1'
    said 'Use “Arrows” [a chapter not in this course] to find'
    said '4 The harbour'
    said 'Exercise 2.2 landing'
    never_said '??'
    grep -q 'data-course="br101"' book/html/index.html
    (cd book/html && links_resolve)
}

@test "in the handout every goal keeps to the course unasked, and all the code is still checked" {
    enter_copy_of "$STUDENT"
    run make check
    succeeded
    formulas=$(grep -c $'\tchecked\t' "$FIXTURE/build/tables/formulas.tsv")
    said "$formulas of $formulas formulas"
    said 01-arrows
    run make exercise
    said 'Solved 0 of 3'
    make -s html
    diff -rq -x workbook.pdf -x pdf.css -x sources.js "$STUDENT/book/html" book/html
}

@test "the exercises and the marks are those of the course" {
    enter_fixture
    course 'chapters = 1 3-4'
    run make exercise COURSE=course.txt
    said 'Solved 0 of 2'
    never_said landing
    for goal in exercise hint run reset; do
        run make $goal COURSE=course.txt NAME=landing
        failed
        said 'no checked exercise is named landing'
    done
    run make exercise COURSE=course.txt CHAPTER=2
    failed
    said 'no checked exercise is in chapter 2 of this course'
    mkdir -p class/ada
    cp chapters/solutions/{midway,landing}.nw class/ada
    make -s grade CLASS=class COURSE=course.txt
    [ "$(tr -d '\r"' <class/grades.csv | sed 's/^\xEF\xBB\xBF//' | xargs)" = 'student,midway,coast,total ada,1,0,1' ]
}

@test "each slip in a course gets its line and its cause, from any goal, and changes nothing" {
    enter_fixture
    while IFS='|' read -r line cause; do
        course '# A remark.' 'chapters = 1-3' "$line"
        run make html COURSE=course.txt
        failed
        said "course.txt:3: error: $cause"
    done <<'END'
chapter = 1|"chapter" is not a key. The keys are: title id chapters solutions
title: Boats|this line has no =
chapters = 4|chapters is already set on line 2
title =|the title is empty
id = a/b|an id cannot hold / or #
solutions = 4|chapter 4 is not among this course's chapters
solutions = 1 7|7 names no chapter
solutions = 1-9|1-9 names no chapter 9
solutions = 3-1|3-1 runs backwards
solutions = 1-|1- has no end
END
    diff -rq -x 'compiler-*' -x workbook.pdf "$FIXTURE/book/html" book/html
    course 'chapters =' 'colour = red'
    run make exercise COURSE=course.txt
    failed
    said 'course.txt:1: error: a course needs a chapter'
    said 'course.txt:2: error: "colour" is not a key'
    run make check COURSE=absent.txt
    failed
    said 'absent.txt: error: cannot read it'
    run make -C "$ROOT" test COURSE=course.txt
    failed
    said 'cannot choose by COURSE='
}

@test "a course is the same however it was typed and saved, and its id is by default its file's name" {
    enter_fixture
    course 'title = Boats' 'chapters = 1-3' 'solutions = 1 2'
    make -s tangle COURSE=course.txt
    cat build/tables/{course,taught}.tsv >clean
    grep -qx $'id\tcourse' clean
    mkdir 'my 授業'
    printf '\xEF\xBB\xBF  Title=Boats \r\n\r\n\tchapters\xC2\xA0= 01 – 3  # not 4\r\nsolutions = arrows,2' >'my 授業/course.ini'
    make -s tangle COURSE='my 授業/course.ini'
    cat build/tables/{course,taught}.tsv | diff clean -
}

@test "one run reports every dangling reference of a book, once" {
    enter_fixture
    printf '%s\n' '# One @sec:gone-1' '' '@fig:gone-2 and {{gone_3}}' '' '::: table gone-4' 'A.' ':::' >chapters/50-one.nw
    printf '%s\n' '# Two' '' '::: figure gone-5 live=gone_6' 'A.' '' 'Alt: B.' ':::' '' '::: exercise gone-7 code 1' ':::' '' \
        '@ex:gone-8' >chapters/51-two.nw
    echo 'Its solution is there.' >chapters/solutions/gone-7.nw
    run make book
    failed
    for n in {1..8}; do [ "$(grep -cE "^chapters/5[01]-.*: error: .*gone.$n" <<<"$output")" -eq 1 ]; done
    [ ! -e book/html/50-one.html ]
}
