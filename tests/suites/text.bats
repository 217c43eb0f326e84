#!/usr/bin/env bats
# What an author types is printed as typed, or refused at its line.
# shellcheck disable=SC2016 # these are chapters, in which $ and ` are Markdown's
# needs: fixture
# seconds: 3
load common

setup() { enter_fixture; }

prose() { printf '%s\n' "$@" >>"$NEW"; }

@test "valid Markdown is accepted, and code in it is left alone" {
    example 'double q = 2.5;  // => 2.5'
    prose 'A span ``a ` b {{q}}`` and {{q}}, a lone ` and {{q:0}}.' '' 'It costs $5, then {{q}} more. `<!--` is kept `-->`.' '' \
        '~~~' '# x {{nothing}}' '~~~' '' '````' '```' '::: figure none @sec:none' '````' '' '    # indented {{q}}' '' \
        ':::: {.mine}' '## Inside' '::::' '' 'Braces: \{\{q\}\}.'
    make html
    output=$(words_of book/html/50-new.html)
    said 'A span a ` b {{q}} and 2.5, a lone ` and 2.'
    said 'It costs $5, then 2.5 more. <!-- is kept -->.'
    said '# x {{nothing}} ``` ::: figure none @sec:none # indented {{q}} 50.1 Inside Braces: {{q}}.'
}

@test "an error is at the line of the mistake, not at the same text in code" {
    example ''
    prose 'First `{{nothing}}`,' 'then {{nothing}}.'
    run make html
    failed
    said "$NEW:9: error: {{nothing}} is unknown"
    never_said "$NEW:8:"
}

@test "a row with a cell too many is an error at its sheet" {
    example 'SHEET("cells");' 'sheet_row("a|b");' 'sheet_row("1|2|3");'
    prose '::: table cells' 'Cells.' ':::'
    run make html
    failed
    said "$NEW:5: error: row 2 of this sheet has 3 cells, but its header has 2"
}
