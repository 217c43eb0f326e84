#!/usr/bin/env bats
# The classroom's loop: check, try, html and watch on a changed chapter.
load common

one=chapters/01-vectors.nw
two=chapters/02-construction.nw

# The chapters as they stand are the originals, even if they are not yet committed.
setup() { enter_copy && rm -rf .originals && make tangle; }
tilt_gravity() { replace $two "gravity = {0.0, 200.0}" "gravity = {50.0, 200.0}"; }

@test "check fails on a tweak, shows the first value that moved, and names try" {
    tilt_gravity
    run make check
    failed
    said "$(place_of $two pendulum-07): error:"
    never_said "$(place_of $two pendulum-08): error:"
    said "more values moved after it in this chapter"
    said "laws still hold"
    said "make try"
}

@test "try shows old beside new, for one chapter or all" {
    tilt_gravity
    run make try CHAPTER=2
    succeeded
    said "$(place_of $two pendulum-07): c  (480.0, 380.0) -> (530.0, 380.0)"
    never_said chapters/03
    run make try
    said chapters/03
    run make try CHAPTER=77
    failed
    said "CHAPTER=77 names no chapter"
}

@test "the README's tweak prints what the README shows" {
    tilt_gravity
    run make try CHAPTER=2
    shown=$(sed -n '/^\$ make try/,/^```/p' README.md | grep -v -e '^\$' -e '^```' -e '^\.\.\.')
    [ -n "$shown" ]
    while IFS= read -r line; do said "$line"; done <<<"$shown"
}

@test "try begins with the changed lines, and fits a screen, whatever the tweak" {
    three=chapters/03-swing.nw
    while IFS='|' read -r file old new; do
        cp "$ROOT"/chapters/*.nw chapters/
        replace "$file" "$old" "$new"
        sed -i 's/$/\r/' "$file"
        for choice in '' 2; do
            run make try CHAPTER=$choice
            [ "${lines[0]}" = "$(place_of "$file" "$new"): changed" ] || { echo "$output" && return 1; }
            [[ ${lines[1]} == *was*"$old"* && ${lines[2]} == *now*"$new"* ]]
            [ "$(grep -vc '^make' <<<"$output")" -le 24 ] || { echo "$output" && return 1; }
        done
    done <<END
$three|0.0015, 0.99995|0.0015, 0.0
$two|gravity = {0.0, 200.0}|gravity = {50.0, 200.0}
$one|vec2_of(-v.y, v.x)|vec2_of(v.y, v.x)
END
    run make try ALL=yes
    [ "${#lines[@]}" -gt 60 ]
}

@test "reset undoes a tweak and keeps a backup: with git, in a fresh copy, and while it is broken" {
    for how in git fresh; do
        rm -rf .originals
        if [ $how = git ]; then
            git init -q && git add chapters && git -c user.name=test -c user.email=test@example.org commit -qm Start
        else
            rm -rf .git && make tangle clean
        fi
        tilt_gravity
        make try
        replace $two "    <<find e>>" "    <<find f>>"
        cp $two tweaked
        run make reset CHAPTER=2
        succeeded
        cmp "$ROOT/$two" $two
        cmp tweaked "$(grep -o 'chapters/[^ ]*\.bak' <<<"$output")"
        diff -r "$ROOT/tangled" tangled
    done
}

@test "a chapter that was tweaked before any make is never taken for the original" {
    rm -rf .originals
    tilt_gravity
    make try try
    run make reset CHAPTER=2
    failed
    said "no untweaked $two is known here"
}

@test "try and html succeed on tweaked presets" {
    replace chapters/03-swing.nw "{0, 0.6}, 0.001" "{0.2, 0.9}, 0.002"
    replace chapters/03-swing.nw "{400, 120}, {0, 300}" "{410, 100}, {0, 250}"
    replace chapters/05-moving-ground.nw "{-2, 0}}" "{2, 0}}"
    run make try html ALL=yes
    succeeded
    said "at tests/pendulum-runs.csv"
    said "laws still hold"
}

@test "the book still builds when a tweak leaves a graph nothing to draw" {
    replace $two "gravity = {0.0, 200.0}" "gravity = {0.0, 0.0}"
    run make try html
    succeeded
    said "warning: creep-ratios is left empty"
    grep -qF "there is nothing to draw" book/html/02-construction.html
}

@test "try fails when a law breaks" {
    replace $one "vec2_of(-v.y, v.x)" "vec2_of(v.y, v.x)"
    run make try CHAPTER=2
    failed
    said "the law bd_is_perpendicular_to_the_rope broke"
}

@test "both books follow a tweak: listing, prose and figure, with the article's value beside" {
    tilt_gravity
    make book
    page=book/html/02-construction.html
    grep -q 'class="value changed"[^>]*>(530.0, 380.0)<' $page
    grep -qF "the article has (480.0, 380.0)" $page
    grep -q 'Gravity of <span class="changed"[^>]*>206<' $page
    run cmp -s "$ROOT/figures/rendered/construction.svg" figures/rendered/construction.svg
    [ "$status" -eq 1 ]
    run pdftotext book/workbook.pdf -
    said "(530.0, 380.0)"
    said "the article has (480.0, 380.0)"
    lacks Overfull build/pdf/workbook.log
}

@test "an endless loop is stopped and located" {
    replace $two "frame < 60; frame++" "resting.y > 0; frame = 0"
    run make try TIME_LIMIT=1
    failed
    said "$(place_of $two "resting.y > 0"): error: EXAMPLE(creep) was stopped after 1 s"
}

@test "a crash and an early exit are located" {
    replace $two "vec2 d = vec2_add(b, bd);" $'*(volatile int *)0 = 1;\nvec2 d = vec2_add(b, bd);'
    run make try
    failed
    said "$(place_of $two "volatile"): error: EXAMPLE(construction) crashed"
    replace $two "*(volatile int *)0 = 1;" "void exit(int); exit(0);"
    run make check
    failed
    said "$(place_of $two "exit(0)"): error: EXAMPLE(construction) ended the program"
}

@test "watch reruns on each save, and outlives a broken one" {
    await() { for _ in {1..600}; do grep -qF "$1" "$2" && return; sleep 0.1; done; cat log; return 1; }
    setsid make watch >log 2>&1 3>&- &
    echo $! >watcher.pid
    await "Waiting for a save" log
    replace $two "    <<find e>>" "    <<find f>>"
    await "never defined" log
    replace $two "    <<find f>>" "    <<find e>>"
    tilt_gravity
    touch -d 2001-01-01 $two
    await "(530.0, 380.0)" log
    await "(530.0, 380.0)" book/html/02-construction.html
}

teardown() { [ ! -f watcher.pid ] || kill -- "-$(cat watcher.pid)"; }
