#!/bin/bash
# grade.sh CLASS: grades each folder in CLASS, and writes grades.csv and the feedback beside them.
set -u
shopt -s extglob
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh

# What a student may have handed in unopened. It serves as a regular expression and in a glob.
archives='zip|tar|gz|tgz|7z'

refuse() { printf 'make grade: %s\n' "$1" >&2 && exit 1; }

# Of the system, only its programs, libraries and headers: not /usr/local, /usr/share or /usr/src,
# where a copy of the solutions could lie.
sandbox=(bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --chdir /job
    --ro-bind "$kit" /kit)
for folder in /usr/{bin,lib,lib64,libexec,include} /{bin,lib,lib64} /etc/{alternatives,ld.so.cache}; do
    [ ! -e "$folder" ] || sandbox+=(--ro-bind "$folder" "$folder")
done

if [ "${SANDBOX:-}" != off ]; then
    compile_answer() {
        env -i PATH="$PATH" CC="$CC" TMPDIR=/job timeout 60 "${sandbox[@]}" --bind "$1" /job \
            --remount-ro / sh /kit/compile.sh /kit "$2"
    }
    judge_answer() {
        env -i PATH="$PATH" "$room/checkers/$2" "${sandbox[@]}" --ro-bind "$1" /job \
            --remount-ro / --seccomp 9 /job/answer 9<$room/no-forks.bpf
    }
fi

# A name as one line of UTF-8.
printable() {
    if [[ $1 != *[[:cntrl:]]* ]] && iconv -f UTF-8 -t UTF-8 <<<"$1" >/dev/null 2>&1; then
        printf %s "$1"
    else
        printf %q "$1"
    fi
}

# A spreadsheet would calculate =1+1 and shorten 007. It shows the formula ="007" as that text.
csv_cell() {
    local text=$1
    if [[ $text == [[:punct:][:digit:]\ ]* || ${text,,} =~ ^(true|false)$ ]]; then text="=\"${text//\"/\"\"}\""; fi
    printf '"%s"' "${text//\"/\"\"}"
}

# Fills `found` by exercise, and `unused` with what else may hold work. Of several files with one
# name, one in answers/ wins, then the shallowest. Links are not followed, so that a submission
# cannot point at a solution.
find_answers() {
    local path name
    found=() unused=()
    while IFS= read -rd '' path; do
        path=${path#* * } && name=${path##*/} && name=${name,,} && name=${name%.nw?(.txt)}
        if [[ $name != *[!a-z0-9-]* && -f tests/exercises/$name.c && ! ${found[:$name]:-} ]]; then
            found[:$name]=$path
        else
            unused+=("$(printable "$path")")
        fi
    done < <(cd "$1" && find . -type f -regextype posix-extended -iregex ".*\.(nw|nw\.txt|$archives)" \
        ! -path '*/chapters/*' ! -name '._*' \
        \( -ipath '*/answers/*' -printf '0 %d %P\0' -o -printf '1 %d %P\0' \) 2>/dev/null | sort -zn -k1,1 -k2,2)
}

# grade_student FOLDER OUT: writes the feedback, OUT.row and OUT.faults.
grade_student() {
    local folder=$1 out=$2 i name file report points=0 row='' student unused
    local -A found
    student=$(printable "${folder##*/}")
    find_answers "$folder"
    for i in "${!names[@]}"; do
        name=${names[i]} file=${found[:$name]:-}
        if [ -z "$file" ]; then
            report="missing: there is no ordinary file named $name.nw." row+=,0
        elif report=$(verdict "$name" "$folder/$file" "$out.$name" 2>&1); then
            points=$((points + 1)) row+=,1
        else
            row+=,0
        fi
        [[ $file != *[![:print:]]* ]] || file=$(printable "$file")
        printf '\nExercise %s, %s\n%s\n' "${numbers[i]}" "${file:-$name}" "$report"
        [[ $report == passed:* ]] || echo "$name: ${report%%:*}" >&4
    done >"$out.details" 4>"$out.faults"
    [ ${#unused[@]} -eq 0 ] || { printf '\nNot graded:\n' && printf '  %s\n' "${unused[@]}"; } >>"$out.details"
    { echo "$student: $points of ${#names[@]}" && cat "$out.details"; } >"$out.feedback"
    printf '%s%s,%d\r\n' "$(csv_cell "$student")" "$row" $points >"$out.row"
    rm -rf "$out".*/
    printf '[%*d/%d] %2d of %d  %s\n' ${#total} "${out##*/}" "$total" $points ${#names[@]} \
        "$student${unused[0]:+  (${#unused[@]} not graded, such as ${unused[0]})}"
}

stop_students() {
    for group in $(jobs -p); do kill -- "-$group" 2>/dev/null; done
    wait
}

publish() { # from standard input, whole or not at all
    { cat >"$class/.grading.$$" && mv -T "$class/.grading.$$" "$1"; } || refuse "cannot write $1"
}

class=${1/#\~\//$HOME/}
[ "$class" ] || refuse "say where the students' folders are, as in make grade CLASS=../monday"
[ -d "$class" ] || refuse "$class is not a folder"
[ -w "$class" ] || refuse "cannot write the grades into $class"
[[ $class == /* ]] || class=./$class
class=${class%/}
students=()
for folder in "$class"/*; do
    if [[ -L $folder || $folder == *.@(nw|$archives) && -f $folder ]]; then
        echo "note: $(printable "${folder##*/}") is skipped; each student needs an ordinary folder" >&2
    elif [[ -d $folder && $folder != */__MACOSX ]]; then
        students+=("$folder")
    fi
done
total=${#students[@]}
[ "$total" -gt 0 ] || refuse "$class holds no student's folder"

list_exercises
scratch=$PWD/build/scratch-grade.$$
trap 'rm -rf "$scratch"' EXIT
trap 'stop_students; exit 130' INT TERM HUP
mkdir -p "$scratch"

if [ "${SANDBOX:-}" != off ] && ! "${sandbox[@]}" --dir /job true; then
    refuse "bubblewrap is refused here, so nothing was graded.
On Ubuntu 24.04, AppArmor allows it once the profile bwrap-userns-restrict is loaded:
    sudo apt install apparmor-profiles
    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
    sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
Without bubblewrap, the students' code can read and change whatever you can.
To go on all the same, add SANDBOX=off."
fi

# A starter must get as far as a wrong answer, or the fault is ours and everyone would score 0.
trial=$(verdict "${names[0]}" "chapters/exercises/${names[0]}.nw" "$scratch/trial" 2>&1)
if [[ $trial != wrong* ]]; then
    sed 1d <<<"$trial" >&2
    refuse "the starter of ${names[0]} cannot be built and run, so nothing was graded"
fi
for name in "${names[@]}"; do
    solution=chapters/solutions/$name.nw
    [ ! -f "$solution" ] || verdict "$name" "$solution" "$scratch/trial" >/dev/null ||
        refuse "$solution itself fails, so nothing was graded. Is the library tweaked? Run make check."
done
[ "${SANDBOX:-}" != off ] || echo "warning: the students' code runs without a sandbox" >&2

cores=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
for n in "${!students[@]}"; do
    [ "$n" -lt "$cores" ] || wait -n
    set -m # a process group for each student, which an interruption can end as one
    grade_student "${students[n]}" "$scratch/$((n + 1))" </dev/null &
    set +m
done
wait

printf '\xEF\xBB\xBFstudent%s,total\r\n' "$(printf ',%s' "${names[@]}")" >"$scratch/grades" # Excel needs the BOM
for n in "${!students[@]}"; do
    cat "$scratch/$((n + 1)).row" >>"$scratch/grades" || refuse "grading ${students[n]} did not finish"
    publish "${students[n]}.feedback.txt" <"$scratch/$((n + 1)).feedback"
done
publish "$class/grades.csv" <"$scratch/grades"

printf "\nThe class's mistakes, commonest first:\n"
sort "$scratch"/*.faults | uniq -c | sort -k1,1nr -k2 | awk '
    $3 == "missing" { missing += $1; next }
    { print }
    END { if (missing) printf "%7d answers are missing\n", missing; if (!NR) print "    none" }'
printf '\n%s\nEach student has a file NAME.feedback.txt beside it.\n' "${class#./}/grades.csv"
