// A student's file, as C's tokens.
#ifndef ANSWER_H
#define ANSWER_H

#include "tangle.h"

typedef struct {
    const char *text;  // a preprocessor line is one token, and so is a run of non-ASCII bytes
    const char *start;
    int line;
    int indent;  // of its line
    bool begins_line;
} token;
typedef LIST(token) token_list;

// Follows #line, and leaves out comments. Two empty tokens stand before the first and after the
// last.
token_list tokens_of(const char *code);

// A sentence for each slip that beginners make. They are guesses, for an answer that has failed.
typedef struct {
    int line;
    const char *sentence;
    bool stops_compiler;  // so the guess is wrong if the code compiles
    bool passes_by_luck;  // so it is reported for an answer that passes, too
    bool misleads_compiler;  // so the compiler's own messages are no help
} slip;
typedef LIST(slip) slip_list;
// `vector_members` are the names that the book's structs give to a vec2, with a space between them.
slip_list slips_in(token_list tokens, const char *vector_members);
// These two give a slip at line 0 if there is none.
slip first_unpaired(token_list tokens);
slip missing_function(token_list tokens, const char *name);
// The first few, one of each kind, and code that stands outside its chunk.
slip_list slips_to_report(slip_list slips, web chunks);
// The first line of C that stands in the prose after a chunk, or 0.
int code_below_chunks(web chunks);

#endif
