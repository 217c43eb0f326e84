// From a symbol as it is typeset to the name that a LET gives it.
#include "tex_reader.h"

#include <ctype.h>
#include <string.h>

#define BOLD " mathbf boldsymbol bm vec overrightarrow "
#define HATS " hat widehat "
#define UPRIGHT " text textrm mathrm operatorname "
#define SUFFIXES " dot ddot bar tilde "  // \dot{x} is x_dot
#define DECORATIONS BOLD HATS UPRIGHT SUFFIXES " mathit Delta "
#define ANGLES " theta vartheta phi varphi alpha beta gamma psi Theta Phi "
#define LETTERS                                                                                    \
    ANGLES                                                                                         \
    "delta epsilon varepsilon zeta eta iota kappa lambda mu nu xi pi rho sigma tau upsilon "       \
    "chi omega Gamma Lambda Xi Pi Sigma Psi Omega ell hbar imath jmath "
#define UNITS " m cm mm km s ms min h g kg N J W Pa Hz rad deg px "

static bool is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strstr(at, word)); at++)
        if (at[-1] == ' ' && at[length] == ' ') return true;
    return false;
}

tex_symbol *tex_find(tex_symbols symbols, const char *name) {
    FOR_EACH(tex_symbol, s, symbols)
        if (same(s->name, name)) return s;
    return NULL;
}

// Past any decorations, and the one argument that they stand on.
static const char *skip_word(const char *at) {
    at += strspn(at, " \n");
    while (is_among(tex_command_at(at), DECORATIONS)) {
        at = tex_skip_argument(at);
        at += strspn(at, " \n");
    }
    return tex_skip_argument(at);
}

// Reads such a word. Its decorations go into `name`, and its letters are given back.
static const char *read_word(tex_reader *r, tex_name *name) {
    const char *start = tex_next(r);
    const char *end = skip_word(start);
    char *letters = allocate((size_t)(end - start) + 1);
    char *out = letters;
    const char *prefix = "";
    const char *suffix = "";
    for (const char *at = start; at < end; at++) {
        const char *command = tex_command_at(at);
        name->is_bold |= is_among(command, BOLD);
        name->has_hat |= is_among(command, HATS);
        name->is_upright |= is_among(command, UPRIGHT);
        if (same(command, "Delta")) prefix = "Delta_";
        if (is_among(command, SUFFIXES)) suffix = format("_%s", command);
        if (is_among(command, DECORATIONS)) at += strlen(command);
        else if (*command) name->is_command = true;
        else if (!strchr("{}", *at)) *out++ = *at;
    }
    letters = trim(letters);
    for (char *at = letters; *at; at++)
        if (isspace((unsigned char)*at)) *at = '_';
    if (!r->problem.text) r->at = end;
    return format("%s%s%s", prefix, letters, suffix);
}

static int take_primes(tex_reader *r) {
    int count = 0;
    while (tex_take(r, "'") || tex_take(r, "^\\prime") || tex_take(r, "^{\\prime}")) count++;
    return count;
}

tex_name tex_read_name(tex_reader *r) {
    tex_name name = {.subscript = ""};
    const char *start = tex_next(r);
    if (!isalpha((unsigned char)*start) && !*tex_command_at(start)) tex_unreadable(r);
    name.base = read_word(r, &name);
    name.primes = take_primes(r);
    if (tex_sees(r, "^") && *tex_skip_argument(tex_next(r) + 1) == '_') {
        name.superscript = tex_next(r);
        r->at = tex_skip_argument(name.superscript + 1);
    }
    if (tex_take(r, "_")) {
        name.subscript = read_word(r, &(tex_name){0});
        if (!*name.subscript) tex_unreadable(r);
    }
    name.primes += take_primes(r);
    name.typed = tex_since(r, start);
    return name;
}

const char *tex_spelt(tex_name name) {
    const char *text = format("%s%s%s%s", name.base, name.has_hat ? "_hat" : "",
                              *name.subscript ? "_" : "", name.subscript);
    for (int i = 0; i < name.primes; i++) text = format("%s_prime", text);
    return text;
}

static const tex_node *bound(tex_reader *r, tex_name name) {
    const tex_symbol *symbol = tex_find(r->symbols, tex_spelt(name));
    return symbol && !symbol->function ? tex_named(r, TEX_SYMBOL, symbol->name, NULL, NULL) : NULL;
}

// With no LET of its own, \hat{n} is the unit vector along n.
static const tex_node *bound_or_unit(tex_reader *r, tex_name name) {
    const tex_node *node = bound(r, name);
    if (node || !name.has_hat) return node;
    name.has_hat = false;
    node = bound(r, name);
    return node && node->is_vector ? tex_join(r, TEX_UNIT, node, NULL) : NULL;
}

// u_x, or v_{0x}, where the rest names a vector.
static const tex_node *part_of_vector(tex_reader *r, tex_name name) {
    size_t length = strlen(name.subscript);
    const char *axis = name.subscript + (length ? length - 1 : 0);
    if (!same(axis, "x") && !same(axis, "y")) return NULL;
    if (length > 1 && bound(r, name)) return NULL;
    name.subscript = copy(name.subscript, length - 1);
    const tex_node *whole = bound_or_unit(r, name);
    return whole && whole->is_vector ? tex_named(r, TEX_PART, axis, whole, NULL) : NULL;
}

static const tex_node *unknown(tex_reader *r, tex_name name) {
    const char *spelt = tex_spelt(name);
    const char *letter = name.base + (starts_with(name.base, "Delta_") ? strlen("Delta_") : 0);
    bool is_name =
        *name.base && (!name.is_command || is_among(copy(letter, strcspn(letter, "_")), LETTERS));
    for (const char *at = spelt; *at; at++)
        is_name &= isalnum((unsigned char)*at) || *at == '_' || *at & 0x80;
    if (name.is_upright && is_name)
        return tex_refuse(r, format("cannot be read at %s: its law has no LET(%s, ...), and units "
                                    "and other words are not read",
                                    name.typed, spelt));
    if (name.is_upright)
        return tex_refuse(
            r, format("cannot be read at %s: units and other words are not read", name.typed));
    if (!is_name) return tex_refuse(r, format("cannot be read at %s", name.typed));
    const char *remark = same(spelt, "d") ? "; a derivative cannot be read" : "";
    return tex_refuse(
        r, format("has the symbol %s, but its law has no LET(%s, ...)%s", spelt, spelt, remark));
}

const tex_node *tex_meaning(tex_reader *r, tex_name name) {
    const char *spelt = tex_spelt(name);
    if (same(spelt, "pi")) return tex_number(3.141592653589793, "pi");
    if (same(spelt, "0") && name.is_bold)
        return tex_join(r, TEX_PAIR, tex_number(0, "0"), tex_number(0, "0"));
    const tex_node *node = part_of_vector(r, name);
    if (node) return node;
    node = bound_or_unit(r, name);
    if (!node && same(spelt, "e") && !name.is_bold && tex_sees(r, "^"))
        return tex_number(2.718281828459045, "exp(1)");
    if (!node) return unknown(r, name);
    if (name.is_bold && !node->is_vector)
        return tex_refuse(r, format("has %s in bold, but it is a number", spelt));
    return node;
}

// Goes by the usual letters for angles. Nobody reads \sin\theta\,t as the sine of a product.
bool tex_is_angle(const tex_node *node) {
    if (node->kind == TEX_DEGREES) return true;
    if (node->kind == TEX_PRODUCT) return tex_is_numeral(node->a) && tex_is_angle(node->b);
    if (node->kind == TEX_QUOTIENT) return tex_is_angle(node->a) && tex_is_numeral(node->b);
    return node->kind == TEX_SYMBOL && is_among(copy(node->name, strcspn(node->name, "_")), ANGLES);
}

bool tex_unit_follows(const tex_reader *r) {
    tex_reader ahead = *r;
    if (!is_among(tex_command_at(tex_next(r)), UPRIGHT)) return false;
    return is_among(tex_spelt(tex_read_name(&ahead)), UNITS);
}

bool tex_vector_follows(const tex_reader *r) {
    tex_reader ahead = *r;
    return is_among(tex_command_at(tex_next(r)), BOLD HATS) && tex_factor(&ahead)->is_vector;
}
