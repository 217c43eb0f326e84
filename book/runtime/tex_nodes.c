// Builds a formula's tree, in which each node is known to be a number or a vector.
#include "tex_reader.h"

#include <ctype.h>

static const tex_node *made(tex_node node) {
    tex_node *kept = allocate(sizeof *kept);
    *kept = node;
    return kept;
}

const tex_node *tex_number(double number, const char *shown) {
    return made((tex_node){.kind = TEX_NUMBER, .name = shown, .number = number});
}

bool tex_is_numeral(const tex_node *node) {
    if (node->kind == TEX_QUOTIENT) return tex_is_numeral(node->a) && tex_is_numeral(node->b);
    return node->kind == TEX_NUMBER && !isalpha((unsigned char)*node->name);
}

static const char *mismatch(tex_kind kind, bool a_is_vector, bool b_is_vector) {
    const char *vector_for_number = "has a vector where a number is due";
    switch (kind) {
        case TEX_SYMBOL:
        case TEX_BRACKETS:
        case TEX_SIZE:
        case TEX_NEGATIVE:
        case TEX_DOT:
        case TEX_CROSS:
        case TEX_PART:
        case TEX_UNIT: return NULL;
        case TEX_PERP: return a_is_vector ? NULL : "takes the perp of a number";
        case TEX_SUM:
        case TEX_DIFFERENCE: return a_is_vector == b_is_vector ? NULL : "adds a number to a vector";
        case TEX_PRODUCT:
            return a_is_vector && b_is_vector
                       ? "has two vectors side by side; write \\cdot or \\times"
                       : NULL;
        case TEX_QUOTIENT: return b_is_vector ? "divides by a vector" : NULL;
        default: return a_is_vector || b_is_vector ? vector_for_number : NULL;
    }
}

const tex_node *tex_named(tex_reader *r, tex_kind kind, const char *name, const tex_node *a,
                          const tex_node *b) {
    tex_node node = {.kind = kind, .a = a, .b = b, .name = name};
    bool a_is_vector = a && a->is_vector;
    bool b_is_vector = b && b->is_vector;
    const char *problem = mismatch(kind, a_is_vector, b_is_vector);
    if (problem) return tex_refuse(r, problem);
    bool gives_number =
        kind == TEX_SIZE || kind == TEX_DOT || kind == TEX_CROSS || kind == TEX_PART;
    node.is_vector = kind == TEX_PAIR || (!gives_number && (a_is_vector || b_is_vector));
    if (kind == TEX_SYMBOL) node.is_vector = tex_find(r->symbols, name)->value.kind == VALUE_VECTOR;
    return made(node);
}

const tex_node *tex_join(tex_reader *r, tex_kind kind, const tex_node *a, const tex_node *b) {
    return tex_named(r, kind, "", a, b);
}
