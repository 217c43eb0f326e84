// Prints seeded random expressions as TeX, carefully and as a hurried author might. A careful
// spelling must be read, and any spelling that is read must have its expression's value.
#include "tex.h"
#include "text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TREES = 4000, DEPTH = 3 };

// How tightly a spelling holds together, which decides where it needs brackets.
typedef enum { SUM, SLASH, DOTTED, PRODUCT, APPLIED, POWER, FRACTION, NUMBER, ATOM } tightness;

typedef struct {
    const char *tex;
    double value;
    tightness tightness;
} spelling;

static bool is_hurried;

static int any_below(int count) { return (int)(drand48() * count); }
#define ANY_OF(...) (any_of((const char *[]){__VA_ARGS__, NULL}))
static const char *any_of(const char *const *words) {
    int count = 1;
    while (words[count]) count++;
    return words[any_below(count)];
}

static const char *bracketed(spelling s) {
    return format(ANY_OF("(%s)", "\\left(%s\\right)", "[%s]", "\\bigl(%s\\bigr)"), s.tex);
}

static const char *at_least(tightness least, spelling s) {
    return s.tightness >= least ? s.tex : bracketed(s);
}

static tex_symbols symbols;

static spelling leaf(void) {
    static const spelling leaves[] = {{"a", 0.7, ATOM},
                                      {"b", 1.3, ATOM},
                                      {"\\omega", 2.1, ATOM},
                                      {"\\theta", 0.4, ATOM},
                                      {"v_{0}", 1.7, ATOM},
                                      {"\\pi", 3.141592653589793, ATOM},
                                      {"2", 2, NUMBER},
                                      {"1/2", 0.5, SLASH},
                                      {"1.5", 1.5, NUMBER},
                                      {"12\\,500", 12500, NUMBER},
                                      {"\\tfrac12", 0.5, FRACTION},
                                      {"30^\\circ", 0.5235987755982988, POWER}};
    return leaves[any_below(sizeof leaves / sizeof *leaves)];
}

// In a hurry, factors stand side by side whatever they are. Two things are never meant that way:
// \sin 2 a as (\sin 2) a, and 1/a b as (1/a) b.
static spelling product(spelling a, spelling b) {
    double value = a.value * b.value;
    if (!is_hurried || any_below(4) == 0) {
        const char *left = at_least(is_hurried ? SLASH : POWER, a);
        return (spelling){format("%s %s %s", left, ANY_OF("\\cdot", "\\times"),
                                 at_least(is_hurried ? PRODUCT : POWER, b)),
                          value, DOTTED};
    }
    bool is_plain_half = a.tightness == SLASH && !a.tex[strspn(a.tex, "0123456789./")];
    const char *left = is_plain_half ? a.tex : at_least(PRODUCT, a);
    return (spelling){format("%s%s%s", left, ANY_OF(" ", "\\,"), at_least(PRODUCT, b)), value,
                      is_plain_half ? SLASH : PRODUCT};
}

static spelling quotient(spelling a, spelling b) {
    double value = a.value / b.value;
    if (any_below(2))
        return (spelling){
            format("%s{%s}{%s}", ANY_OF("\\frac", "\\tfrac", "\\dfrac"), a.tex, b.tex), value,
            FRACTION};
    if (!is_hurried) return (spelling){format("%s/%s", bracketed(a), bracketed(b)), value, SLASH};
    return (spelling){format("%s/%s", at_least(PRODUCT, a), at_least(PRODUCT, b)), value, SLASH};
}

// In a hurry, a product, or a quotient of two things, is an argument without brackets.
static spelling applied(spelling a) {
    static const struct {
        const char *tex;
        double (*function)(double);
    } functions[] = {
        {"\\sin", sin}, {"\\cos", cos}, {"\\tan^{-1}", atan}, {"\\arctan", atan}, {"\\tanh", tanh}};
    int which = any_below(sizeof functions / sizeof *functions);
    bool is_simple = !a.tex[strspn(a.tex, "ab0123456789./ \\,thetaomegapi")];
    bool goes_bare =
        is_hurried && is_simple && !strstr(a.tex, "\\theta\\,") && a.tightness >= SLASH;
    if (goes_bare && a.tightness == NUMBER) goes_bare = false;
    const char *tex = format("%s %s", functions[which].tex, goes_bare ? a.tex : bracketed(a));
    return (spelling){tex, functions[which].function(a.value), APPLIED};
}

static spelling tree(int depth) {
    if (!depth || any_below(5) == 0) return leaf();
    spelling a = tree(depth - 1);
    spelling b = tree(depth - 1);
    switch (any_below(10)) {
        case 0:
            return (spelling){format("%s + %s", a.tex, at_least(SLASH, b)), a.value + b.value, SUM};
        case 1:
            return (spelling){format("%s - %s", a.tex, at_least(SLASH, b)), a.value - b.value, SUM};
        case 2:
            return (spelling){format("%s^%s", at_least(NUMBER, a), ANY_OF("2", "{2}")),
                              a.value * a.value, POWER};
        case 3:
            return (spelling){format("\\sqrt{\\left|%s\\right|}", a.tex), sqrt(fabs(a.value)),
                              ATOM};
        case 4: return quotient(a, b);
        case 5:
        case 6: return applied(a);
        default: return product(a, b);
    }
}

static tex_estimate value_of(const char *tex, tex_problem *problem) {
    tex_formula formula = tex_read(tex, symbols);
    *problem = formula.problem;
    if (problem->text) return (tex_estimate){{0}, 0};
    tex_show(formula.sides.items[0].node);
    return tex_compute(formula.sides.items[0].node, symbols, problem);
}

static const char *mangled(const char *tex) {
    int cut = any_below((int)strlen(tex) + 1);
    int resume = cut + any_below((int)strlen(tex + cut) + 1) / 4;
    const char *scrap = ANY_OF("", "{", "}", "\\", "^", "_", "|", "'", "\\\\[", "e", ",", ".",
                               "\xE2", "\\hat", "\\max", "\\log_");
    return format("%.*s%s%s", cut, tex, scrap, tex + resume);
}

int main(void) {
    const char *names[] = {"a", "b", "omega", "theta", "v_0"};
    const double values[] = {0.7, 1.3, 2.1, 0.4, 1.7};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        PUSH(symbols, (tex_symbol){names[i], {VALUE_NUMBER, values[i], 0}, NULL});
    srand48(1);
    int read = 0;
    int refused = 0;
    int misread = 0;
    for (int i = 0; i < TREES; i++) {
        is_hurried = i % 2;
        spelling s = tree(DEPTH);
        tex_problem problem;
        value_of(mangled(s.tex), &problem);
        double got = value_of(s.tex, &problem).value.x;
        if (!isfinite(s.value) || isnan(got)) continue;  // it divides by zero, or nearly
        bool is_right =
            problem.text ? is_hurried : fabs(got - s.value) <= 1e-6 * (1 + fabs(s.value));
        if (!is_right)
            printf("%s is %g, but: %s\n", s.tex, s.value,
                   problem.text ? problem.text : format("%g", got));
        misread += !is_right;
        read += !problem.text;
        refused += problem.text != NULL;
    }
    printf("%d read, %d refused, %d misread\n", read, refused, misread);
    return misread > 0;
}
