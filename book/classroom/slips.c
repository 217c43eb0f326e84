#include "answer.h"

#include <ctype.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

static bool is(const token *t, const char *text) { return same(t->text, text); }
static bool is_whole(const token *t) { return *t->text && !t->text[strspn(t->text, "0123456789")]; }
static bool is_among(const token *t, const char *words) {
    return *t->text && strstr(words, format(" %s ", t->text));
}

static int by_name(const void *a, const void *b) { return strcmp(a, b); }
static void *vector_names;  // the variables whose latest declaration was as a vec2
static const char *members;

static bool names_a_vector(const token *t) {
    if (is(t + 1, "->")) return false;
    if (is_among(t - 1, " . -> ")) return is_among(t, members);
    return tfind(t->text, &vector_names, by_name);
}

static bool makes_a_vector(const token *t) {
    return is_among(t, " vec2_of vec2_add vec2_sub vec2_scale vec2_mul vec2_perp vec2_normalize "
                       "vec2_rotate vec2_from_angle vec2_project vec2_project_unit ");
}

// Whether what stands before an operator, with a `way` of -1, or after it is a vec2.
static bool is_vector_operand(const token *t, int way) {
    const token *near = t + way;
    if (way < 0 && !is(near, ")")) return names_a_vector(near);
    if (way > 0) {
        near += is(near, "=");
        while (is(near + 1, ".") && *near[2].text) near += 2;
        if (!makes_a_vector(near)) return names_a_vector(near);
        near++;
    }
    for (int depth = 0; *near->text; near += way) {
        depth += is(near, "(") - is(near, ")");
        if (!depth) return way < 0 ? makes_a_vector(near - 1) : !is(near + 1, ".");
    }
    return false;
}

static const char *slip_at(const token *t, bool declares) {
    bool is_vector_sum = !declares && is_among(t, " + - * / ") &&
                         (is_vector_operand(t, -1) || is_vector_operand(t, 1));
    if (is_vector_sum && is(t, "-"))
        return "C cannot subtract vectors with -. Write vec2_sub(a, b) for a - b.";
    if (is_vector_sum && is(t, "+"))
        return "C cannot add vectors with +. Write vec2_add(a, b) for a + b.";
    if (is_vector_sum)
        return "C cannot multiply or divide a vector. Use vec2_scale(v, factor), or vec2_dot(u, "
               "v).";
    if (is(t, "abs") && is(t + 1, "("))
        return "abs is for whole numbers, and drops the fraction. For a double, use fabs.";
    if (is(t, "^")) return "In C, ^ is not a power. Write x * x, or pow(x, y).";
    if (is(t, "/") && is_whole(t - 1) && is_whole(t + 1) && !is_among(t - 2, " * / ")) {
        long above = strtol(t[-1].text, NULL, 10), below = strtol(t[1].text, NULL, 10);
        if (below && above % below)
            return format("%ld/%ld divides whole numbers, and gives %ld. Write %ld.0 / %ld.0.",
                          above, below, above / below, above, below);
    }
    const char *curly[] = {"\u2018", "\u2019", "\u201C", "\u201D", "\x91", "\x93"};
    for (size_t i = 0; i < sizeof curly / sizeof *curly; i++)
        if (starts_with(t->text, curly[i]))
            return "These quotes are curly, as a word processor makes them. C needs the straight "
                   "\" and '.";
    return NULL;
}

slip_list slips_in(token_list tokens, const char *vector_members) {
    members = format(" %s ", vector_members);
    slip_list slips = {0};
    const token *type = NULL;  // of the declaration in hand
    int depth = 0;
    FOR_EACH(token, t, tokens) {
        if (is_among(t, " vec2 double float int ")) type = t, depth = 0;
        depth += is_among(t, " ( { ") - is_among(t, " ) } ");
        if (is(t, ";") || depth < 0) type = NULL;
        if (type && (t == type + 1 || (!depth && is(t - 1, ","))) &&
            isalpha((unsigned char)*t->text)) {
            if (is(type, "vec2") && !is(t + 1, "(") && !is(t + 1, "["))
                tsearch(t->text, &vector_names, by_name);
            else tdelete(t->text, &vector_names, by_name);
        }
        const char *sentence = slip_at(t, type && t == type + 1);
        if (sentence) PUSH(slips, (slip){t->line, sentence, starts_with(sentence, "C cannot")});
    }
    return slips;
}

slip_list slips_to_report(slip_list slips, web chunks) {
    enum { MOST_REPORTED = 6 };
    slip_list report = {0};
    FOR_EACH(slip, s, slips) {
        bool is_new = report.count < MOST_REPORTED;
        FOR_EACH(slip, earlier, report) is_new &= !same(earlier->sentence, s->sentence);
        if (is_new) PUSH(report, *s);
    }
    int line = code_below_chunks(chunks);
    const char *sentence =
        "This code is below the line @, so it is not compiled. Move it above that line.";
    if (line) PUSH(report, (slip){line, sentence, false});
    return report;
}

int code_below_chunks(web chunks) {
    bool is_below = false;
    FOR_EACH(prose_line, p, chunks.prose) {
        const char *code = code_of(p->text);
        is_below |= same(p->kind, "chunk");
        if (is_below && (ends_with(code, ";") || ends_with(code, "{") || same(code, "}")))
            return p->line;
    }
    return 0;
}
