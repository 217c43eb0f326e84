#!/bin/sh
# is-sketch.sh FILE: says why, and fails, unless SKETCH= names a file of C.
refuse() { printf '%s\n' "$1" >&2 && exit 1; }
[ "$1" ] || refuse 'error: name a sketch, as in SKETCH=game.c'
[ -f "$1" ] || refuse "$1: error: there is no such file in $PWD"
case $1 in
-*) refuse "$1: error: write it as ./$1" ;;
*.c) ;;
*) refuse "$1: error: a sketch's name must end in .c" ;;
esac
