// A formula's value, and a bound on its rounding error. This file does its own arithmetic, so that
// a formula can also expose a bug in the book's library.
#include "tex.h"
#include "text.h"

#include <float.h>
#include <math.h>
#include <string.h>

// A symbol's value comes from the chapter's code, with unknown rounding. Two are taken to be equal
// if they agree to about nine digits.
#define SYMBOL_SLACK 5e-10
// The relative error allowed for a typed number, and for each operation here.
#define ROUNDING (4 * DBL_EPSILON)

static double size_of(value v) { return hypot(v.x, v.y); }

static tex_estimate estimate(value v, double slack) {
    return (tex_estimate){v, slack + ROUNDING * size_of(v)};
}

static tex_estimate number(double x, double slack) {
    return estimate((value){VALUE_NUMBER, x, 0}, slack);
}

tex_estimate tex_of_symbol(value v) {
    if (v.kind != VALUE_VECTOR) v.kind = VALUE_NUMBER;
    return estimate(v, SYMBOL_SLACK * size_of(v));
}

// Exact terms that cancel leave a residue such as 1e-16, which must count as zero in a divisor.
static bool may_be_zero(tex_estimate e) { return size_of(e.value) <= e.slack; }

static double slack_of_product(tex_estimate a, tex_estimate b) {
    return size_of(a.value) * b.slack + size_of(b.value) * a.slack + a.slack * b.slack;
}

static tex_estimate times(tex_estimate a, tex_estimate b) {
    value whole = a.value.kind == VALUE_VECTOR ? a.value : b.value;
    double factor = a.value.kind == VALUE_VECTOR ? b.value.x : a.value.x;
    return estimate((value){whole.kind, whole.x * factor, whole.y * factor},
                    slack_of_product(a, b));
}

static tex_estimate over(tex_estimate a, tex_estimate b) {
    if (may_be_zero(b)) return number(NAN, 0);
    double divisor = b.value.x;
    value quotient = {a.value.kind, a.value.x / divisor, a.value.y / divisor};
    return estimate(quotient, (a.slack + size_of(quotient) * b.slack) / fabs(divisor));
}

static tex_estimate plus(tex_estimate a, tex_estimate b, double sign) {
    value sum = {a.value.kind, a.value.x + sign * b.value.x, a.value.y + sign * b.value.y};
    return estimate(sum, a.slack + b.slack);
}

// The slack is the larger change on either side of x. If one side is outside the function's domain,
// as at the end of arcsin's, fmax takes the other.
static tex_estimate applied(double (*function)(double), tex_estimate a) {
    double x = a.value.x;
    double y = function(x);
    double moved = fmax(fabs(function(x + a.slack) - y), fabs(function(x - a.slack) - y));
    return number(y, moved);
}

static tex_estimate applied_to_two(double (*function)(double, double), tex_estimate a,
                                   tex_estimate b) {
    double x = a.value.x;
    double y = b.value.x;
    double z = function(x, y);
    double by_a = fmax(fabs(function(x + a.slack, y) - z), fabs(function(x - a.slack, y) - z));
    double by_b = fmax(fabs(function(x, y + b.slack) - z), fabs(function(x, y - b.slack) - z));
    return number(z, fmax(by_a, 0) + fmax(by_b, 0));
}

static double nth_root(double x, double n) {
    if (n == 2) return sqrt(x);
    return x < 0 && fabs(fmod(n, 2)) == 1 ? -pow(-x, 1 / n) : pow(x, 1 / n);
}

static double one(double x) { return (void)x, 1; }

// Each is a quotient, so that a pole is a division by zero.
static const struct function {
    const char *name;
    double (*above)(double), (*below)(double);
    const char *inverse;
} functions[] = {
    {"sin", sin, one, "arcsin"},   {"cos", cos, one, "arccos"},   {"tan", sin, cos, "arctan"},
    {"sec", one, cos, NULL},       {"csc", one, sin, NULL},       {"cot", cos, sin, NULL},
    {"arcsin", asin, one, NULL},   {"arccos", acos, one, NULL},   {"arctan", atan, one, NULL},
    {"sinh", sinh, one, "arsinh"}, {"cosh", cosh, one, "arcosh"}, {"tanh", tanh, one, "artanh"},
    {"arsinh", asinh, one, NULL},  {"arcosh", acosh, one, NULL},  {"artanh", atanh, one, NULL},
    {"exp", exp, one, NULL},       {"ln", log, one, NULL},        {NULL, NULL, NULL, NULL}};

static const struct function *function_named(const char *name) {
    const struct function *f = functions;
    while (f->name && !same(f->name, name)) f++;
    return f;
}

bool tex_is_function(const char *name) { return function_named(name)->name; }
const char *tex_inverse_of(const char *name) { return function_named(name)->inverse; }

static tex_estimate function_of(const char *name, tex_estimate a) {
    const struct function *f = function_named(name);
    if (same(name, "ln") && may_be_zero(a)) return number(NAN, 0);
    return over(applied(f->above, a), applied(f->below, a));
}

// atan2 jumps by a turn at the negative x axis, so its slack comes from its slope.
static tex_estimate angle_of(tex_estimate y, tex_estimate x) {
    double radius = hypot(x.value.x, y.value.x);
    double slack = (fabs(x.value.x) * y.slack + fabs(y.value.x) * x.slack) / radius / radius;
    return number(atan2(y.value.x, x.value.x), radius > 0 ? slack : 0);
}

static tex_estimate call(const char *name, tex_symbols symbols, tex_estimate a, tex_estimate b) {
    const tex_symbol *own = tex_find(symbols, name);
    if (same(name, "atan2")) return angle_of(a, b);
    if (own && own->function)
        return tex_of_symbol((value){.x = own->function(a.value.x, b.value.x)});
    if (isnan(a.value.x) || isnan(b.value.x)) return number(NAN, 0);
    return applied_to_two(same(name, "max") ? fmax : fmin, a, b);
}

static tex_estimate combined(const tex_node *node, tex_symbols symbols, tex_estimate a,
                             tex_estimate b) {
    value u = a.value;
    value v = b.value;
    switch (node->kind) {
        case TEX_PAIR: return estimate((value){VALUE_VECTOR, u.x, v.x}, a.slack + b.slack);
        case TEX_PART: return tex_of_symbol((value){.x = same(node->name, "x") ? u.x : u.y});
        case TEX_UNIT: return over(a, number(size_of(u), a.slack));
        case TEX_PERP: return estimate((value){VALUE_VECTOR, -u.y, u.x}, a.slack);
        case TEX_SIZE: return number(size_of(u), a.slack);
        case TEX_NEGATIVE: return times(number(-1, 0), a);
        case TEX_DEGREES: return times(number(3.141592653589793 / 180, 0), a);
        case TEX_SUM: return plus(a, b, 1);
        case TEX_DIFFERENCE: return plus(a, b, -1);
        case TEX_PRODUCT: return times(a, b);
        case TEX_QUOTIENT: return over(a, b);
        case TEX_DOT: return number(u.x * v.x + u.y * v.y, slack_of_product(a, b));
        case TEX_CROSS: return number(u.x * v.y - u.y * v.x, slack_of_product(a, b));
        case TEX_POWER:
            return v.x < 0 && may_be_zero(a) ? number(NAN, 0) : applied_to_two(pow, a, b);
        case TEX_ROOT: return applied_to_two(nth_root, a, b);
        case TEX_FUNCTION: return function_of(node->name, a);
        case TEX_CALL: return call(node->name, symbols, a, b);
        default: return a;
    }
}

// Two different numbers that both overflow, or both underflow, would seem equal.
static bool is_out_of_range(const tex_node *node, tex_estimate result, tex_estimate a,
                            tex_estimate b) {
    double size = size_of(result.value);
    bool cannot_be_zero = node->kind == TEX_FUNCTION && same(node->name, "exp");
    if (node->kind == TEX_POWER || node->kind == TEX_QUOTIENT)
        cannot_be_zero = size_of(a.value) > 0;
    if (node->kind == TEX_PRODUCT) cannot_be_zero = size_of(a.value) > 0 && size_of(b.value) > 0;
    return isinf(size) || isinf(result.slack) || (cannot_be_zero && size < DBL_MIN);
}

// A decimal of nine digits or more is taken to be rounded, as a constant's would be.
static tex_estimate of_numeral(const tex_node *node) {
    const char *digits = node->name + strspn(node->name, "0.");
    size_t significant = strlen(digits) - (strchr(digits, '.') != NULL);
    bool is_rounded = strchr(node->name, '.') && significant >= 9;
    return number(node->number, is_rounded ? SYMBOL_SLACK * node->number : 0);
}

tex_estimate tex_compute(const tex_node *node, tex_symbols symbols, tex_problem *problem) {
    if (node->kind == TEX_NUMBER) return of_numeral(node);
    if (node->kind == TEX_SYMBOL) {
        const tex_symbol *symbol = tex_find(symbols, node->name);
        if (!symbol && !problem->text)
            problem->text =
                format("has the symbol %s, but not every trial has a LET of it", node->name);
        return symbol ? tex_of_symbol(symbol->value) : number(NAN, 0);
    }
    tex_estimate a = tex_compute(node->a, symbols, problem);
    tex_estimate b = node->b ? tex_compute(node->b, symbols, problem) : a;
    tex_estimate result = combined(node, symbols, a, b);
    if (!problem->text && isfinite(size_of(a.value)) && isfinite(size_of(b.value)) &&
        is_out_of_range(node, result, a, b))
        *problem = (tex_problem){
            .text = format("has %s, which a double cannot hold", tex_show(node)), .is_doubt = true};
    return result;
}
