// Judges the formulas that a law reaches. A false formula does not stop the law, so each formula
// gets its own verdict.
#include "runner.h"
#include "tex.h"
#include "text.h"

#include <math.h>
#include <string.h>

typedef struct {
    place at;
    const char *tex;
    tex_formula read;
    const char *is;  // the symbol that it must equal, or ""
    double within;
    tex_problem problem;  // why it is false, or gets no verdict
    const char *inputs, *findings;  // of the trial in which it was false
    bool has_been[2];  // for a condition: whether it has been false, and whether it has been true
} formula;

static tex_symbols symbols;
static LIST(formula) formulas;

static void let(tex_symbol symbol) {
    tex_symbol *old = tex_find(symbols, symbol.name);
    if (old) *old = symbol;
    else PUSH(symbols, symbol);
}

void runner_let(const char *name, value v) { let((tex_symbol){name, v, NULL}); }

void runner_let_function(const char *name, double (*function)(double, double)) {
    let((tex_symbol){name, {0}, function});
}

void runner_forget_symbols(void) { symbols.count = 0; }

static bool has_value(tex_estimate e) { return isfinite(hypot(e.value.x, e.value.y)); }

static bool agree(tex_estimate a, tex_estimate b, double within) {
    double size = fmax(hypot(a.value.x, a.value.y), hypot(b.value.x, b.value.y));
    double gap = hypot(a.value.x - b.value.x, a.value.y - b.value.y);
    return has_value(a) && has_value(b) && gap <= (within > 0 ? within * size : a.slack + b.slack);
}

static bool is_related(tex_estimate a, tex_relation relation, tex_estimate b, double within) {
    if (!has_value(a) || !has_value(b)) return false;
    switch (relation) {
        case TEX_NE: return !agree(a, b, within);
        case TEX_LT: return a.value.x < b.value.x;
        case TEX_GT: return a.value.x > b.value.x;
        case TEX_LE: return a.value.x < b.value.x || agree(a, b, within);
        case TEX_GE: return a.value.x > b.value.x || agree(a, b, within);
        default: return agree(a, b, within);
    }
}

static void refuse(formula *f, const char *at, const char *text) {
    if (!f->problem.text) f->problem = (tex_problem){text, false, at};
}

static const char *finding(const char *label, const char *text) {
    return format("\n    %-12s%s", label, text);
}

static void refute(formula *f, const char *at, const char *text, const char *findings) {
    if (f->problem.text) return;
    refuse(f, at, text);
    f->findings = findings;
    FOR_EACH(tex_symbol, s, symbols)
        if (!s->function)
            f->inputs = format("%s%s%s = %s", f->inputs, *f->inputs ? ", " : "", s->name,
                               value_text(s->value));
}

static const char *reading_of(const tex_side *first, const tex_side *last) {
    const char *text = tex_show(first->node);
    for (const tex_side *side = first + 1; side <= last; side++)
        text = format("%s %s %s", text, tex_relation_sign(side->relation), tex_show(side->node));
    return finding("read as", text);
}

static const char *shown(tex_estimate e) { return has_value(e) ? value_text(e.value) : "no value"; }

// A relation that must always hold. `side` is its right-hand one.
static void judge_relation(formula *f, const tex_side *side, tex_estimate left,
                           tex_estimate right) {
    tex_relation relation = side->relation;
    const char *sign = tex_relation_sign(relation);
    bool is_strict = relation == TEX_LT || relation == TEX_GT || relation == TEX_NE;
    bool is_too_close = is_strict && agree(left, right, 0);
    if (!is_too_close && is_related(left, relation, right, f->within)) return;
    const char *findings = format("%s%s%s", reading_of(side - 1, side),
                                  finding("left", shown(left)), finding("right", shown(right)));
    if (is_too_close)
        refute(
            f, side->at,
            format("has sides that are equal, as far as rounding lets one tell, beside %s", sign),
            findings);
    if (!has_value(left) || !has_value(right))
        refute(f, side->at, "is false: one of its sides has no value", findings);
    if (relation == TEX_APPROX && f->within == 0)
        refute(f, side->at, "has an \\approx, but does not say how near; add within=FRACTION",
               findings);
    refute(f, side->at, format("is false: its two sides break the %s between them", sign),
           findings);
}

static void judge_value(formula *f, const tex_side *side, tex_estimate got, const tex_symbol *is) {
    if (side->node->is_vector != (is->value.kind == VALUE_VECTOR))
        refuse(f, side->at, format("compares a number with a vector, by is=%s", is->name));
    if (agree(got, tex_of_symbol(is->value), f->within)) return;
    refute(f, side->at, format("is not the law's %s", is->name),
           format("%s%s%s", reading_of(side, side), finding("it gives", shown(got)),
                  finding("the law has", value_text(is->value))));
}

static void judge_condition(formula *f, const tex_side *first, const tex_side *last, bool holds,
                            const tex_symbol *is) {
    f->has_been[holds] = true;
    if (holds == (is->value.x != 0)) return;
    refute(f, first->at, format("is not the condition for the law's %s", is->name),
           format("%s%s%s", reading_of(first, last), finding("it gives", holds ? "true" : "false"),
                  finding("the law has", holds ? "false" : "true")));
}

// A C comparison gives an int, so an integer `is` counts as a truth value if the formula is an
// inequality.
static bool is_condition(const tex_side *first, const tex_side *last, const tex_symbol *is) {
    bool compares = false;
    for (const tex_side *side = first; side <= last; side++) compares |= side->relation >= TEX_NE;
    return is && (is->value.kind == VALUE_TRUTH || (is->value.kind == VALUE_WHOLE && compares));
}

// Judges one chain of relations. If `is` is a number or a vector, the chain must equal it. If `is`
// is a truth value, the chain must hold exactly when `is` is true.
static void judge_statement(formula *f, const tex_side *first, const tex_side *last,
                            const tex_symbol *is) {
    bool is_threshold = is_condition(first, last, is);
    if (first == last && (!is || is_threshold))
        refuse(f, first->at, "states nothing; give it an = or an is=");
    tex_estimate left = tex_compute(first->node, symbols, &f->problem);
    if (is && !is_threshold) judge_value(f, first, left, is);
    bool holds = true;
    for (const tex_side *side = first + 1; side <= last; side++) {
        tex_estimate right = tex_compute(side->node, symbols, &f->problem);
        if (is_threshold) holds &= is_related(left, side->relation, right, f->within);
        else judge_relation(f, side, left, right);
        left = right;
    }
    if (is_threshold) judge_condition(f, first, last, holds, is);
}

static formula *formula_at(place at, const char *tex, const char *is, double within) {
    FOR_EACH(formula, seen, formulas)
        if (seen->at.line == at.line && seen->tex == tex && seen->is == is &&
            seen->within == within)
            return seen;
    tex_formula read = tex_read(tex, symbols);
    PUSH(formulas, (formula){at, tex, read, is, within, read.problem, "", "", {false, false}});
    return &formulas.items[formulas.count - 1];
}

void runner_formula(place at, const char *tex, const char *is, double within) {
    runner_count_check(at);
    formula *f = formula_at(at, tex, is, within);
    const tex_symbol *meant = *is ? tex_find(symbols, is) : NULL;
    if (*is && !meant)
        refuse(f, tex, format("says is=%s, but its law has no LET(%s, ...)", is, is));
    const tex_side *end = f->read.sides.items + f->read.sides.count;
    for (const tex_side *first = f->read.sides.items; first < end && !f->problem.text;) {
        const tex_side *last = first;
        while (last + 1 < end && last[1].relation != TEX_FIRST) last++;
        judge_statement(f, first, last, meant);
        first = last + 1;
    }
}

static int line_of_problem(const formula *f) {
    int line = f->at.line;
    const char *at = f->problem.at;
    if (!at || !*at) return line;
    for (const char *c = f->tex; c < at; c++) line += *c == '\n';
    return line;
}

bool runner_record_formulas(void) {
    bool all_hold = true;
    FOR_EACH(formula, f, formulas) {
        if (f->has_been[false] != f->has_been[true])
            refuse(f, f->tex, "is a threshold that its law tries from one side only");
        const char *verdict = !f->problem.text ? "ok" : f->problem.is_doubt ? "unchecked" : "wrong";
        const char *detail = f->problem.text ? format("this formula %s\t%s\t%s", f->problem.text,
                                                      f->inputs, f->findings)
                                             : "";
        bool is_first_wrong = all_hold && same(verdict, "wrong");
        if (is_first_wrong)
            runner_record("formulas", "wrong", (place){f->at.file, line_of_problem(f)}, f->tex, "",
                          "", detail);
        runner_record("formula", verdict, f->at, f->tex, "", "", is_first_wrong ? "" : detail);
        all_hold &= !is_first_wrong;
    }
    formulas.count = 0;
    return all_hold;
}
