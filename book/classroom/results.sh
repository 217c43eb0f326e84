# shellcheck shell=bash
# Writes the results of grading beside the class's work, and loses nothing that the teacher wrote.
# What the machine last wrote is kept in .grading/, so that an edit can be told from it.
# shellcheck disable=SC2154 # grade.sh sets these

# publish FILE NAME: whole or not at all.
publish() {
    { cat "$1" >"$results/.grading/draft" && mv -T "$results/.grading/draft" "$results/$2"; } || refuse "cannot write $results/$2"
}

# publish_over FILE NAME: first keeps a backup, if the teacher has changed it.
publish_over() {
    if [ -e "$results/$2" ] && ! cmp -s "$results/$2" "$results/.grading/$2" && ! cmp -s "$results/$2" "$1"; then
        sh book/make/back-up.sh "$results/$2" || refuse "cannot back up $results/$2"
    fi
    publish "$1" "$2" && publish "$1" ".grading/$2"
}

# publish_feedback FILE NAME: merges the teacher's changes with the machine's.
publish_feedback() {
    local now=$results/$2 last=$results/.grading/$2 fresh=${2%.txt}.new.txt
    if [[ ! -e $now || ! -e $last ]] || cmp -s "$now" "$last"; then
        publish_over "$1" "$2"
    elif diff3 -m -E --strip-trailing-cr "$now" "$last" "$1" >"$1.merged" 2>/dev/null; then
        publish "$1.merged" "$2" && publish "$1" ".grading/$2"
    else
        publish "$1" "$fresh" && publish "$1" ".grading/$2"
    fi
    [ ! -e "$results/$fresh" ] || echo "$2: you changed lines that have changed again. Yours stand; take what you want from $fresh, and delete that." >>"$scratch/needs"
}

# Moodle matches a row by its participant, and skips an empty grade. It wants the three headings and
# the word before the number in the site's language.
write_moodle() {
    local identifier grade modified participant name id total
    IFS=, read -r identifier grade modified participant <<<"${MOODLE_WORDS:-Identifier,Grade,Last modified (grade),Participant }"
    printf '\xEF\xBB\xBF%s,Full name,%s,%s\r\n' "$identifier" "$grade" "$modified"
    while IFS=$'\t' read -r name id total; do
        [ "$id" = - ] || printf '%s%s,%s,%s,-\r\n' "$participant" "$id" "$name" "$total"
    done <"$scratch/totals.tsv"
}

# Canvas matches a row by its ID, and the column by the assignment's title. An empty grade would
# erase one given by hand, so such a student has no row.
write_canvas() {
    local title=${ASSIGNMENT:-Workbook} name id total
    printf 'Student,ID,Section,"%s"\r\nPoints Possible,,,%d\r\n' "${title//\"/\"\"}" ${#names[@]}
    while IFS=$'\t' read -r name id total; do
        [[ $id == - || ! $total ]] || printf '%s,%s,,%s\r\n' "$name" "$id" "$total"
    done <"$scratch/totals.tsv"
}

zip_folder() { (cd "$1" && find . -type f -printf '%P\0' | sort -z | LC_ALL=C.UTF-8 bsdtar --format zip --options hdrcharset=UTF-8 --null -T - -cf "$2"); }

# hand_back N: names that student's feedback as the system wants it in feedback.zip.
hand_back() {
    local label=${labels[$1 - 1]} id=${ids[$1 - 1]} upload path chosen='' picture prefix
    [ "$id" ] || return 0
    if [ "$system" = moodle ]; then
        prefix=$scratch/back/${label//_/ }_${id}_assignsubmission_file_
    else
        # Canvas hangs a comment on one of the student's uploads, and shows it under that name. So
        # it goes on a text file if there is one, and else it must be a zip too.
        while IFS= read -rd '' upload && IFS= read -rd '' path && IFS= read -rd '' _; do
            [[ $upload == 0 || $chosen =~ \.(nw|c|txt)$ ]] || chosen=${path##*/}
        done <"$scratch/$1.uploads"
        [ "$chosen" ] || { echo "$label: Canvas takes feedback only on a file, and none was uploaded. Paste it in by hand." >>"$scratch/needs" && return; }
        [[ ${chosen,,} == *.zip ]] || { cp "$results/$label.feedback.txt" "$scratch/back/$chosen" && return; }
        mkdir "$scratch/$1.back" && prefix=$scratch/$1.back/
    fi
    cp "$results/$label.feedback.txt" "${prefix}feedback.txt"
    for picture in "$scratch/$1".*.wrong.svg; do
        [ ! -e "$picture" ] || cp "$picture" "$prefix${picture#"$scratch/$1".}"
    done
    [ -z "$chosen" ] || zip_folder "$prefix" "$scratch/back/$chosen"
}

write_results() {
    local n name label picture
    mkdir -p "$results/.grading" "$scratch/back" || refuse "cannot write the grades into $results"
    "$room/markbook" "$results" "$scratch" "${names[@]}" >>"$scratch/needs" || refuse "nothing was written"
    publish_over "$scratch/grades.csv" grades.csv
    publish "$scratch/cells.tsv" .grading/cells.tsv
    for n in $(seq "${#labels[@]}"); do
        label=${labels[n - 1]}
        cat "$scratch/$n.heading" "$scratch/$n.details" >"$scratch/$n.feedback" || refuse "cannot write the feedback"
        publish_feedback "$scratch/$n.feedback" "$label.feedback.txt"
        for name in "${names[@]}"; do
            picture=$label.$name.wrong.svg
            if [ -e "$scratch/$n.$name.wrong.svg" ]; then publish "$scratch/$n.$name.wrong.svg" "$picture"; elif [ -e "$results/$picture" ]; then rm "$results/$picture"; fi
        done
        [ -z "$system" ] || hand_back "$n" || refuse "cannot write feedback.zip"
    done
    [ "$system" ] || return 0
    ! grep -q $'\t-\t' "$scratch/totals.tsv" ||
        echo "Students with no ID in their files' names, as in anonymous marking, are in grades.csv only." >>"$scratch/needs"
    { "write_$system" >"$scratch/export" && zip_folder "$scratch/back" "$scratch/feedback.zip"; } || refuse "cannot write $system.csv"
    publish_over "$scratch/export" "$system.csv"
    publish "$scratch/feedback.zip" feedback.zip
}
