// The smallest parts of a formula: a number, a symbol, a bracket, a fraction or a root, and its
// power.
#include "tex_reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
enum { DEPTH_LIMIT = 50 };

static const struct bracket {
    const char *open, *close;
    bool is_bars;
} brackets[] = {{"(", ")", false},
                {"[", "]", false},
                {"\\{", "\\}", false},
                {"|", "|", true},
                {"\\|", "\\|", true},
                {"\\lvert", "\\rvert", true},
                {"\\lVert", "\\rVert", true},
                {NULL, NULL, false}};

static const struct bracket *bracket_ahead(const tex_reader *r) {
    const char *next = tex_next(r);
    for (const struct bracket *b = brackets; b->open; b++)
        if (tex_begins(next, b->open)) return b;
    return NULL;
}

bool tex_bracket_follows(const tex_reader *r) {
    return bracket_ahead(r) && !bracket_ahead(r)->is_bars;
}

bool tex_factor_follows(const tex_reader *r) {
    const char *operators =
        " cdot times div approx le leq leqslant lt ge geq geqslant gt ne neq rvert rVert ";
    tex_gap gap = tex_gap_ahead(r);
    if (gap.is_break) return false;
    if (r->closing_bar && tex_begins(gap.end, r->closing_bar)) return gap.opens;
    const char *command = tex_command_at(gap.end);
    if (*command) return !strstr(operators, format(" %s ", command));
    return isalnum((unsigned char)*gap.end) || *gap.end == '{' || bracket_ahead(r);
}

// Reads up to and including the closing token. Between round brackets a comma makes a vector.
static const tex_node *enclosed(tex_reader *r, const char *close, bool is_bars) {
    const char *outer_bar = r->closing_bar;
    r->closing_bar = is_bars ? close : NULL;
    const tex_node *inside = tex_expression(r);
    if (same(close, ")") && tex_take(r, ","))
        inside = tex_join(r, TEX_PAIR, inside, tex_expression(r));
    r->closing_bar = outer_bar;
    tex_expect(r, close);
    return inside;
}

// All recursion goes through this, which limits its depth.
static const tex_node *deeper(tex_reader *r, const tex_node *(*read)(tex_reader *)) {
    if (r->depth >= DEPTH_LIMIT)
        return tex_refuse(r, format("nests past the limit of %d levels", DEPTH_LIMIT));
    r->depth++;
    const tex_node *node = read(r);
    r->depth--;
    return node;
}

static const tex_node *bracketed(tex_reader *r) {
    const struct bracket *b = bracket_ahead(r);
    if (!b || !tex_take(r, b->open)) return tex_unreadable(r);
    const tex_node *inside = enclosed(r, b->close, b->is_bars);
    return tex_join(r, b->is_bars ? TEX_SIZE : TEX_BRACKETS, inside, NULL);
}

const tex_node *tex_bracket(tex_reader *r) { return deeper(r, bracketed); }

static const tex_node *braced(tex_reader *r) {
    tex_expect(r, "{");
    return enclosed(r, "}", false);
}

// Digits may stand in groups of three, as in 12\,500.
static const tex_node *numeral(tex_reader *r) {
    const char *start = tex_next(r);
    const char *end = start;
    char *digits = allocate(strlen(start) + 1);
    for (char *out = digits;; end++) {
        bool may_group = strchr(digits, '.') ? strlen(strchr(digits, '.')) % 3 == 1
                                             : out - digits <= 3 || end[-4] == ',';
        if (out > digits && may_group && starts_with(end, "\\,") && strspn(end + 2, DIGITS) == 3)
            end += 2;
        bool is_point = *end == '.' && isdigit((unsigned char)end[1]) && !strchr(digits, '.');
        if (!is_point && !isdigit((unsigned char)*end)) break;
        *out++ = *end;
    }
    r->at = end;
    if (*end == 'e' && isdigit((unsigned char)end[1 + (end[1] == '-' || end[1] == '+')])) {
        const char *exponent = copy(end + 1, strspn(end + 2, DIGITS) + 1);
        return tex_two_readings(r, format("%se%s", digits, exponent),
                                format("%s \\times 10^{%s}", digits, exponent),
                                format("%s\\,e", digits));
    }
    bool has_comma =
        starts_with(end, "{,}") || (!r->depth && *end == ',' && isdigit((unsigned char)end[1]));
    if (has_comma)
        return tex_doubt(r, format("can be read in two ways at the comma after %s; write a point "
                                   "before decimals, and \\, between thousands",
                                   digits));
    return tex_number(strtod(digits, NULL), digits);
}

// As TeX has it: \frac12 is a half.
const tex_node *tex_argument(tex_reader *r) {
    const char *start = tex_next(r);
    if (*start == '{') return deeper(r, braced);
    if (isdigit((unsigned char)*start)) {
        r->at = start + 1;
        return tex_number(*start - '0', copy(start, 1));
    }
    if (strstr(tex_command_at(start), "frac") || tex_sees(r, "\\sqrt"))
        return deeper(r, tex_factor);
    tex_name name = tex_read_name(r);
    bool is_one_token = !*name.subscript && !name.primes && !starts_with(name.base, "Delta_");
    const tex_node *node = tex_meaning(r, name);
    if (is_one_token) return node;
    return tex_doubt(r, format("is typeset with only the start of %s in its place; write {%s}",
                               name.typed, name.typed));
}

// Braces group for TeX, but print nothing, so no reader sees them.
static const tex_node *unseen_group(tex_reader *r) {
    const char *start = tex_next(r);
    tex_reader inside = *r;
    const tex_node *group = deeper(r, braced);
    inside.at = start + 1;
    bool is_tight =
        group->kind <= TEX_SIZE || group->kind == TEX_POWER || group->kind == TEX_ROOT ||
        (group->kind == TEX_QUOTIENT && strstr(tex_command_at(tex_next(&inside)), "frac") &&
         !strchr(tex_since(r, start), '/'));
    if (r->problem.text || (is_tight && !tex_function_ahead(&inside))) return group;
    return tex_doubt(
        r, format("has %s, whose braces are not printed; write brackets", tex_since(r, start)));
}

static const tex_node *root(tex_reader *r) {
    const tex_node *degree = *r->at == '[' ? tex_bracket(r) : tex_number(2, "2");
    return tex_join(r, TEX_ROOT, tex_argument(r), degree);
}

static const tex_node *symbol(tex_reader *r) {
    tex_name name = tex_read_name(r);
    const tex_node *node = tex_meaning(r, name);
    if (!name.superscript || r->problem.text) return node;
    const char *end = r->at;
    r->at = name.superscript;
    tex_expect(r, "^");
    node = tex_join(r, TEX_POWER, node, tex_argument(r));
    r->at = end;
    return node;
}

static const tex_node *primary(tex_reader *r) {
    const char *start = tex_next(r);
    if (isdigit((unsigned char)start[*start == '.'])) return numeral(r);
    if (bracket_ahead(r)) return tex_bracket(r);
    if (*start == '{') return unseen_group(r);
    if (tex_take(r, "\\frac") || tex_take(r, "\\tfrac") || tex_take(r, "\\dfrac")) {
        const tex_node *top = tex_argument(r);
        const tex_node *bottom = tex_argument(r);
        return tex_fraction(r, start, top, bottom);
    }
    return tex_take(r, "\\sqrt") ? root(r) : symbol(r);
}

static bool take_mark(tex_reader *r, const char *command) {
    return tex_take(r, command) || tex_take(r, format("{%s}", command));
}

const tex_node *tex_raised(tex_reader *r, const tex_node *base) {
    if (!tex_take(r, "^")) return base;
    if (take_mark(r, "\\circ")) return tex_join(r, TEX_DEGREES, base, NULL);
    if (take_mark(r, "\\perp")) return tex_join(r, TEX_PERP, base, NULL);
    const tex_node *power = tex_argument(r);
    bool squares_vector = base->is_vector && power->kind == TEX_NUMBER && power->number == 2;
    return tex_join(r, TEX_POWER, squares_vector ? tex_join(r, TEX_SIZE, base, NULL) : base, power);
}

const tex_node *tex_factor(tex_reader *r) {
    return tex_function_ahead(r) ? tex_application(r) : tex_raised(r, primary(r));
}
