#!/bin/bash
# run.sh run|debug: runs an answer's own main, or else the answer on its first failing input.
set -u
goal=$1
[[ $goal == run || ! ${CHOSEN_CHAPTER:-} || ${CHOSEN_NAME:-} ]] || exec bash book/classroom/debug-chapter.sh start
# shellcheck source=book/classroom/answers.sh
. book/classroom/answers.sh
list_exercises code-only
choose_exercises
[[ ! ${CHOSEN_NAME:-} || ${#names[@]} -eq 1 ]] || refuse "it runs one answer at a time"
current_exercise </dev/null
[ "$name" ] || refuse "say which, as in make $goal NAME=${names[0]}"
find_answer "$name"
[ "$file" ] || refuse "there is no answer to $name yet; start one with: make exercise NAME=$name"
title "$name" "$file"

examine "$name" "$file" "$scratch" && input=first || input='first failing'
[ -x "$scratch/answer" ] || { print_verdict && exit 1; }
if [ -e "$scratch/has-main" ]; then
    echo "Running your own main."
    start=main arguments=()
else
    printf '%s\n%s\nRunning it on the %s input.\n' "$verdict_headline" "$verdict_brief" "$input"
    start=$(cat "$kit/$name.function") arguments=("$scratch/input")
fi
[ "$goal" = run ] || { gdb -q -ex "break $start" -ex run --args "$scratch/answer" ${arguments[@]+"${arguments[@]}"}; exit; }

"$scratch/answer" ${arguments[@]+"${arguments[@]}"} 4>"$scratch/trace" && exit
[ -s "$scratch/trace" ] || exit 1
echo 'crashed: make debug shows its variables there.'
in_scratch "$scratch" locate "$name" "$file" | sed -n '1s/^/  stopped at /p'
exit 1
