#!/bin/sh
# back-up.sh FILE: copies it to the first free FILE.N.bak, and says so.
n=1
while [ -e "$1.$n.bak" ]; do n=$((n + 1)); done
cp -p "$1" "$1.$n.bak" && echo "What was in ${1#./} is kept in ${1#./}.$n.bak"
