// Decides where a function's argument ends. Without brackets, this is the commonest ambiguity.
#include "tex_reader.h"

static bool takes_two(const tex_reader *r, const char *name) {
    const tex_symbol *own = tex_find(r->symbols, name);
    if (own && own->function) return true;
    return same(name, "atan2") || (!own && (same(name, "max") || same(name, "min")));
}

// Reads the name of a function, or gives NULL.
static const char *function_name(tex_reader *r) {
    const char *command = tex_command_at(tex_next(r));
    if (tex_is_function(command) || same(command, "log")) {
        tex_take(r, format("\\%s", command));
        return command;
    }
    tex_name name = tex_read_name(r);
    const char *spelt = tex_spelt(name);
    bool is_spelt_out = name.is_upright && tex_is_function(spelt) && !tex_find(r->symbols, spelt);
    return !r->problem.text && (is_spelt_out || takes_two(r, spelt)) ? spelt : NULL;
}

const char *tex_function_ahead(const tex_reader *r) {
    tex_reader ahead = *r;
    return function_name(&ahead);
}

static const tex_node *call(tex_reader *r, const char *name) {
    if (!tex_sees(r, "(")) return tex_unreadable(r);
    const tex_node *bracket = tex_bracket(r);
    if (r->problem.text) return bracket;
    if (bracket->a->kind != TEX_PAIR)
        return tex_refuse(r, format("must give %s two numbers", name));
    return tex_raised(r, tex_named(r, TEX_CALL, name, bracket->a->a, bracket->a->b));
}

static bool is_sum_or_quotient(const tex_node *node) {
    return node->kind == TEX_SUM || node->kind == TEX_DIFFERENCE || node->kind == TEX_QUOTIENT;
}

// Whether what follows the argument could be read as part of the argument.
static bool may_go_on(const tex_reader *r, const tex_node *argument) {
    tex_reader ahead = *r;
    bool is_bracket = argument->kind == TEX_BRACKETS;
    bool divides = tex_take(&ahead, "/");
    bool multiplies = !divides && (tex_take(&ahead, "\\cdot") || tex_take(&ahead, "\\times"));
    if (!divides && !multiplies && !tex_factor_follows(r)) return false;
    if (tex_function_ahead(&ahead) || argument->kind == TEX_DEGREES) return false;
    if (tex_vector_follows(&ahead) && !tex_is_numeral(argument)) return false;
    bool stands_apart = multiplies || tex_gap_ahead(r).is_visible;
    // \cos(\omega_1 - \omega_2)t needs its brackets even if t belongs to the argument.
    if (is_bracket) return !divides && !stands_apart && is_sum_or_quotient(argument->a);
    return divides || !stands_apart || !tex_is_angle(argument);
}

// A bracket, one factor, or a number and one factor as in \cos 2\varphi.
static const tex_node *argument_of(tex_reader *r) {
    if (tex_bracket_follows(r)) return tex_bracket(r);
    if (tex_function_ahead(r))
        return tex_doubt(r, format("has %s straight after another function; put it in brackets",
                                   tex_function_ahead(r)));
    const tex_node *first = tex_factor(r);
    bool is_multiple = tex_is_numeral(first) && tex_factor_follows(r) &&
                       !tex_gap_ahead(r).is_visible && !tex_function_ahead(r) &&
                       !tex_vector_follows(r);
    if (!is_multiple) return first;
    const tex_node *second = tex_factor(r);
    if (tex_is_numeral(second))
        return tex_doubt(r, "has two numbers side by side; write \\cdot between them");
    return tex_join(r, TEX_PRODUCT, first, second);
}

static const tex_node *doubt_extent(tex_reader *r, const char *start, const char *function,
                                    const char *argument) {
    const char *rest = tex_next(r);
    (void)(tex_take(r, "/") || tex_take(r, "\\cdot") || tex_take(r, "\\times"));
    tex_factor(r);
    rest = tex_since(r, rest);
    return tex_two_readings(r, tex_since(r, start), format("%s(%s %s)", function, argument, rest),
                            format("(%s %s) %s", function, argument, rest));
}

// Reads a power such as that of \sin^2. For a power of -1, it changes `name` to the inverse
// function's and gives NULL.
static const tex_node *power_of_function(tex_reader *r, const char **name) {
    if (!tex_take(r, "^")) return NULL;
    const tex_node *power = tex_argument(r);
    if (power->kind != TEX_NEGATIVE) return power;
    bool inverts = power->a->kind == TEX_NUMBER && power->a->number == 1 && tex_inverse_of(*name);
    if (!inverts)
        return tex_doubt(r, format("has a negative power of %s, which could mean its inverse; "
                                   "write it as a fraction",
                                   *name));
    *name = tex_inverse_of(*name);
    return NULL;
}

const tex_node *tex_application(tex_reader *r) {
    const char *start = tex_next(r);
    const char *name = function_name(r);
    if (takes_two(r, name)) return call(r, name);
    const tex_node *base = NULL;
    if (same(name, "log")) {
        if (!tex_take(r, "_")) return tex_two_readings(r, "\\log", "\\ln", "\\log_{10}");
        base = tex_argument(r);
        name = "ln";
    }
    const tex_node *power = power_of_function(r, &name);
    const char *function = tex_since(r, start);
    const char *begun = tex_next(r);
    const tex_node *argument = argument_of(r);
    const char *typed = tex_since(r, begun);
    if (tex_sees(r, "^\\circ")) argument = tex_raised(r, argument);
    if (tex_take(r, "^")) {
        const char *raised = r->at - 1;
        tex_argument(r);
        raised = tex_since(r, raised);
        return tex_two_readings(r, tex_since(r, start), format("(%s%s)%s", function, typed, raised),
                                format("%s(%s%s)", function, typed, raised));
    }
    if (may_go_on(r, argument)) return doubt_extent(r, start, function, typed);
    const tex_node *node = tex_named(r, TEX_FUNCTION, name, argument, NULL);
    if (base) node = tex_join(r, TEX_QUOTIENT, node, tex_named(r, TEX_FUNCTION, "ln", base, NULL));
    return power ? tex_join(r, TEX_POWER, node, power) : node;
}
