# Reads the book's markup. For each chapter with a line `::: figure NAME live=EXAMPLE`, writes
# build/live/CHAPTER.c, which exports that example under the figure's name, and prints CHAPTER.

function contents(path,    text, row) {
    while ((getline row <path) > 0) text = text row "\n"
    close(path)
    return text
}

$1 == "@file" { file = $2; line = 1; fenced = 0 }
$1 == "@nl" || $0 == "@index nl" { line++ }
/^@text ```/ { fenced = !fenced }

!fenced && /^@text ::: +figure .* live=/ {
    chapter = substr(file, length("chapters/") + 1)
    sub(/\.nw$/, "", chapter)
    example = $0
    sub(/.* live="?/, "", example)
    sub(/[" ].*/, "", example)
    tests = "tests/" chapter ".c"
    if (!index(contents("build/c/" tests), "EXAMPLE(" example ")")) {
        printf "%s:%d: error: live=%s, but %s has no EXAMPLE(%s)\n",
            file, line, example, tests, example >"/dev/stderr"
        failed = 1
    }
    if (!(chapter in source)) {
        source[chapter] = "#include \"host.h\"\n#include \"../c/" tests "\"\n"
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
