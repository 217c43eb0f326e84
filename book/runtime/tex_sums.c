// How factors combine: side by side, then by /, then by \cdot and \times, and last by + and -.
#include "tex_reader.h"

#include <ctype.h>
#include <string.h>

static bool is_a_number_next(const tex_reader *r) {
    const char *next = tex_next(r);
    return isdigit((unsigned char)next[strspn(next, "{ ")]);
}

// Reads the factor that stands beside `last`, which was typed from `start` on.
static const tex_node *neighbour(tex_reader *r, const char *start, const tex_node *last) {
    const char *left = tex_since(r, start);
    const char *begun = tex_next(r);
    bool is_unit = tex_unit_follows(r);
    bool is_number = is_a_number_next(r);
    bool is_close = !tex_gap_ahead(r).is_visible;
    const tex_node *next = tex_factor(r);
    const char *right = tex_since(r, begun);
    const char *both = tex_since(r, start);
    if (is_unit)
        return tex_doubt(r, format("cannot be read at %s, which looks like a unit; write a symbol "
                                   "in italics, and a unit after the last $",
                                   right));
    if (is_number)
        return tex_doubt(r,
                         format("can be read in two ways at %s; write %s \\cdot %s, or use braces "
                                "if it is one number",
                                both, left, right));
    if (last->kind == TEX_NUMBER && tex_is_numeral(last) && tex_is_numeral(next))
        return tex_two_readings(r, both, format("(%s + %s)", left, right),
                                format("%s \\cdot %s", left, right));
    bool is_lone_bracket =
        next->kind == TEX_BRACKETS && (next->a->kind == TEX_SYMBOL || next->a->kind == TEX_NUMBER);
    if (is_close && is_lone_bracket && (last->kind == TEX_SYMBOL || last->kind == TEX_PART))
        return tex_doubt(r, format("has %s, which looks like a function's value; give that a "
                                   "symbol of its own, or write %s \\cdot %s",
                                   both, left, right));
    return next;
}

// After a /, factors belong to the denominator only if they are set as closely as the bc of a/bc.
static bool leaves_denominator(const tex_reader *r, const tex_node *above, const tex_node *so_far) {
    bool is_fraction = tex_is_numeral(above) && tex_is_numeral(so_far);
    return is_fraction || tex_gap_ahead(r).is_visible || tex_bracket_follows(r) ||
           tex_function_ahead(r) || tex_vector_follows(r) || so_far->kind == TEX_BRACKETS ||
           strstr(tex_command_at(tex_next(r)), "frac");
}

// `above` is what this product divides, or NULL.
static const tex_node *product(tex_reader *r, const tex_node *above) {
    const char *first = tex_next(r);
    const char *start = first;
    const tex_node *last = tex_factor(r);
    const tex_node *whole = last;
    while (tex_factor_follows(r)) {
        const char *below = tex_since(r, first);
        const char *begun = tex_next(r);
        bool is_unsure = above && leaves_denominator(r, above, whole);
        last = neighbour(r, start, last);
        const char *next = tex_since(r, begun);
        if (is_unsure)
            return tex_two_readings(r, format("/%s", tex_since(r, first)),
                                    format("/(%s %s)", below, next),
                                    format("/%s \\cdot %s", below, next));
        whole = tex_join(r, TEX_PRODUCT, whole, last);
        start = begun;
    }
    return whole;
}

static const tex_node *first_factor(const tex_node *node) {
    while (node->kind == TEX_PRODUCT || node->kind == TEX_POWER) node = node->a;
    return node;
}

static bool is_differential(const tex_node *node) {
    const tex_node *first = first_factor(node);
    return node->kind == TEX_PRODUCT && first->kind == TEX_SYMBOL && same(first->name, "d");
}

const tex_node *tex_fraction(tex_reader *r, const char *start, const tex_node *top,
                             const tex_node *bottom) {
    bool has_d_above = first_factor(top)->kind == TEX_SYMBOL && same(first_factor(top)->name, "d");
    if (has_d_above && is_differential(bottom))
        return tex_doubt(
            r, format("cannot be read at %s, which looks like a derivative", tex_since(r, start)));
    return tex_join(r, TEX_QUOTIENT, top, bottom);
}

static const tex_node *quotient(tex_reader *r) {
    const char *start = tex_next(r);
    const tex_node *node = product(r, NULL);
    while (tex_take(r, "/") || tex_take(r, "\\div")) {
        const char *begun = tex_next(r);
        const tex_node *bottom = product(r, node);
        tex_reader ahead = *r;
        if (tex_is_numeral(bottom) && tex_take(&ahead, "\\times") && tex_sees(&ahead, "10^"))
            return tex_doubt(r, format("can be read in two ways at /%s \\times 10; put brackets "
                                       "round the divisor or the quotient",
                                       tex_since(r, begun)));
        node = tex_fraction(r, start, node, bottom);
    }
    return node;
}

static const tex_node *term(tex_reader *r) {
    const tex_node *node = quotient(r);
    int vectors = node->is_vector;
    for (bool is_dot; (is_dot = tex_take(r, "\\cdot")) || tex_take(r, "\\times");) {
        const tex_node *next = quotient(r);
        vectors += next->is_vector;
        const tex_node *number = node->is_vector ? next : node;
        if (vectors > 2) return tex_refuse(r, "multiplies three vectors; put brackets round two");
        if (!is_dot && node->is_vector != next->is_vector && !tex_is_numeral(number))
            return tex_refuse(r, "cannot be read at \\times, between a number and a vector");
        bool are_vectors = node->is_vector && next->is_vector;
        node = tex_join(r, !are_vectors ? TEX_PRODUCT : is_dot ? TEX_DOT : TEX_CROSS, node, next);
    }
    return node;
}

const tex_node *tex_expression(tex_reader *r) {
    bool is_negative = !tex_take(r, "+") && tex_take(r, "-");
    const tex_node *sum = is_negative ? tex_join(r, TEX_NEGATIVE, term(r), NULL) : term(r);
    for (;;) {
        tex_gap gap = tex_gap_ahead(r);
        if (*gap.end == '-' && gap.is_break && !gap.is_indented_row)
            return tex_doubt(r,
                             "has a minus that could begin a new statement or go on with the last; "
                             "write a comma before it, or an & at the start of its row");
        if (tex_take(r, "+")) sum = tex_join(r, TEX_SUM, sum, term(r));
        else if (tex_take(r, "-")) sum = tex_join(r, TEX_DIFFERENCE, sum, term(r));
        else return sum;
    }
}
