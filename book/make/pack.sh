#!/bin/sh
# pack.sh FOLDER ARCHIVE: makes a .zip, or a .tar.gz whose bytes follow from the folder's files alone.
set -eu
export LC_ALL=C TZ=UTC COPYFILE_DISABLE=1
chmod -R u+rw,go=rX "$1"
find "$1" -exec touch -t 200001010000 {} +
if tar --version | grep -q GNU; then owner='--owner=0 --group=0'; else owner='--uid 0 --gid 0'; fi
archive=$PWD/$2
cd "${1%/*}"
# shellcheck disable=SC2086 # two flags
find "${1##*/}" | sort | case $2 in
*.zip) LC_ALL=C.UTF-8 bsdtar --format zip --uid 0 --gid 0 --no-recursion -T - -cf whole ;;
*) tar --numeric-owner $owner --no-recursion -T - -cf whole.tar && gzip -n <whole.tar >whole ;;
esac
mv whole "$archive"
echo "$2"
