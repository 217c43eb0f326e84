#include "tex.h"
#include "text.h"

static const tex_node *unwrapped(const tex_node *node) {
    while (node->kind == TEX_BRACKETS) node = node->a;
    return node;
}

// In brackets, unless it is plainly one thing.
static const char *operand(const tex_node *node) {
    tex_kind kind = unwrapped(node)->kind;
    bool is_loose = (kind >= TEX_NEGATIVE && kind <= TEX_QUOTIENT) || kind == TEX_POWER;
    return format(is_loose ? "(%s)" : "%s", tex_show(node));
}

// A run of sums, or of products, needs no brackets inside it.
static const char *chain(const tex_node *node, const char *sign) {
    bool is_sum = node->kind == TEX_SUM || node->kind == TEX_DIFFERENCE;
    bool goes_on = is_sum ? node->a->kind == TEX_SUM || node->a->kind == TEX_DIFFERENCE
                          : node->kind == TEX_PRODUCT && node->a->kind == TEX_PRODUCT;
    return format("%s%s%s", goes_on ? tex_show(node->a) : operand(node->a), sign, operand(node->b));
}

static const char *as_call(const char *name, const tex_node *node) {
    if (!node->b) return format("%s(%s)", name, tex_show(node->a));
    return format("%s(%s, %s)", name, tex_show(node->a), tex_show(node->b));
}

const char *tex_show(const tex_node *node) {
    node = unwrapped(node);
    switch (node->kind) {
        case TEX_PAIR: return as_call("", node);
        case TEX_PART: return format("%s.%s", operand(node->a), node->name);
        case TEX_UNIT: return as_call("unit", node);
        case TEX_PERP: return as_call("perp", node);
        case TEX_SIZE: return format("|%s|", tex_show(node->a));
        case TEX_NEGATIVE: return format("-%s", operand(node->a));
        case TEX_DEGREES: return format("%s degrees", operand(node->a));
        case TEX_SUM: return chain(node, " + ");
        case TEX_DIFFERENCE: return chain(node, " - ");
        case TEX_PRODUCT: return chain(node, " * ");
        case TEX_QUOTIENT: return chain(node, " / ");
        case TEX_POWER: return chain(node, "^");
        case TEX_DOT: return as_call("dot", node);
        case TEX_CROSS: return as_call("cross", node);
        case TEX_ROOT:
            return node->b->number == 2 ? format("sqrt(%s)", tex_show(node->a))
                                        : as_call("root", node);
        case TEX_FUNCTION:
        case TEX_CALL: return as_call(node->name, node);
        default: return node->name;
    }
}
