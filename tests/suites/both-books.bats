#!/usr/bin/env bats
# Awkward text and a tweak, in the web book and in the PDF. A PDF is slow, so one holds every case.
# shellcheck disable=SC2016 # these are chapters, in which $ and ` are Markdown's
# needs: fixture
# seconds: 23
load common

odd_name='a_b & <i> 100% #1 $x$ {z} \n "q" `t` *s* --'
glyphs=chapters/52-glyphs.nw

write_odd_text() {
    local long="a label of more than sixty-three bytes, 振り子 and all, is whole"
    example 'SHEET("cells");' 'sheet_row("form | $v$ and `a|b`");' 'sheet_row("2*3*4|<b>x</b> $5 to $6");' \
        'sheet_row("\\|v\\| x^2+y^2|10--20 {{q}} \\foo [a](b)");' 'sheet_row("EOD");' "<<$odd_name>>" 'scene_begin("odd");' \
        'draw_point(INK_PLAIN, vec2_of(0, 0), "say \"hi\" back\\slash `ls`");' \
        "draw_point(INK_PLAIN, vec2_of(0, 90), \"rgb(1) id='k' a<b\");" \
        "draw_text(INK_PLAIN, vec2_of(0, 45), \"$long\");" 'scene_end();'
    printf '%s\n' '## R&D <b>50%</b> #1 ] {#sec:odd}' '' 'NWZ1Z in @sec:odd.' '' '::: table cells' 'One.' '' 'Two.' ':::' '' \
        '::: figure odd' 'Odd.' '' 'Alt: Odd.' ':::' "<<$odd_name>>=" '(void)"NWZ2Z − 1";' "(void)'9';" '@' >>"$NEW"
}

write_comments() {
    printf '%s\n' '# Comments' '' 'Visible. <!-- SECRET {{nothing}} --> Still' '<!-- SECRET -->' 'here <!-- SECRET' \
        'SECRET --> too.' '' '<!--' '## SECRET' '' '::: aside' 'SECRET' ':::' '<<lib/secret.h>>=' '// SECRET' '@' '-->' '' \
        '- a list <!-- SECRET -->' >chapters/51-comments.nw
}

write_glyphs() {
    printf '%s\n' '# Glyphs' '<<lib/glyphs.h>>=' '// 进' 'int glyphs(void);' '@' 'Fine: θ ✓ 振り子.' '' \
        'Lost: $1 + \frac{\mathbf{\theta}}{2}$.' >$glyphs
}

write_brief_appendices() {
    printf '%s\n' '# Brief {.appendix part="More"}' '' 'Only this.' >chapters/98-brief.nw
    printf '%s\n' '# Next {.appendix}' '' 'And this.' >chapters/99-next.nw
}

write_web_only() {
    printf '%s\n' '# Online {#sec:online .web-only}' '' 'ONLINE text.' >chapters/53-online.nw
    printf '%s\n' '# Offline' '' 'Look in @sec:online.' '' '| No | rows |' '|---|---|' >chapters/54-offline.nw
}

setup_file() {
    enter_whole_fixture "$BATS_FILE_TMPDIR/book"
    write_odd_text
    write_comments
    write_glyphs
    write_brief_appendices
    write_web_only
    replace chapters/02-crossing.nw "current = {30.0, 0.0}" "current = {90.0, 0.0}"
    make book EDITION=student >../first-build 2>&1 || { cat ../first-build && return 1; }
    pdftotext book/workbook.pdf ../print
}

setup() { cd "$BATS_FILE_TMPDIR/book" || return; }

@test "a comment is printed in neither book, wherever it stands" {
    output=$(words_of book/html/51-comments.html) said 'Visible. Still here too. a list'
    grep -qF 'Visible. Still here too.' ../print
    lacks SECRET book/html ../print
}

@test "a web-only chapter is not in the PDF, and a reference says where it is" {
    grep -q ONLINE book/html/53-online.html
    lacks ONLINE ../print
    output=$(sed 's/\xC2\xA0/ /g' ../print) said 'Look in Chapter 53 of the web book.'
}

@test "a table with no rows is printed" {
    output=$(tr -s '\n' ' ' <../print) said 'No rows'
}

@test "cells, labels, headings and chunk names stay text in both books" {
    for output in "$(words_of book/html/50-new.html)" "$(tr -s '\n' ' ' <../print)"; do
        for text in '2*3*4' '<b>x</b> $5 to $6' '|v| x^2+y^2' '10--20 {{q}} \foo [a](b)' 'a|b' 'One. Two.' \
            'say "hi" back\slash `ls`' "rgb(1) id='k' a<b" 'and all, is whole' 'R&D <b>50%</b> #1 ]' 'NWZ1Z in' \
            '"NWZ2Z − 1"' "(void)'9'" "⟨$odd_name⟩" "⟨$odd_name L50.2⟩"; do said "$text"; done
    done
}

@test "both books follow a tweak: listing, prose and figure, with the article's value beside" {
    page=book/html/02-crossing.html
    grep -q 'class="value changed"[^>]*>(290.0, 140.0)<' $page
    grep -qF "the article has (230.0, 140.0)" $page
    grep -q 'gives her a speed of <span class="changed"[^>]*>98<' $page
    run cmp -s "$FIXTURE/figures/rendered/crossing.svg" figures/rendered/crossing.svg
    [ "$status" -eq 1 ]
    output=$(cat ../print)
    said "(290.0, 140.0)"
    said "the article has (230.0, 140.0)"
    lacks Overfull build/pdf/workbook.log
}

@test "an appendix of a few lines shares its page with the next" {
    pdftotext -layout book/workbook.pdf - | tr -s ' \n' ' ' | grep -qE 'Only this\. [A-Z] Next'
    lacks 'Overfull|undefined' build/pdf/workbook.log
}

@test "a glyph that the PDF lacks is reported at its line, and again when nothing has changed" {
    make pdf EDITION=student >../second-build 2>&1
    for output in "$(cat ../first-build)" "$(cat ../second-build)"; do
        said "$glyphs:3: warning: the PDF has no font for 进"
        said "$glyphs:8: warning: the PDF has no font for 𝜃"
        [ "$(grep -c warning <<<"$output")" -eq 2 ]
    done
}

@test "a formula that LaTeX refuses is an error at its line" {
    enter_copy_of "$BATS_FILE_TMPDIR/book"
    printf '%s\n' '' 'Only on the web: $\cancel{x}$ or $x \lt y$.' >>$glyphs
    run make pdf EDITION=student
    failed
    said "$glyphs:10: error: "
}
