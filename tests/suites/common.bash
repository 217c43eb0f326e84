# What the suites share. They use the project as a reader would, in scratch copies.
# shellcheck disable=SC2154 # bats sets $output and $status

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
FIXTURE=$ROOT/build/test/fixture # tests/fixture, built. Read it, but change only a copy.

make() { command "${MAKE:-make}" "$@"; } # on macOS it is gmake

# enter_copy_of PROJECT FOLDER [TAR OPTION...]: what is already built comes along, for speed.
enter_copy_of() {
    local copy=${2:-$BATS_TEST_TMPDIR/copy}
    mkdir -p "$copy"
    tar -C "$1" -c --format=posix --exclude=node_modules --exclude=./.git --exclude=./answers --exclude=./build/test \
        --exclude='./build/tangle.*' --exclude='./build/scratch*' "${@:3}" . | tar -C "$copy" -x
    [ ! -d "$ROOT/book/lab/node_modules" ] || ln -sfn "$ROOT/book/lab/node_modules" "$copy/book/lab/node_modules"
    cd "$copy" || return
}

# Each of these takes a folder to make, or makes one of the test's own.
# The first leaves out the PDF and the bulk of the page's compiler, which make html does not miss.
enter_fixture() {
    enter_copy_of "$FIXTURE" "${1:-}" --exclude='compiler-[0-9]*.js' --exclude=workbook.pdf --exclude=./build/pdf
}
enter_whole_fixture() { enter_copy_of "$FIXTURE" "${1:-}"; }
enter_unbuilt_fixture() {
    enter_copy_of "$FIXTURE" "${1:-}" --exclude=./build --exclude=./book/html --exclude=workbook.pdf --exclude=./figures/rendered
}

# A copy of the real book, for tests of what is its own.
enter_copy() { enter_copy_of "$ROOT" "${1:-}"; }

enter_unbuilt_copy() {
    enter_copy "$@"
    make -s clean
}

# Ubuntu's Chromium is a snap, which cannot read /tmp. So a browser test's files stay in the checkout.
setup_browser() {
    cd "$ROOT" && mkdir -p build/test || return
    BATS_TEST_TMPDIR=$(mktemp -d "$ROOT/build/test/browser.XXXXXX")
    export BATS_TEST_TMPDIR
    # Outside the sweeps, no page lives long enough to repay optimising the compiler.
    [[ $BATS_TEST_DIRNAME == */sweeps ]] || export V8_FLAGS=--wasm-lazy-validation,--no-wasm-tier-up,--no-wasm-dynamic-tiering
}
teardown_browser() { rm -rf "$BATS_TEST_TMPDIR"; }

in_browser() {
    run node "$ROOT/tests/browser/$1"
    succeeded
}

noweb_folder() { sed -n 's/^LIB=//p' "$(command -v notangle)"; }

# An #include of each of our library's headers, but for the internal one.
include_all() { for header in "$ROOT"/tangled/lib/*.h; do [[ $header == *switch.h ]] || echo "#include \"${header##*/}\""; done; }

commit_all() { git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm Start; }

# replace FILE OLD NEW: replaces the first OLD, as plain text, and fails if there is none.
replace() {
    local text
    text=$(cat "$1")
    [[ $text == *"$2"* ]] || { echo "$1 does not hold: $2" && return 1; }
    printf '%s\n' "${text/"$2"/"$3"}" >"$1"
}

# place_of FILE TEXT: "FILE:LINE" of the first line that holds TEXT.
place_of() {
    echo "$1:$(grep -nF -m1 -- "$2" "$1" | cut -d: -f1)"
}

# These judge the last `run`, and show its output when they fail.
succeeded() { [ "$status" -eq 0 ] || { echo "$output" && return 1; }; }
failed() { [ "$status" -ne 0 ] || { echo "it should have failed: $output" && return 1; }; }
said() { [[ $output == *"$1"* ]] || { printf 'missing: %s\nin: %s\n' "$1" "$output" && return 1; }; }
never_said() { [[ $output != *"$1"* ]] || { printf 'unwanted: %s\nin: %s\n' "$1" "$output" && return 1; }; }

# nothing TEXT: fails, and shows it, unless it is empty.
nothing() { [ -z "$1" ] || { echo "$1" && return 1; }; }

# The words of a web page, on one line, with plain spaces.
text_of() { tr '\n' ' ' <"$1" | sed 's/<[^>]*>//g; s/\xC2\xA0/ /g' | tr -s ' \t' ' '; }
# The same, with its entities read.
words_of() { text_of "$1" | sed 's/&lt;/</g; s/&gt;/>/g; s/&quot;/"/g; s/&#39;/'\''/g; s/&amp;/\&/g'; }

# lacks PATTERN FILE...: grep finds no such line, in files that are really there.
lacks() {
    local found=0
    grep -rE -- "$@" || found=$?
    [ $found -eq 1 ]
}

# example LINE...: a new chapter whose one example holds these lines, from its line 5 on.
NEW=chapters/50-new.nw
example() { printf '%s\n' '# New' '<<tests/50-new.c>>=' '#include "workbook.h"' 'EXAMPLE(new) {' "$@" '}' '@' >$NEW; }
