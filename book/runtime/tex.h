// Parses a TeX formula as a person would read it in print, and computes it. chapters/README.md
// lists the TeX that is understood.
#ifndef TEX_H
#define TEX_H

#include "list.h"
#include "value.h"

typedef struct {
    const char *name;
    value value;
    double (*function)(double, double);
} tex_symbol;
typedef LIST(tex_symbol) tex_symbols;

tex_symbol *tex_find(tex_symbols symbols, const char *name);

// Why a formula gets no verdict. A doubt means that the TeX can be parsed, but is ambiguous.
typedef struct {
    const char *text;  // NULL if there is none; it follows the words "this formula"
    bool is_doubt;
    const char *at;  // in the TeX
} tex_problem;

typedef enum {
    TEX_NUMBER,
    TEX_SYMBOL,
    TEX_BRACKETS,
    TEX_PAIR,
    TEX_PART,  // a vector's component; `name` is x or y
    TEX_UNIT,
    TEX_PERP,
    TEX_SIZE,
    TEX_NEGATIVE,
    TEX_DEGREES,
    TEX_SUM,
    TEX_DIFFERENCE,
    TEX_PRODUCT,
    TEX_QUOTIENT,
    TEX_DOT,
    TEX_CROSS,
    TEX_POWER,
    TEX_ROOT,  // the bth root of a
    TEX_FUNCTION,  // of a
    TEX_CALL  // of a and b
} tex_kind;

typedef struct tex_node {
    tex_kind kind;
    bool is_vector;
    const struct tex_node *a, *b;
    const char *name;  // a symbol's or a function's; a number as it is shown
    double number;
} tex_node;

typedef enum { TEX_FIRST, TEX_EQ, TEX_APPROX, TEX_NE, TEX_LT, TEX_GT, TEX_LE, TEX_GE } tex_relation;

// One side of a statement, with the relation that stands before it. TEX_FIRST begins a statement.
typedef struct {
    tex_relation relation;
    const tex_node *node;
    const char *at;
} tex_side;

typedef struct {
    LIST(tex_side) sides;
    tex_problem problem;
} tex_formula;

// tex.c. The symbols say which names there are, and which of them are vectors.
tex_formula tex_read(const char *tex, tex_symbols symbols);
const char *tex_relation_sign(tex_relation relation);

// tex_compute.c. `slack` bounds how far the rounding of its terms may have moved the value.
typedef struct {
    value value;
    double slack;
} tex_estimate;
tex_estimate tex_of_symbol(value v);
tex_estimate tex_compute(const tex_node *node, tex_symbols symbols, tex_problem *problem);

// Whether the name is that of a function of one number; and the name of its inverse, or NULL.
bool tex_is_function(const char *name);
const char *tex_inverse_of(const char *name);

// tex_show.c: in plain text, with every bracket that the reading implies.
const char *tex_show(const tex_node *node);

#endif
