#!/bin/sh
# pack.sh FOLDER ARCHIVE: makes a .tar.gz whose bytes follow from the folder's files alone.
set -eu
export LC_ALL=C TZ=UTC COPYFILE_DISABLE=1
chmod -R u+rw,go=rX "$1"
find "$1" -exec touch -t 200001010000 {} +
if tar --version | grep -q GNU; then owner='--owner=0 --group=0'; else owner='--uid 0 --gid 0'; fi
# shellcheck disable=SC2086 # two flags
(cd "${1%/*}" && find "${1##*/}" | sort | tar -cf whole.tar --numeric-owner $owner --no-recursion -T -)
gzip -fn "${1%/*}/whole.tar"
mv "${1%/*}/whole.tar.gz" "$2"
echo "$2"
