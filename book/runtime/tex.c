// A formula is one or more statements, and each is a chain of sides with relations between them.
#include "tex_reader.h"

#include <string.h>

enum { LENGTH_LIMIT = 4096 };

// The first spelling of each is the one that messages use.
static const struct spelling {
    const char *token;
    tex_relation relation;
} relations[] = {
    {"=", TEX_EQ},     {"\\approx", TEX_APPROX}, {"\\ne", TEX_NE},       {"\\neq", TEX_NE},
    {"<", TEX_LT},     {"\\lt", TEX_LT},         {">", TEX_GT},          {"\\gt", TEX_GT},
    {"\\le", TEX_LE},  {"\\leq", TEX_LE},        {"\\leqslant", TEX_LE}, {"\\ge", TEX_GE},
    {"\\geq", TEX_GE}, {"\\geqslant", TEX_GE},   {"", TEX_FIRST}};

const char *tex_relation_sign(tex_relation relation) {
    const struct spelling *s = relations;
    while (s->relation != relation) s++;
    return s->token;
}

static tex_relation take_relation(tex_reader *r) {
    const struct spelling *s = relations;
    while (*s->token && !tex_take(r, s->token)) s++;
    return s->relation;
}

static bool is_zero(const tex_node *node) { return node->kind == TEX_NUMBER && node->number == 0; }

static void check_comparable(tex_reader *r, const tex_node *left, tex_relation relation,
                             const tex_node *right) {
    if (relation >= TEX_LT && (left->is_vector || right->is_vector))
        tex_refuse(
            r, format("has a vector beside %s; compare its length", tex_relation_sign(relation)));
    if (left->is_vector != right->is_vector && !is_zero(left) && !is_zero(right))
        tex_refuse(r, "compares a number with a vector");
}

// Gives whether it holds a relation.
static bool read_statement(tex_reader *r, tex_formula *formula) {
    const tex_node *left = NULL;
    int sides = 0;
    tex_relation relation = TEX_FIRST;
    do {
        const char *start = tex_next(r);
        const tex_node *side = tex_expression(r);
        if (left) check_comparable(r, left, relation, side);
        PUSH(formula->sides, (tex_side){relation, side, start});
        left = side;
        sides++;
    } while ((relation = take_relation(r)) != TEX_FIRST);
    return sides > 1;
}

tex_formula tex_read(const char *tex, tex_symbols symbols) {
    tex_formula formula = {0};
    tex_reader r = {.at = tex, .symbols = symbols};
    if (strlen(tex) > LENGTH_LIMIT)
        tex_refuse(&r, format("is over the limit of %d bytes", LENGTH_LIMIT));
    bool follows_break = false;
    do {
        bool relates = read_statement(&r, &formula);
        bool has_stop = tex_take(&r, ",") || tex_take(&r, ";") || tex_take(&r, ".");
        bool meets_break = !has_stop && !tex_sees(&r, "");
        if (meets_break && !tex_gap_ahead(&r).is_break) tex_unreadable(&r);
        if (has_stop && r.at[-1] == '.' && !tex_sees(&r, "") && !tex_gap_ahead(&r).is_break) {
            r.at--;
            tex_unreadable(&r);
        }
        if (!relates && (follows_break || meets_break))
            tex_doubt(&r, "has a row or a wide space that could end a statement or continue a "
                          "product; write a comma or \\cdot there");
        follows_break = meets_break;
    } while (!tex_sees(&r, ""));
    formula.problem = r.problem;
    return formula;
}
