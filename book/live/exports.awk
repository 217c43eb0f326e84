# Reads the tangled tests, then the book's markup. For a line `::: figure NAME live=EXAMPLE`, and
# the tests/STEM.c that holds that example, it writes build/live/STEM.c, which exports the example
# under the figure's name, and prints STEM.

function contents(path,    text, row) {
    while ((getline row <path) > 0) text = text row "\n"
    close(path)
    return text
}

FILENAME ~ /\.c$/ {
    if (split($0, words, /[()]/) > 1 && words[1] == "EXAMPLE") {
        home[words[2]] = substr(FILENAME, length("build/c/tests/") + 1)
        count[words[2]]++
    }
    next
}

$1 == "@file" { file = substr($0, length("@file ") + 1); line = 1; fenced = 0 }
$1 == "@nl" || $0 == "@index nl" { line++ }
/^@text ```/ { fenced = !fenced }

!fenced && /^@text ::: +figure .* live=/ {
    example = $0
    sub(/.* live="?/, "", example)
    sub(/[" ].*/, "", example)
    if (count[example] != 1) {
        printf "%s:%d: error: live=%s, but %s EXAMPLE has that name\n",
            file, line, example, count[example] ? "more than one" : "no" >"/dev/stderr"
        failed = 1
    }
    chapter = home[example]
    sub(/\.c$/, "", chapter)
    if (!(chapter in source)) {
        source[chapter] = "#include \"host.h\"\n#include \"../c/tests/" chapter ".c\"\n"
        print chapter
    }
    symbol = "figure_" $4
    gsub(/-/, "_", symbol)
    source[chapter] = source[chapter] "LIVE(" symbol ", \"fig-" $4 "\", " example ")\n"
}

# A file that is already right keeps its date, and so is not compiled again.
END {
    if (failed) exit 1
    for (chapter in source) {
        path = "build/live/" chapter ".c"
        if (contents(path) == source[chapter]) continue
        printf "%s", source[chapter] >(path suffix)
        close(path suffix)
        if (system("mv '" path suffix "' '" path "'")) exit 1
    }
}
