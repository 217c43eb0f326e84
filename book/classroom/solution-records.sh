#!/usr/bin/env bash
# solution-records.sh NAME: judges a printed solution as if it were an answer, and prints the verdict
# as a record for `make check`.
set -u
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh

name=$1 file=chapters/solutions/$1.nw scratch=build/scratch-solution.$$
trap 'rm -rf "$scratch" "$scratch".*' EXIT
examine "$name" "$file" "$scratch"
said=$(print_verdict)
case $verdict_outcome in
passed) result=ok ;;
untested) echo "$file: error: $said" >&2 && exit 1 ;;
*) result=wrong ;;
esac
line=$(awk -F'\t' -v file="$file" '$1 == file && $3 == "chunk" { print $2; exit }' build/tables/prose.tsv)
said=${said//answers\//chapters/solutions/} && said=${said//\\/\\\\} && said=${said//$'\t'/ }
printf 'kind\tverdict\tfile\tline\tsubject\texpected\tgot\tdetail\n'
printf 'solution\t%s\t%s\t%s\t%s\t\t\t%s\n' "$result" "$file" "${line:-1}" "$name" "${said//$'\n'/\\n}"
