#!/usr/bin/env bats
# needs: fixture
# seconds: 5
# Every goal reads CHAPTER= alike. Beside a chapter 4 of the teacher's, the fixture's is 4a.
load common

ours=chapters/04-harbour.nw
theirs=chapters/04-mine.nw

setup() {
    enter_fixture
    NEW=$theirs example 'double half = 1.0 / 2.0;  // =>'
    replace $ours '// => about 3.04' '// =>'
    cp $theirs theirs.before
    cp $ours ours.before
}

@test "accept writes only in the chapter that was named" {
    make -s accept CHAPTER=4a
    cmp theirs.before $theirs
    grep -qF '// => 3.04' $ours
    cp ours.before $ours
    make -s accept CHAPTER=4
    cmp ours.before $ours
    grep -qF '// => 0.5' $theirs
}

@test "try shows only the chapters that were named, in any of the ways to name them" {
    while IFS='|' read -r names shown; do
        run make try CHAPTER="$names"
        [ "$(grep -oE '^chapters/04-[a-z]*.nw:[0-9]*: (half|moved)' <<<"$output" | cut -d' ' -f2 | sort | xargs)" = "$shown" ]
    done <<'END'
4|half
04|half
4a|moved
harbour|moved
chapters/04-mine.nw|half
2 4a|moved
3-4|half
3-4a|half moved
END
    for goal in try accept exercise reset debug; do
        run make $goal CHAPTER=2a
        failed
        said 'CHAPTER=2a names no chapter'
    done
}
