#!/bin/bash
# Prints the names of the exercises that CHAPTER=, NAME= and KINDS= choose, a line each.
set -u
# shellcheck source=book/classroom/verdict.sh
. book/classroom/verdict.sh
list_exercises with-forms
choose_exercises
printf '%s\n' "${names[@]}"
