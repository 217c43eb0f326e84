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
    grade) echo tangle check grade ;;
    html) echo tangle check weave html && if [ "$action" = install ]; then echo live; fi ;;
    pdf) echo tangle check weave pdf ;;
    install) groups_for "$([ "$action" = install ] && echo book || echo check)" ;;
    book | handout | dist) groups_for html && groups_for pdf ;;
    test) groups_for book && echo live grade peers node test ;;
    bench) groups_for html && echo grade peers ;;
    lint) echo tangle check peers node lint ;;
    all) groups_for test && groups_for lint ;;
    clean | help) ;;
    *) echo tangle check ;;
    esac
}

program() { command -v "$1"; }
tex_file() { kpsewhich "$1"; }
font() { fc-list -q "$1"; }
header() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS hold several words
    [ -f "/usr/include/$1" ] || echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E -
}

wanted=" $(for goal in "$@"; do groups_for "$goal"; done | tr '\n' ' ')"
missing=
while read -r group package probe; do
    case $wanted in *" $group "*) eval "$probe" </dev/null >/dev/null 2>&1 || missing="$missing $package" ;; esac
done <book/make/packages.txt
[ -n "$missing" ] || exit 0

if [ "$action" = require ]; then
    echo "make $* needs$missing, which is not installed; run: make setup $*" >&2
    exit 1
fi
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
if ! program apt-get >/dev/null || ! program "${sudo:-env}" >/dev/null; then
    echo "make setup needs apt-get and root. Install these (Debian's names) by hand:$missing" >&2
    exit 1
fi
echo "Installing:$missing"
# One unreachable source should not stop an install that the others can serve.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 $missing
