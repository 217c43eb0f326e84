# shellcheck shell=bash
# Finds the students in a class's download, and the answers among a student's files.
# shellcheck disable=SC2154,SC2034 # it shares its variables with grade.sh

archive_names='\.(zip|tar|tgz|tar\.gz|7z|rar)$'
moodle_names='^(.*)_([0-9]+)_assignsubmission_[a-z]+(_(.*))?$'
canvas_names='^([^_]*(_[^_0-9][^_]*)*)_([0-9]+)_([0-9]+_(.*)|(text|link)\.html)$'
anonymous_names='^(LATE_)?(anon_[A-Za-z0-9]+)_([0-9]+)_(.*)$'
our_own_names='^(grades\.csv|moodle\.csv|canvas\.csv|feedback\.zip|needs-teacher\.txt|__MACOSX|.*\.(bak|feedback\.txt|feedback\.new\.txt|wrong\.svg))$'
no_work_names='^(makefile|readme.*|license.*|compile_flags\.txt|thumbs\.db|desktop\.ini|a\.out|\..*|.*(~|\.bak|\.o|\.wrong\.svg|\.json))$'

# A name as one line of UTF-8.
printable() {
    if [[ $1 != *[![:print:]]* ]] || { [[ $1 != *[[:cntrl:]]* ]] && iconv -f UTF-8 -t UTF-8 <<<"$1" >/dev/null 2>&1; }; then
        printf %s "$1"
    else
        printf %q "$1"
    fi
}

# unpack ARCHIVE FOLDER MEBIBYTES: prints why not, if it fails. The size that an archive states may
# be false, so it is measured. bsdtar writes nothing outside the folder, through .. or a link.
unpack() {
    local limit=$(($3 << 20)) tar=(env LC_ALL=C.UTF-8 bsdtar --passphrase none -f "$1")
    [ "$("${tar[@]}" -t 2>/dev/null | head -n 50001 | wc -l)" -le 50000 ] || { echo "is over the limit of 50,000 files" && return 1; }
    [ "$("${tar[@]}" -xO 2>/dev/null | head -c $((limit + 1)) | wc -c)" -le $limit ] || { echo "unpacks past the limit of $3 MiB" && return 1; }
    mkdir -p "$2"
    "${tar[@]}" -x -C "$2" --no-same-owner --no-same-permissions 2>/dev/null </dev/null
    local status=$?
    chmod -R u+rwX "$2"
    [ $status -eq 0 ] || { echo "cannot be unpacked: it is damaged, locked, or names a place outside itself" && return 1; }
}

# Fills `labels` and `ids`, sets `system`, and lists each student's uploads in $scratch/N.uploads as
# its number, its path and its own name. What belongs to nobody goes on standard output.
find_students() {
    local path name label id upload shown n
    local -A number_of=() first_with=()
    labels=() ids=() system=''
    for path in "$1"/*; do
        name=${path##*/} id='' upload=0 shown=''
        [[ ! $name =~ $our_own_names && ( -e $path || -L $path ) ]] || continue
        if [ -L "$path" ]; then
            echo "$(printable "$name") is a link, which is not followed." && continue
        elif [[ $name =~ $moodle_names ]]; then
            system=moodle label=${BASH_REMATCH[1]} id=${BASH_REMATCH[2]} shown=${BASH_REMATCH[4]}
        elif [[ -f $path && $name =~ $anonymous_names ]]; then
            system=canvas label=${BASH_REMATCH[2]} upload=${BASH_REMATCH[3]} shown=${BASH_REMATCH[4]}
        elif [[ -f $path && $name =~ $canvas_names ]]; then
            system=canvas label=${BASH_REMATCH[1]%_LATE} id=${BASH_REMATCH[3]} shown=${BASH_REMATCH[5]:-${BASH_REMATCH[4]}}
            [ -z "${BASH_REMATCH[5]}" ] || upload=${BASH_REMATCH[4]%%_*}
        elif [ -d "$path" ]; then
            label=$name
        elif [[ ${name,,} =~ $archive_names ]]; then
            label=${name:0:${#name}-${#BASH_REMATCH[0]}} shown=$name
        else
            echo "$(printable "$name") belongs to no student. Move it into one's folder." && continue
        fi
        n=${number_of[${id:-:$label}]:-$((${#labels[@]} + 1))}
        if [ "$n" -gt ${#labels[@]} ]; then
            number_of[${id:-:$label}]=$n
            label=$(printable "$label") && label=${label:-$id}
            labels+=("$label") ids+=("$id")
            # Namesakes are told apart by their IDs.
            local namesake=${first_with[:$label]:=$n}
            [ "$namesake" -eq "$n" ] || labels[n - 1]="$label ($id)" labels[namesake - 1]="$label (${ids[namesake - 1]})"
        fi
        printf '%s\0' "$upload" "$path" "$shown" >>"$scratch/$n.uploads"
    done
}

# A download may hold one folder, and the students inside that.
students_folder() {
    local entry only='' count=0
    for entry in "$1"/*; do [[ ${entry##*/} =~ $our_own_names ]] || only=$entry count=$((count + 1)); done
    if [[ $count -eq 1 && -d $only && ! -L $only && ! ${only##*/} =~ $moodle_names && ! -d $only/answers ]]; then
        for entry in "$only"/*; do
            [[ ${entry##*/} =~ $moodle_names || ${entry##*/} =~ $canvas_names || -d $entry/.git || $2 == zipped && -d $entry ]] &&
                { echo "$only" && return; }
        done
    fi
    echo "$1"
}

has_form() { cut -f2 build/tables/course-exercises.tsv | sed 1d | grep -qxF -- "$1"; }

# Sets `stem` and `version` from a name such as "Name (2).nw.txt" or "answers-1.zip".
read_name() {
    stem=${1,,} version=0
    while [[ $stem =~ \.(nw|c|txt|zip|tar|tgz|gz|7z|rar)$ ]]; do stem=${stem%.*}; done
    [[ ! -f tests/exercises/$stem.c ]] || return 0
    while [[ $stem =~ ([-_\ ]+[0-9]{1,6}|\ ?\([0-9]{1,6}\)|[-_\ ]+copy)$ && ! -f tests/exercises/$stem.c ]]; do
        local suffix=${BASH_REMATCH[0]}
        stem=${stem%"$suffix"} suffix=${suffix//[^0-9]/}
        version=$((version + 10#${suffix:-1}))
    done
}

# add_files PATH SHOWN RANK DEPTH: adds to `candidates` a line that sorts the latest first, and to
# `paths` and `shown_as` at the index that ends it. What may be work, but is no answer, is a stray.
# Links are not followed, so that a submission cannot point at a solution.
add_files() {
    local type depth time path shown name place stem version problem
    while read -rd '' type depth time && IFS= read -rd '' path; do
        shown=${2:+$2${path:+/}}$path path=$1${path:+/$path} name=${shown##*/}
        read_name "$name"
        case /${shown,,} in */chapters/*) place=0 ;; */answers/*) place=2 ;; *) place=1 ;; esac
        if [[ $type == f && ${name,,} =~ $archive_names ]]; then
            if [ "$4" -ge 2 ]; then problem='is an archive nested past the limit of 2'; else
                unpacked=$((unpacked + 1))
                problem=$(unpack "$path" "$out.files/$unpacked" 64) &&
                    { add_files "$out.files/$unpacked" "$shown" "${3% *} $((${3#* } + version))" $(($4 + 1)) && continue; }
            fi
            strays+=("$(printable "$shown") $problem")
        elif [[ $type == f && ${name,,} =~ \.(nw|c|txt)$ && $stem != */* && -f tests/exercises/$stem.c ]]; then
            candidates+=("$stem $((place > 0)) $3 $version $place $((99 - depth)) ${time%.*} ${#paths[@]}")
            paths+=("$path") shown_as+=("$shown")
        elif [[ $type == f && ${name,,} == *.txt ]] && has_form "$stem"; then
            : # it belongs to an exercise that is not code
        elif [[ $type == d ]]; then
            [ "$depth" -lt 12 ] || strays+=("$(printable "$shown") is nested past the limit of 12 folders")
        elif [[ $place -gt 0 && ! ${name,,} =~ $no_work_names ]]; then
            strays+=("$(printable "$shown") is $([ "$type" = f ] && echo 'not named as an answer' || echo 'not an ordinary file')")
        fi
    done < <(find "$1" -maxdepth 12 -type d ! -samefile "$1" \( -name '.*' -o -name __MACOSX -o -name tangled -o -name sketches \
        -o -path '*/chapters/solutions' -o -path '*/tests/exercises' -o -regex '.*/\(book\|build\|figures\|tests\)' -exec test -d '{}/../chapters' \; \
        \) -prune -o ! -name '._*' -printf '%y %d %T@\0%P\0' 2>/dev/null || printf 'l 0 0\0a folder that cannot be read\0')
}
