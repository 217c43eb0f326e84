#!/usr/bin/env bats
# needs: fixture
# seconds: 5
# The little Markdown that the tangler and the verdict read by themselves, held to pandoc's reading.
# shellcheck disable=SC2016 # these are chapters, in which $ and ` are Markdown's
load common

setup() { enter_fixture; }

@test "the tangler finds just the formulas that pandoc typesets, whatever their indent" {
    cat >"$NEW" <<'END'
# New
    $a = 1$ is code under a heading

Text
    $b = 1$ goes on.

    $c = 1$ is code

    $d = 1$ still is

- A list

    $e = 1$ is its second paragraph

      $f = 1$ is code in it

    1. An inner one

       $g = 1$ is text

Term
:   Its meaning.

    $h = 1$ is text

        $i = 1$ is code

Text[^1], and ``a ` $j = 1$`` and ` $k = 1$ ``.

[^1]: A note.

    $l = 1$ is text

> Quoted.
>
>     $m = 1$ is code

Text.

    Name    Formula
    ------  ---------
    line    $n = 1$
END
    make -s html
    typeset=$(grep -oE 'x-tex">[a-z] = 1' book/html/50-new.html | cut -d'>' -f2 | cut -c1 | sort | xargs)
    found=$(awk -F'\t' -v file="$NEW" '$1 == file { print substr($5, 1, 1) }' build/tables/formulas.tsv | sort | xargs)
    [ "$found" = "$typeset" ] || { echo "found $found, but pandoc has $typeset" && return 1; }
    [ "$found" = 'b e g h k l' ]
}

@test "a mark that only pandoc takes for one is refused, not passed over" {
    printf '%s\n' '# New' '' '-' '  An item.' '' \
        '    $1 = 2${in=nothing}' >"$NEW"
    run make html
    failed
    said "$NEW:6: error: nothing checks this formula"
}

@test "a row is split at each bar but those in code, in maths, or after a backslash" {
    example 'SHEET("cells");' 'sheet_row("a | `b|c` | $|v| \\| w$ | \\|d\\| | $5|$6");'
    printf '%s\n' '::: table cells' 'Cells.' ':::' >>"$NEW"
    make -s html
    [ "$(grep '^cells' build/results/cells.tsv)" = $'cells\ta\t`b|c`\t$|v| \\\\| w$\t|d|\t$5\t$6' ]
    [ "$(grep -c '^<th[ >]' book/html/50-new.html)" -eq 6 ]
}
