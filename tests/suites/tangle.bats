#!/usr/bin/env bats
# Broken chunks, the limits, and the care taken of tangled/.
# needs: fixture
# seconds: 12
load common

one=chapters/01-arrows.nw
two=chapters/02-crossing.nw

setup() { enter_fixture; }
tangled_sum() { find tangled -type f | sort | xargs cksum; }

@test "an undefined chunk is an error at its use, and nothing is written" {
    before=$(tangled_sum)
    replace $one "u.x + v.x" "v.x + u.x"
    replace $two "    <<find the slant>>" "    <<find the slope>>"
    run make check
    failed
    said "$(place_of $two "<<find the slope>>"): error: <<find the slope>> is used here but never defined"
    [ "$(tangled_sum)" = "$before" ]
}

@test "a misspelt continuation is an error at its definition" {
    replace $one "<<vector functions>>=" "<<vector functoins>>="
    run make check
    failed
    said "$(place_of $one functoins): error: <<vector functoins>> is defined but never used"
}

@test "a cycle is an error, even one that no file reaches" {
    printf '%s\n' '# New' '<<hen>>=' '<<egg>>' '@' '<<egg>>=' '<<hen>>' '@' >"$NEW"
    run make check
    failed
    said "$NEW:6: error: <<hen>> is used inside itself"
}

@test "a chunk cannot name a file outside tangled/" {
    printf '%s\n' '# New' '<<../out.c>>=' 'int x;' '@' >"$NEW"
    run make tangle
    failed
    said "$NEW:2: error:"
    [ ! -e out.c ]
}

@test "exponential expansion, deep nesting and a huge file are refused" {
    { printf '# New\n<<big.c>>=\n<<0>>\n'; for i in {0..29}; do printf '<<%d>>=\n<<%d>>\n<<%d>>\n' "$i" $((i + 1)) $((i + 1)); done
      printf '<<30>>=\nint x;\n'; } >"$NEW"
    run make tangle
    failed
    said "expands past the limit of 16 MiB"
    { printf '# New\n<<deep.c>>=\n<<0>>\n'; for i in {0..5000}; do printf '<<%d>>=\n<<%d>>\n' "$i" $((i + 1)); done; } >"$NEW"
    run make tangle
    failed
    said "chunks nest past the limit of 32"
    yes prose | head -c 1100000 >"$NEW"
    run make tangle
    failed
    said "$NEW: error: 1100000 bytes is over the limit"
}

@test "an edit in tangled/ is kept, with no git and no build/, and its chapter is named" {
    replace tangled/lib/boat.h "return b;" "return (b);"
    cp tangled/lib/boat.h edited
    make clean
    run make check
    failed
    said "$(place_of tangled/lib/boat.h "return (b)"): error: edited by hand"
    said chapters/03-boat.nw
    cmp edited tangled/lib/boat.h
    rm tangled/lib/boat.h
    make tangle
    cmp "$FIXTURE/tangled/lib/boat.h" tangled/lib/boat.h
}

@test "a stale file in tangled/ is refreshed, even with CRLF" {
    sed -i 's/$/\r/' tangled/lib/vec2.h
    replace $one "u.x + v.x" "v.x + u.x"
    make tangle
    grep -qF "v.x + u.x" tangled/lib/vec2.h
}

@test "the guide's chapter works as printed, and removing it removes its traces" {
    awk '/^```/ { if (inside++) exit; next } inside' chapters/README.md >"$NEW"
    make accept
    run make check html
    succeeded
    said 50-new
    grep -qF 60.6 book/html/50-new.html
    rm "$NEW"
    run make check html
    succeeded
    never_said 50-new
    [ ! -e book/html/50-new.html ]
    diff -r "$FIXTURE/tangled" tangled
}

@test "a chapter restored with an old date is rebuilt, and a touched one is not" {
    make check
    touch marker $two
    make check
    [ -z "$(find build/obj build/run tangled -type f -newer marker)" ]
    replace $two "vec2_add(b, current);" "vec2_sub(b, current);"
    touch -d 2001-01-01 $two
    run make check
    failed
    said "$(place_of $two note-3): error:"
}

@test "clean spares chapters, tangled/ and answers" {
    mkdir answers && echo mine >answers/mine.nw && echo mine >tangled/lib/mine.h
    make tangle clean
    [ -s answers/mine.nw ]
    [ -s tangled/lib/mine.h ]
    [ ! -e build ]
    [ ! -e book/html ]
    [ ! -e figures/rendered ]
    diff -r "$FIXTURE/chapters" chapters
}

@test "a chunk name that another chapter has is reported with both places" {
    example '<<place the rower>>'
    printf '%s\n' '<<place the rower>>=' 'double current = 5;' '@' >>"$NEW"
    run make check
    failed
    [[ ${lines[0]} == "$NEW:8: "*"is also the name of the chunk at $(place_of $two '<<place the rower>>=')." ]]
}

@test "an indented chunk, or end of one, is an error that says so" {
    replace $two '<<find the speed>>=' '  <<find the speed>>='
    run make check
    failed
    said "$(place_of $two '<<find the speed>>='): error: this chunk is indented"
    cp "$FIXTURE/$two" $two
    printf '%s\n' '# New' '<<new.c>>=' 'int x;' '  @' 'Prose.' >"$NEW"
    run make check
    failed
    said "$NEW:4: error: this @ is indented"
}

@test "a dropped semicolon is shown first at its own line, by gcc and by clang" {
    for compiler in gcc clang; do
        for line in 'double flow = vec2_length(current)' 'vec2 a = {200.0, 100.0}' 'scene_end()' '    vec2 water = any_vector()'; do
            cp "$FIXTURE/$two" $two
            place=$(place_of $two "$line;")
            replace $two "$line;" "$line"
            run make build/run/02-crossing CC=$compiler
            failed
            [[ ${lines[0]} == "$place: error: is a ; missing"* ]] || { echo "$output" && return 1; }
            [ $compiler = clang ] || never_said workbook.h
        done
    done
    lacks . "$FIXTURE/build/tables/slips.txt"
}

@test "a scene past its limit is an error at the line that drew too much" {
    example 'scene_begin("crowd");' 'for (int i = 0; i < 5000; i++) draw_point(INK_PLAIN, vec2_of(i, 0), "");' 'scene_end();'
    run make check
    failed
    said "$NEW:6: error: EXAMPLE(new) drew too much: the scene crowd is past the limit of 4096 shapes"
}

@test "a copy that is skipped is not read, however it was saved" {
    iconv -t UTF-16 chapters/02-crossing.nw >chapters/02-crossing_old.nw
    run make tangle
    succeeded
    said 'skipped, as a copy'
}
