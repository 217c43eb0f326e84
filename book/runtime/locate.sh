#!/bin/sh
# locate.sh PROGRAM FOLDER <BACKTRACE: prints its places under FOLDER as file:line, innermost first.
sed -n "s|^[^[(]*${1##*/}[^0]*\(0x[0-9a-f]*\).*|\1|p" | addr2line -i -e "$1" 2>&- |
    sed -n "s|.*\($2/[^/]*:[1-9][0-9]*\).*|\1|p" | uniq
