# Prints one mutant a line: kind, chapter, line number, and the line as changed (tab-separated).
# Give it the tangler's tables: prose.tsv, marks.tsv, formulas.tsv and code.tsv.
#
# It changes every value, and every operator, comparison and constant of the library, the checked
# formulas and the solutions. In the other listings that a chapter prints it leaves the constants,
# which are the examples' inputs, and the laws, which are the judges. It also leaves the sketches,
# of which make check asks only that they run.

function emit(kind, at, old, new) {
    printf "%s\t%s\t%d\t%s\n", kind, file, line, substr($0, 1, at - 1) new substr($0, at + length(old))
}

BEGIN {
    FS = "\t"
    n = split("+ - - + * / / * % * += -= -= += *= /= /= *= ++ -- -- ++ < >= >= < > <= <= > == != != == " \
              "@<< @>> @>> @<< && || || && & | | & |= &= &= |= true false false true .x .y .y .x", pairs, " ")
    for (i = 1; i < n; i += 2) swap[pairs[i]] = pairs[i + 1]
    n = split("+ - - + < > > < \\le \\ge \\sin \\cos \\cos \\sin \\tan \\sin \\arctan \\tan \\cdot \\times " \
              "\\times \\cdot / \\, \\sqrt \\, ^\\perp \\, _x _y _y _x", pairs, " ")
    for (i = 1; i < n; i += 2) tex_swap[pairs[i]] = pairs[i + 1]
}

function changed_constant(text) {
    return text + 0 == 0 ? (text ~ /\./ ? "1.0" : "1") : text ~ /[.ex]/ ? "(2 * " text ")" : text + 1
}

function mutate_code(kind, constants_too,    at, rest, token, spaced) {
    for (at = 1; at <= length($0); at += length(token)) {
        rest = substr($0, at)
        if (rest ~ /^\/\//) return
        match(rest, /^("[^"]*"|[A-Za-z_][A-Za-z_0-9]*|0x[0-9a-f.]+(p[-+]?[0-9]+)?|[0-9][0-9.]*(e[-+]?[0-9]+)?|\.[a-z_]+|->|@<<|@>>|\+\+|--|&&|\|\||[-+*\/<>=!&|]=|.)/)
        token = substr(rest, 1, RLENGTH)
        # With no space after it, * or & is about a pointer.
        spaced = substr(rest, RLENGTH + 1, 1) ~ /^ ?$/
        if (token ~ /^[0-9]/ && constants_too) emit(kind, at, token, changed_constant(token))
        else if (kind == "solution" && token ~ /^vec2_(add|sub)$/) emit(kind, at, token, token ~ /add/ ? "vec2_sub" : "vec2_add")
        else if (token == "!") emit(kind, at, token, "")
        else if (token in swap && (spaced || token !~ /^[*&]$/)) emit(kind, at, token, swap[token])
    }
}

# Each number has its last digit changed, which is the smallest mistake there is.
function mutate_value(    at, rest, token) {
    at = index($0, "=>") + 2
    rest = substr($0, at)
    sub(/\[.*/, "", rest)
    while (match(rest, /true|false|nan|inf|e[-+]?[0-9]+|[0-9.]+/)) {
        token = substr(rest, RSTART, RLENGTH)
        at += RSTART - 1
        rest = substr(rest, RSTART + RLENGTH)
        if (token in swap) emit("value", at, token, swap[token])
        else if (token ~ /^(nan|inf)/) emit("value", at, token, "0.0")
        else if (token !~ /^e/) emit("value", at + RLENGTH - 1, "0", (substr(token, RLENGTH) + 1) % 10)
        at += length(token)
    }
}

# The part of a formula that begins at this column of its line.
function mutate_tex(at, tex,    token) {
    for (; tex != ""; tex = substr(tex, length(token) + 1)) {
        match(tex, /^(\\(text|operatorname)\{[^}]*\}|\^\\perp|\\[a-z]+|_.|.)/)
        token = substr(tex, 1, RLENGTH)
        if (token ~ /^[0-9]/) emit("formula", at, token, (token + 1) % 10)
        else if (token in tex_swap) emit("formula", at, token, tex_swap[token])
        at += length(token)
    }
}

function unescaped(text) {
    gsub(/\\\\/, "\001", text); gsub(/\\n/, "\n", text); gsub(/\001/, "\\", text)
    return text
}

FNR == 1 { next }

FILENAME ~ /prose/ {
    if ($1 != file) in_appendix = $4 ~ /\.appendix/
    if ($3 == "text" && $4 ~ /^## .*[ {]to=/) in_appendix = 1
    file = $1
    if ($4 ~ /^(questions\/|goals: )/) next # these are never printed
    if ($3 ~ /^(chunk|working)$/ && file ~ /^chapters\/([0-9]|solutions)/) name[file, $2] = $4
    prose[file, $2] = $4
    is_printed[file, $2] = !in_appendix && $4 !~ /(^| )laws? /
    next
}

FILENAME ~ /marks/ { is_marked[$1, $2]; next }

FILENAME ~ /formulas/ {
    file = $1; first = $2
    count = $3 == "checked" ? split(unescaped($5), parts, "\n") : 0
    for (i = 1; i <= count; i++) {
        $0 = unescaped(prose[file, line = first + i - 1])
        mutate_tex(i > 1 ? 1 : index($0, "$" parts[i] (count > 1 ? "" : "$")) + 1, parts[i])
    }
    next
}

($1, $2) in name {
    for (i = 5; i <= NF; i += 2) used_by[$i] = used_by[$i] SUBSEP name[$1, $2]
    if (NF == 4 && ($4 !~ /^ *#/ || $4 ~ /^#define/)) rows[++row_count] = $0
}

function ends_up_in(folder, chunk,    users, n) {
    for (n = split(used_by[chunk], users, SUBSEP); n > 1; n--) if (ends_up_in(folder, users[n])) return 1
    return index(chunk, folder) == 1
}

END {
    for (row = 1; row <= row_count; row++) {
        split(rows[row], cell)
        file = cell[1]; line = cell[3]; $0 = cell[4]
        # Back to how a chapter spells it.
        gsub(/\\\\/, "\\"); gsub(/<</, "@<<"); gsub(/>>/, "@>>")
        if ((file, line) in is_marked) mutate_value()
        if (file ~ /solutions/) { if (name[file, cell[2]] !~ /^solutions/) mutate_code("solution", 1) }
        else if (ends_up_in("lib/", name[file, cell[2]])) mutate_code("code", 1)
        else if (is_printed[file, cell[2]] && ends_up_in("tests/", name[file, cell[2]])) mutate_code("code", 0)
    }
}
