#!/usr/bin/env bats
# needs: book
# seconds: 3
# Right methods for this book's exercises that lose digits, as a beginner's do.
load common

# passes_with_remark NAME OLD NEW: of the solution, so edited.
passes_with_remark() {
    cp "chapters/solutions/$1.nw" answers/
    replace "answers/$1.nw" "$2" "$3"
    run make exercise NAME="$1"
    succeeded
    said 'Digits were lost'
}

@test "an angle in a float, or a short pi, passes with a remark" {
    enter_copy
    mkdir answers
    passes_with_remark weigh 'double theta' 'float theta'
    passes_with_remark swimmer 'vec2_radians(degrees)' 'degrees / 180 * 3.14159'
}
