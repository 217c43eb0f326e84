#!/usr/bin/env bats
# make accept writes an author's new values, and loses nothing.
# needs: fixture
# seconds: 7
load common

one=chapters/01-arrows.nw
two=chapters/02-crossing.nw

setup() { enter_fixture; }

@test "accept fills in and corrects an author's values, and touches no other byte" {
    save_oddly() { printf '\xEF\xBB\xBF%s' "$(sed 's/$/ \r/; s/^    /\t/' "$1")" >"$2"; }
    save_oddly $one expected
    replace $one "// => (400.0, 300.0)" "// =>"
    replace $one "// => about 640.3" "// => about 1.0"
    save_oddly $one $one
    cp $one before
    run make check
    failed
    said "make accept fills it in"
    run make accept
    succeeded
    said "2 accepted"
    cmp before $one.1.bak
    # The space after the empty arrow is now the one before its value.
    cmp <(sed 's/(400.0, 300.0) \r/(400.0, 300.0)\r/' expected) $one
    make check
}

@test "accept keeps to CHAPTER, keeps a link, and refuses while a law is broken" {
    replace $one "// => about 640.3" "// => about 1.0"
    replace $two "// => about 53.13" "// =>"
    mv $two linked.nw
    ln -s ../linked.nw $two
    make accept CHAPTER=2
    [ -L $two ]
    grep -qF '// => 53.1301023541' linked.nw
    grep -qF '// => about 1.0' $one
    replace $one "u.x * v.x + u.y * v.y" "u.x * v.x - u.y * v.y"
    cp -RL chapters broken
    run make accept
    failed
    said "a law is broken, so no value was accepted"
    diff -r broken chapters
}

@test "while a published value differs, accept fills only the empty marks" {
    replace $two "current = {30.0, 0.0}" "current = {90.0, 0.0}"
    cp -R chapters tweaked
    example 'double half = 1.0 / 2.0;  // =>'
    run make accept
    succeeded
    said "1 accepted"
    said "never rewritten"
    grep -qF '// => 0.5' "$NEW"
    diff -r -x '50-new*' tweaked chapters
    run make check
    failed
    said "$(place_of $two note-3): error:"
}

@test "accept never flips a truth, however it is written, and fills a comparison with one" {
    example '1 > 2;  // => true' 'bool b = true;  // => false' '2 < 1 || 3 < 1;  // => 1' '1 @<< 1 == 2;  // =>' '4 @>> 2;  // =>'
    run make accept
    failed
    for line in 5 6 7; do said "$NEW:$line: error: this claim no longer holds"; done
    [ "$(sed -n 's|.*// => ||p' "$NEW" | xargs)" = "true false 1 true 1" ]
}

@test "accept stops if a line is saved above a mark while it runs" {
    example 'int first = 1;  // => 1' 'int second = 2;  // =>'
    # shellcheck disable=SC2016 # the script expands them
    printf '#!/bin/sh\ncase $1 in *50-new) sed -i "1a A new line." %s ;; esac\nexec "$@"\n' "$NEW" >editor
    sed '1a A new line.' "$NEW" >saved
    run make accept RUN="sh editor"
    failed
    said "$NEW: error: it was saved again"
    cmp saved "$NEW"
}

@test "thousands of marks are accepted and printed" {
    mapfile -t marks < <(seq 2000 | sed 's|.*|double v& = & / 4.0;  // =>|')
    example "${marks[@]}"
    echo 'The last is {{v2000}}.' >>"$NEW"
    run make accept check html
    succeeded
    said "2000 accepted"
    output=$(text_of book/html/50-new.html) said "The last is 500.0."
}
