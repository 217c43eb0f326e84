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

// Obeys #line, and leaves out comments. The list is padded with two empty tokens at each end.
token_list tokens_of(const char *code);

// A slip is a common beginner's error, with a sentence that explains it. Slips are guesses, meant
// for an answer that has failed.
typedef struct {
    int line;
    const char *sentence;
    bool stops_compiler;  // if set, the guess is wrong when the code compiles
    bool passes_by_luck;  // if set, it is reported even when the answer passes
    bool misleads_compiler;  // if set, the compiler's own messages are no help
} slip;
typedef LIST(slip) slip_list;
// `vector_members` are the names that the book's structs give to a vec2, with a space between them.
slip_list slips_in(token_list tokens, const char *vector_members);
// These two give a slip at line 0 if there is none.
slip first_unpaired(token_list tokens);
slip missing_function(token_list tokens, const char *name);
// Chooses the first few slips, one of each kind, and adds any code that is outside its chunk.
slip_list slips_to_report(slip_list slips, web chunks);
// The first line of C that stands in the prose after a chunk, or 0.
int code_below_chunks(web chunks);

#endif
