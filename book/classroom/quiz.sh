#!/bin/bash
# make quiz: deals the chosen questions onto numbered sheets, and typesets them and their key.
set -u
goal=quiz
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh

most_copies=300 folder=build/quiz
copies=${CHOSEN_COPIES:-1} seed=${CHOSEN_SEED:-$(($(od -An -N3 -tu4 /dev/urandom) % 999999 + 1))}
[[ $copies =~ ^[1-9][0-9]{0,2}$ && $copies -le $most_copies ]] || refuse "COPIES is a number from 1 to $most_copies, not $copies"
[[ $seed =~ ^[0-9]{1,6}$ ]] || refuse "SEED is a number of up to six digits, not $seed"
[ "${CHOSEN_CHAPTER:-}${CHOSEN_NAME:-}" ] || refuse 'say which questions, as in make quiz CHAPTER=2 COPIES=30'

CHOSEN_KINDS='predict tweak' list_exercises with-forms
choose_exercises
questions=()
for name in "${names[@]}"; do
    if [ -f "build/c/questions/$name.c" ]; then
        questions+=("$name")
    elif [ "${CHOSEN_NAME:-}" ]; then
        refuse "$name is not a question with an answer for the key"
    fi
done
[ ${#questions[@]} -gt 0 ] || refuse "chapter $CHOSEN_CHAPTER has no question with an answer for the key"

work=$folder/work
rm -rf $work && mkdir -p $work || exit
for name in "${questions[@]}"; do
    build/questions/ask deal "$name" "seed=$seed" "copies=$copies" >"$work/$name.tsv" || exit
done
QUESTIONS=${questions[*]} SEED=$seed pandoc --from markdown --lua-filter book/classroom/quiz.lua </dev/null >/dev/null || exit

# The same bytes on any day.
export TZ=UTC SOURCE_DATE_EPOCH=0 FORCE_SOURCE_DATE=1
for paper in sheets key; do
    (cd $work && LC_ALL=C.UTF-8 lualatex -interaction=batchmode -halt-on-error -no-shell-escape $paper.tex >/dev/null) ||
        refuse "LaTeX did not finish; see $work/$paper.log"
    ! grep -m1 'Missing character' $work/$paper.log >&2 || refuse 'a question has a character that no font here can print'
done
mv $work/sheets.pdf $work/key.pdf $folder || exit
echo "$folder/sheets.pdf has $copies sheet$([ "$copies" = 1 ] || echo s), and $folder/key.pdf the answers."
echo "To get the same sheets again, add SEED=$seed. Keep it from students: it gives the key too."
