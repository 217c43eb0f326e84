#!/bin/sh
# needs.sh require GOAL...   says in one line what the goals lack, and fails
# needs.sh install GOAL...   installs what they lack
set -eu
action=$1
shift

groups_for() {
    case $1 in
    live) echo live ;;
    tangle | uninstall | programs) echo tangle ;;
    grade) echo tangle check grade zip lab ;;
    play) echo tangle play ;;
    page) echo tangle live ;;
    debug) echo tangle check debug ;;
    html) echo tangle check weave html && if [ "$action" = install ]; then echo live && { sh book/lab/bundle.sh made || echo lab; }; fi ;;
    quiz) echo tangle check weave pdf ;;
    pdf) echo tangle check weave pdf && if [ "$action" = install ]; then echo svg; fi ;;
    install) if [ "$action" = install ]; then groups_for book && echo play; else groups_for check; fi ;;
    book | dist) groups_for html && groups_for pdf ;;
    handout) groups_for book && echo zip ;;
    test) groups_for book && echo svg live lab grade zip debug play peers node browser test ;;
    sweeps) groups_for test && echo sweeps ;;
    bench) groups_for html && echo live lab grade zip peers node browser ;;
    lint) echo tangle check play peers node lab lint ;;
    all) groups_for sweeps && groups_for lint ;;
    clean | help) ;;
    *) echo tangle check ;;
    esac
}

program() { command -v "$1"; }
tex_file() { kpsewhich "$1"; }
font() { fc-list -q "$1"; }
wasm_file() { [ -f "$(${WASM_CC:-clang} --target=wasm32-wasi "$1")" ]; }
header() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS hold several words
    [ -f "/usr/include/$1" ] || [ -f "$(brew --prefix)/include/$1" ] ||
        echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E -
}

# version PROGRAM LEAST ADDRESS: a program that is too old is reported but not counted as missing, since apt
# has no newer version to install.
version() {
    found=$("$1" --version | sed -n '1s/^[^0-9]*\([0-9.]*\).*/\1/p') && [ "$found" ] || return
    [ "$(printf '%s\n' "$2" "$found" | sort -t. -k1,1n -k2,2n | sed 1q)" = "$2" ] ||
        too_old="$too_old${too_old:+; and }$1 $2 or later, and this is $found: install it from $3"
}

# Sets `missing` and `formulas` to Debian's and Homebrew's names for what the groups lack.
survey() {
    missing='' formulas='' too_old=''
    while read -r group package formula probe; do
        case " $1 " in *" $group "*) ;; *) continue ;; esac
        ! eval "$probe" </dev/null >/dev/null 2>&1 || continue
        case "$missing " in *" $package "*) ;; *) missing="$missing $package" ;; esac
        case "$formulas - " in *" $formula "*) ;; *) formulas="$formulas $formula" ;; esac
    done <book/make/packages.txt
}

refuse() { echo "$1" >&2 && exit 1; }
groups_of() { for goal in "$@"; do groups_for "$goal"; done | tr '\n' ' '; }
apt_install() {
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "$@"
}

advice="which is not installed; run: make setup $*"
wanted="$action $(groups_of "$@")"
survey "$(groups_of "$@")"
if [ "$action" = install ] && [ "$missing" ]; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    if program apt-get >/dev/null && program "${sudo:-env}" >/dev/null; then
        echo "Installing:$missing"
        # Neither an unreachable source nor a package that this system lacks may stop the others.
        $sudo apt-get update -qq || true
        # shellcheck disable=SC2086 # one word for each package
        apt_install $missing || for package in $missing; do apt_install "$package" || true; done
        survey "$(groups_of "$@")"
        [ -z "$missing" ] || echo "warning: apt could not install$missing" >&2
    elif [ "$formulas" ] && program brew >/dev/null; then
        echo "Homebrew has what is missing: brew install$formulas" >&2
    else
        echo "make setup needs apt-get and root. Install these (Debian's names) by hand:$missing" >&2
    fi
    # The goals can go on if only the tools of the live figures, the lab or SVG images are still missing.
    action=require advice='which is still not installed'
    survey "$(groups_of "$@")"
fi
case $wanted in
install*' lab '*) sh book/lab/fetch.sh || echo "warning: npm could not fetch the web book's compiler; it needs Node 18.18 or later" >&2 ;;
esac
[ -z "$too_old" ] || refuse "make $* needs $too_old"
[ -z "$missing" ] || refuse "make $* needs$missing, $advice"
