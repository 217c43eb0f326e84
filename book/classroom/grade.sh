#!/bin/bash
# Grades each student in CLASS=, a folder or an archive, on the chosen exercises.
set -u
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh
# shellcheck source=book/classroom/download.sh
. book/classroom/download.sh
# shellcheck source=book/classroom/results.sh
. book/classroom/results.sh

# grade_exercise NAME NUMBER: marks the latest file that holds work. Prints the feedback, and sets
# `mark`, which is empty if the teacher must give it.
grade_exercise() {
    local stem index outcome=unattempted fault=missing headline='' report='' file='' others=()
    while read -r stem _ _ _ _ _ _ _ index; do
        [ "$stem" = "$1" ] || continue
        if [ "$outcome" != unattempted ]; then
            [[ /${shown_as[index]} == */chapters/* ]] || others+=("$(printable "${shown_as[index]}")")
            continue
        fi
        examine "$1" "${paths[index]}" "$out.$1"
        outcome=$verdict_outcome
        [[ $report && $outcome == unattempted ]] && continue
        report=$(printf '%s: %s\n%s' "$verdict_label" "$verdict_explanation" "$verdict_details") headline=$verdict_headline fault=$verdict_label
        file=$(printable "${shown_as[index]}")
    done <<<"$ranked"
    report=${report:-"missing: there is no file named $1.nw or $1.c."}
    [ "$outcome" = passed ] && mark=1 || mark=0
    if [[ $outcome == untested || $outcome == unattempted && ${#strays[@]} -gt 0 ]]; then mark='' unmarked+=("$1"); fi
    [ "$outcome" != untested ] || echo "$label: $file is $headline" >>"$out.needs"
    [ "$mark" != 0 ] || printf '%s\t%s: %s\n' "$outcome" "$1" "$fault" >>"$out.faults"
    printf '\nExercise %s, %s\n%s\n' "$2" "${file:-$1}" "$report"
    [ "$outcome" != failed ] || ! draw_picture "$out.$1" "$out.$1.wrong.svg" || echo "  picture   $1.wrong.svg"
    [ ${#others[@]} -eq 0 ] || printf '  That is the latest file, so it was marked and this was not: %s\n' "${others[@]}"
}

# grade_student N: writes N.details, N.row, N.faults and N.needs in the scratch folder.
grade_student() {
    local out=$scratch/$1 label=${labels[$1 - 1]} upload path shown ranked i mark row='' points=0 stray
    local candidates=() paths=() shown_as=() strays=() unmarked=() unpacked=0
    : >"$out.faults" && : >"$out.needs"
    while IFS= read -rd '' upload && IFS= read -rd '' path && IFS= read -rd '' shown; do
        add_files "$path" "$shown" "$upload 0" 0
    done <"$out.uploads"
    ranked=$(printf '%s\n' "${candidates[@]}" | sort -k2,2nr -k3,3nr -k4,4nr -k5,5nr -k6,6nr -k7,7nr -k8,8nr -k9,9n)
    for i in "${!names[@]}"; do
        grade_exercise "${names[i]}" "${numbers[i]}"
        row+=$'\t'$mark points=$((points + ${mark:-0}))
    done >"$out.details"
    [ ${#strays[@]} -eq 0 ] || { printf '\nNot graded:\n' && printf '  %s\n' "${strays[@]}"; } >>"$out.details"
    for stray in "${strays[@]:0:10}"; do echo "$label: $stray."; done >>"$out.needs"
    [ ${#strays[@]} -le 10 ] || echo "$label: the feedback lists $((${#strays[@]} - 10)) more such files." >>"$out.needs"
    [ ${#unmarked[@]} -eq 0 ] || echo "$label: so the machine gives no mark for ${unmarked[*]}." | tee "$out.unmarked" >>"$out.needs"
    rm -rf "$out".*/
    printf '%s\t%s%s\n' "${label//\\/\\\\}" "${ids[$1 - 1]}" "$row" >"$out.row"
    printf '[%*d/%d] %2d of %d  %s\n' ${#total} "$1" "$total" $points ${#names[@]} "$label${unmarked[0]:+  (needs you)}"
}

stop_students() {
    for group in $(jobs -p); do kill -- "-$group" 2>/dev/null; done
    wait
}

list_exercises code-only
choose_exercises
class=${CHOSEN_CLASS/#\~\//$HOME/}
[ "$class" ] || refuse "say where the class's work is, as in make grade CLASS=../monday.zip CHAPTER=2"
[[ $class == /* ]] || class=./$class
class=${class%/} results=${class%/}
scratch=$PWD/build/scratch-grade.$$
trap 'rm -rf "$scratch"' EXIT
trap 'stop_students; exit 130' INT TERM HUP
mkdir -p "$scratch"

if [[ -f $class && ${class,,} =~ $archive_names ]]; then
    results=${class:0:${#class}-${#BASH_REMATCH[0]}}
    problem=$(unpack "$class" "$scratch/download" 2048) || refuse "${class#./} $problem"
    class=$(students_folder "$scratch/download" zipped)
else
    [ -d "$class" ] || refuse "${class#./} is not a folder or an archive"
    class=$(students_folder "$class" unpacked)
fi
{ mkdir -p "$results" && [ -w "$results" ]; } || refuse "cannot write the grades into $results"
find_students "$class" >"$scratch/needs"
total=${#labels[@]}
[ "$total" -gt 0 ] || refuse "$CHOSEN_CLASS holds no student's folder, and no file named as Moodle or Canvas names them"

# shellcheck source=book/classroom/sandbox.sh
if [ "${CHOSEN_SANDBOX:-}" = off ]; then echo "warning: the students' code runs without a sandbox" >&2; else . book/classroom/sandbox.sh; fi

# If our own files fail, the fault is ours, and everyone would score 0. A handout has no solution.
{ cat "chapters/exercises/${names[0]}.nw" && printf '\n<<%s.c>>=\nint attempted;\n' "${names[0]}"; } >"$scratch/starter.nw"
examine "${names[0]}" "$scratch/starter.nw" "$scratch/trial"
[ -x "$scratch/trial/answer" ] || refuse "the starter of ${names[0]} cannot be built, so nothing was graded.
$(print_verdict)"
for name in "${names[@]}"; do
    solution=chapters/solutions/$name.nw
    [ ! -f "$solution" ] || examine "$name" "$solution" "$scratch/trial" ||
        refuse "$solution itself fails, so nothing was graded. Is the library tweaked? Run make check.
$(print_verdict)"
done

cores=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
for n in $(seq "$total"); do
    [ "$n" -le "$cores" ] || wait -n
    set -m # a process group for each student, which an interruption can end as one
    grade_student "$n" </dev/null &
    set +m
done
wait

echo $'student\tid\tmarks' >"$scratch/marks.tsv"
for n in $(seq "$total"); do
    cat "$scratch/$n.row" >>"$scratch/marks.tsv" || refuse "grading ${labels[n - 1]} did not finish"
done
write_results

# A student whose empty marks the teacher has filled in needs no more.
n=0
while IFS=$'\t' read -r _ _ whole; do
    n=$((n + 1))
    [[ ! -s $scratch/$n.needs || $whole && -e $scratch/$n.unmarked ]] || cat "$scratch/$n.needs" >>"$scratch/needs"
done <"$scratch/totals.tsv"

printf "\nThe class's mistakes, commonest first:\n"
sort "$scratch"/*.faults | uniq -c | sort -k1,1nr -k2 | awk '
    $2 == "unattempted" { idle += $1; next }
    { sub(/failed\t/, ""); print; listed++ }
    END { if (!listed) print "    none"; if (idle) printf "Missing or not attempted: %d of the answers.\n", idle }'
if [ -s "$scratch/needs" ]; then
    printf '\nThese need you. Type a mark into grades.csv, or rename the file, and grade again:\n'
    sed 's/^/  /' "$scratch/needs"
    publish "$scratch/needs" needs-teacher.txt
else
    rm -f "$results/needs-teacher.txt"
fi
printf '\n%s\nEach student has a file NAME.feedback.txt beside it.\n' "${results#./}/grades.csv"
[ -z "$system" ] || echo "For ${system^}, upload $system.csv and feedback.zip from there."
