// What the parts of the TeX reader share.
#ifndef TEX_READER_H
#define TEX_READER_H

#include "tex.h"
#include "text.h"

typedef struct {
    const char *at;
    tex_symbols symbols;
    tex_problem problem;  // the first one; after it, the reader acts as if the text had ended
    int depth;  // of the brackets, braces and functions that are open
    const char *closing_bar;  // that ends the innermost brackets, or NULL
} tex_reader;

// tex_tokens.c. A gap is everything before the next token that prints no glyph.
typedef struct {
    const char *end;
    bool is_visible;  // true for \, and false for a typed space
    bool is_break;  // \quad, & or \\, which may stand between statements
    bool is_indented_row;  // a new row that begins with &
    bool opens;  // it holds \left
} tex_gap;

tex_gap tex_gap_ahead(const tex_reader *r);
const char *tex_next(const tex_reader *r);
bool tex_begins(const char *text, const char *token);
bool tex_sees(const tex_reader *r, const char *token);
bool tex_take(tex_reader *r, const char *token);
void tex_expect(tex_reader *r, const char *token);
// The command's word, or "" if the text does not begin with a command.
const char *tex_command_at(const char *text);
// Past one argument: a group in braces, a command or a character.
const char *tex_skip_argument(const char *text);
// What has been read since `start`, to quote it.
const char *tex_since(const tex_reader *r, const char *start);

// These record a problem and give a dummy node, so that the parser can return normally.
const tex_node *tex_refuse(tex_reader *r, const char *text);
const tex_node *tex_doubt(tex_reader *r, const char *text);
const tex_node *tex_unreadable(tex_reader *r);
const tex_node *tex_two_readings(tex_reader *r, const char *typed, const char *one,
                                 const char *other);

// tex_nodes.c. It refuses an operation that does not suit numbers or vectors.
const tex_node *tex_number(double number, const char *shown);
const tex_node *tex_named(tex_reader *r, tex_kind kind, const char *name, const tex_node *a,
                          const tex_node *b);
const tex_node *tex_join(tex_reader *r, tex_kind kind, const tex_node *a, const tex_node *b);
// Digits, or a fraction of them.
bool tex_is_numeral(const tex_node *node);

// tex_names.c
typedef struct {
    const char *typed, *base;
    const char *subscript;  // or ""
    const char *superscript;  // where one stands before the subscript, or NULL
    int primes;
    bool is_bold, has_hat, is_upright, is_command;
} tex_name;

tex_name tex_read_name(tex_reader *r);
const char *tex_spelt(tex_name name);
const tex_node *tex_meaning(tex_reader *r, tex_name name);
bool tex_is_angle(const tex_node *node);
// These two look at what comes next, and read nothing.
bool tex_unit_follows(const tex_reader *r);
bool tex_vector_follows(const tex_reader *r);

// tex_factors.c
const tex_node *tex_factor(tex_reader *r);
const tex_node *tex_argument(tex_reader *r);
const tex_node *tex_raised(tex_reader *r, const tex_node *base);
bool tex_factor_follows(const tex_reader *r);
bool tex_bracket_follows(const tex_reader *r);
const tex_node *tex_bracket(tex_reader *r);

// tex_functions.c. The first gives the name of the function that comes next, or NULL.
const char *tex_function_ahead(const tex_reader *r);
const tex_node *tex_application(tex_reader *r);

// tex_sums.c: reads as far as a relation, a comma or the end.
const tex_node *tex_expression(tex_reader *r);
const tex_node *tex_fraction(tex_reader *r, const char *start, const tex_node *top,
                             const tex_node *bottom);

#endif
