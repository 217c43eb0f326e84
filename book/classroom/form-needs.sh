#!/bin/bash
# Prints what make must build before the chosen exercises that have forms can be judged.
set -u
# shellcheck source=book/classroom/answers.sh
. book/classroom/answers.sh
list_exercises with-forms
choose_exercises
for name in "${names[@]}"; do
    if is_form "$name"; then echo "$ask" && records_of "$name"; fi
done
