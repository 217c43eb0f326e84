// A mark is a `// => value` comment, with the statement that it speaks of.
#ifndef MARKS_H
#define MARKS_H

#include "value.h"
#include "web.h"

typedef struct {
    const char *file;
    int line;  // of the comment
    const char *statement;
    const char *subject;  // the variable that the statement sets, or else its expression
    written written;
    char **first, **last, **comment;  // lines of the chunk
    bool is_expression;
} mark;

typedef struct {
    mark *items;
    int count;
} mark_list;

// Stops at a malformed mark.
mark_list marks_find(web book);

// Rewrites each marked statement as an EXPECT. With `keep_lines`, no line moves.
void marks_to_assertions(mark_list marks, bool keep_lines);

// Where a line's comment begins, or the end of the line.
const char *comment_start(const char *line);

// Whether the line is a statement, or nothing, followed by `// =>`.
bool looks_like_marked_code(const char *line);

// Set for a student's answer, in which // => has no meaning.
extern bool marks_are_comments;

#endif
