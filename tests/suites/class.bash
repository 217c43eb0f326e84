# A class on the fixture, built a file at a time, and what make grade says of it.

setup_file() { enter_fixture "$BATS_FILE_TMPDIR/teacher"; }

setup() {
    cd "$BATS_FILE_TMPDIR/teacher" || return
    class=$BATS_TEST_TMPDIR/week\ 2
    mkdir "$class"
}

# file PATH FOLDER NAME: hands in that exercise's starter or solution, as C if PATH says so.
file() {
    mkdir -p "$(dirname "$class/$1")"
    if [[ $1 == *.nw* ]]; then cat "chapters/$2/$3.nw"; else notangle -R"$3.c" "chapters/$2/$3.nw"; fi >"$class/$1"
}
right() { file "$1" solutions "${2:-landing}"; }
wrong() {
    file "$1" exercises landing
    replace "$class/$1" 'return start;' 'return stroke;'
}
all_right() { for name in landing aim headway; do right "$1$name.nw" $name; done; }

# zipped FOLDER ARCHIVE: moves the folder's contents into a zip.
zipped() { (cd "$1" && LC_ALL=C.UTF-8 bsdtar --format zip -cf "$2" -- *) && rm -r "$1"; }

grade() {
    run make grade CLASS="${1:-$class}" CHAPTER=2 "${@:2}"
    succeeded
}

# has FILE LINE...: the CSV file is exactly these lines, in any order.
has() { diff <(sed 's/^\xEF\xBB\xBF//; s/\r$//' "$class/$1" | sort) <(printf '%s\n' "${@:2}" | sort); }
