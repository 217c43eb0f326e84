# Prints one mutant a line: kind, chapter, line number, and the line as changed (tab-separated).
# Give it the library as tangled with #line, then the chapters.
#
# It changes every value, and every operator, comparison and constant of the library. In the other
# listings that a chapter prints it leaves the constants, which are the examples' inputs, and the
# laws, which are the judges.

function emit(kind, at, old, new) {
    printf "%s\t%s\t%d\t%s\n", kind, FILENAME, FNR, substr($0, 1, at - 1) new substr($0, at + length(old))
}

BEGIN {
    n = split("+ - - + * / / * % * += -= -= += *= /= /= *= ++ -- -- ++ < >= >= < > <= <= > == != != == " \
              "@<< @>> @>> @<< && || || && & | | & |= &= &= |= true false false true .x .y .y .x", pairs, " ")
    for (i = 1; i < n; i += 2) swap[pairs[i]] = pairs[i + 1]
}

function changed_constant(text) {
    return text + 0 == 0 ? (text ~ /\./ ? "1.0" : "1") : text ~ /[.ex]/ ? "(2 * " text ")" : text + 1
}

function mutate_formula(constants_too,    at, rest, token, spaced) {
    for (at = 1; at <= length($0); at += length(token)) {
        rest = substr($0, at)
        if (rest ~ /^\/\//) return
        match(rest, /^("[^"]*"|[A-Za-z_][A-Za-z_0-9]*|0x[0-9a-f.]+(p[-+]?[0-9]+)?|[0-9][0-9.]*(e[-+]?[0-9]+)?|\.[a-z_]+|->|@<<|@>>|\+\+|--|&&|\|\||[-+*\/<>=!&|]=|.)/)
        token = substr(rest, 1, RLENGTH)
        # With no space after it, * or & is about a pointer.
        spaced = substr(rest, RLENGTH + 1, 1) ~ /^ ?$/
        if (token ~ /^[0-9]/ && constants_too) emit("formula", at, token, changed_constant(token))
        else if (token == "!") emit("formula", at, token, "")
        else if (token in swap && (spaced || token !~ /^[*&]$/)) emit("formula", at, token, swap[token])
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

FILENAME !~ /\.nw$/ {
    if (/^#line /) { line = $2; chapter = $0; sub(/^[^"]*"/, "", chapter); sub(/"$/, "", chapter) }
    else library[chapter, line++]
    next
}

FNR == 1 { in_appendix = /\.appendix/; chunk = "" }
chunk == "" && /^## .*[ {]to=/ { in_appendix = 1 }
/^<<.*>>= *$/ { chunk = substr($0, 3); next }
/^@( |$)/ { chunk = "" }
chunk == "" || /^ *<</ || (/^ *#/ && !/^#define/) { next }
/(^ *|; *)\/\/ *=>/ { mutate_value() }
(FILENAME, FNR) in library { mutate_formula(1); next }
!in_appendix && chunk !~ /^laws / { mutate_formula(0) }
