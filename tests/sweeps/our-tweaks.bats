#!/usr/bin/env bats
# Our own chapters, under the changes that a reader or another machine brings to them.
# needs: book
# seconds: 27
load ../suites/common

two=chapters/02-construction.nw

# The chapters as they stand are the originals, even if they are not yet committed.
setup() { enter_copy && rm -rf .originals && make tangle; }

@test "the README's tweak prints what the README shows, at whatever lines" {
    without_line_numbers() { sed 's/\.nw:[0-9]*:/.nw:/'; }
    replace $two "gravity = {0.0, 200.0}" "gravity = {50.0, 200.0}"
    run make try CHAPTER=2
    succeeded
    output=$(without_line_numbers <<<"$output")
    shown=$(sed -n '/^\$ make try/,/^```/p' README.md | grep -v -e '^\$' -e '^```' -e '^\.\.\.' | without_line_numbers)
    [[ $shown == *' -> '* ]]
    while IFS= read -r line; do said "$line"; done <<<"$shown"
}

@test "every law holds and the pages build, with no gravity and with other presets" {
    replace $two "gravity = {0.0, 200.0}" "gravity = {0.0, 0.0}"
    replace chapters/03-swing.nw "{0, 0.6}, 0.001" "{0.2, 0.9}, 0.002"
    replace chapters/03-swing.nw "{400, 120}, {0, 300}" "{410, 100}, {0, 250}"
    replace chapters/05-moving-ground.nw "{-2, 0}}" "{2, 0}}"
    run make try html ALL=yes
    succeeded
    said "at tests/pendulum-runs.csv"
    said "laws still hold"
    said "warning: creep-ratios is left empty"
}

@test "a step that suits only the article's gravity breaks a law" {
    replace chapters/03-swing.nw "vec2_try_project(p->gravity," "vec2_try_project(vec2_of(0.0, p->gravity.y),"
    make build/run/03-swing-laws.records
    grep -qF "the law a_step_accelerates_then_damps_then_moves broke on trial 1" build/run/03-swing-laws.records
}

@test "the allowance for other maths libraries covers a hundred ways to round, and not a worse one" {
    cc -shared -fPIC tests/peers/other-maths.c -lm -o other.so
    programs=(build/run/02-construction build/run/03-swing)
    make "${programs[@]}" CFLAGS="-O0 -fno-builtin"
    for way in up down {1..100}; do
        for program in "${programs[@]}"; do
            LD_PRELOAD=./other.so ROUNDING=$way "$program" >log || { cat log && return 1; }
        done
    done
    run env LD_PRELOAD=./other.so ROUNDING=badly build/run/02-construction
    failed
    said "expected 0.6435011087932844"
}
