#!/bin/sh
# sketches.sh MODULE...: prints the script that holds the book's sketches: each one's name, source and module.
set -eu
pack() { gzip -9n | base64 | tr -d '\n'; }
echo 'import { SketchFigure } from "./book/live/sketch-figure.js";'
echo 'labParts.sketches = { SketchFigure, packed: ['
for module in "$@"; do
    name=$(basename "$module" .wasm)
    case $name in
    +starter) source=$(pack <book/sketch/starter.c) ;;
    *) source=$(sed '1,/^$/d' "tangled/sketches/$name.c" | pack) ;; # without the tangler's banner
    esac
    printf '["%s","%s","%s"],\n' "$name" "$source" "$(pack <"$module")"
done
echo '] };'
