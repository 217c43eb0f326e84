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

// Whether an operator's operand is a vec2: the left operand if `way` is -1, or else the right.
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

// Whether the result of a call that only returns a new vector is discarded.
static bool is_thrown_away(const token *t) {
    if (!is_among(t, " vec2_add vec2_sub vec2_scale vec2_rotate vec2_normalize vec2_reflect "))
        return false;
    if (!is_among(t - 1, " ; { } ) else ") || !is(++t, "(")) return false;
    for (int depth = 0; *t->text && (depth += is(t, "(") - is(t, ")"));) t++;
    return *t->text && is(t + 1, ";");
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
    if (is_among(t, " and or "))
        return "C cannot join two conditions with a word. Write && for and, and || for or.";
    if (is(t, "abs") && is(t + 1, "("))
        return "abs is for whole numbers, and drops the fraction. For a double, use fabs.";
    if (is_thrown_away(t))
        return "This gives a new vector and changes none. To keep it, put a variable and = "
               "before it.";
    if (is(t, "atan") && is(t + 1, "("))
        return "If this is atan of a slope, it cannot tell a vector from its opposite. atan2(y, x) "
               "can.";
    if ((starts_with(t->text, "3.14") || starts_with(t->text, "6.28")) && strlen(t->text) < 8)
        return "If this number stands for pi, or twice pi, it has too few digits. Write M_PI, or "
               "VEC2_TURN.";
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

// These keep the work on a huge file in proportion to its size.
enum { MOST_NAME_BYTES = 1024, MOST_TYPE_WORDS = 6 };

// The names in the current function, each with a space on both sides.
static struct local_names {
    const char *variables, *arrays, *pointers_to_them;
} locals = {"", "", ""};

static bool is_name(const token *t) { return isalpha((unsigned char)*t->text) || *t->text == '_'; }

static const char *with_name(const char *names, const token *t) {
    return strlen(names) < MOST_NAME_BYTES ? format("%s %s ", names, t->text) : names;
}

static bool declares_a_local(const token *t) {
    if (!is_name(t) || !is_name(t - 1) || is_among(t - 1, " return else do ")) return false;
    for (int back = 1; back <= MOST_TYPE_WORDS && is_name(t - back); back++)
        if (is_among(t - back, " static extern ")) return false;
    return true;
}

// Whether the expression that starts here is plainly the address of a local.
static bool points_at_a_local(const token *t) {
    if (!is(t, "&"))
        return is_among(t + 1, " ; + ") &&
               (is_among(t, locals.arrays) || is_among(t, locals.pointers_to_them));
    if (is(t + 2, "[")) return is_among(t + 1, locals.arrays);
    return is(t + 2, ";") && is_among(t + 1, locals.variables);
}

// The compilers refuse `return &x`, but not the same address returned through a pointer variable.
// Call this with each token in turn.
static bool returns_a_local(const token *t) {
    static int braces;
    braces += is(t, "{") - is(t, "}");
    if (!braces && is_among(t, " ; } ")) locals = (struct local_names){"", "", ""};
    if (declares_a_local(t)) {
        if (!is(t + 1, "[")) locals.variables = with_name(locals.variables, t);
        else if (braces) locals.arrays = with_name(locals.arrays, t);
    }
    if (is(t, "=") && is_name(t - 1) && !is_among(t - 2, " . -> ")) {
        if (points_at_a_local(t + 1))
            locals.pointers_to_them = with_name(locals.pointers_to_them, t - 1);
        else if (is_among(t - 1, locals.pointers_to_them) && !is(t - 2, "*"))
            locals.pointers_to_them = "";
    }
    return is(t, "return") && is(t + 2, ";") && is_among(t + 1, locals.pointers_to_them);
}

#define RETURNS_A_LOCAL                                                                            \
    "This returns a pointer to a local variable, which ends with its function. That works only "   \
    "by luck, and may fail in grading. Return the value itself."

slip_list slips_in(token_list tokens, const char *vector_members) {
    members = format(" %s ", vector_members);
    slip_list slips = {0};
    const token *type = NULL;  // of the current declaration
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
        if (sentence)
            PUSH(slips,
                 (slip){t->line, sentence, .stops_compiler = starts_with(sentence, "C cannot")});
        if (returns_a_local(t))
            PUSH(slips, (slip){t->line, RETURNS_A_LOCAL, .passes_by_luck = true});
    }
    return slips;
}

slip missing_function(token_list tokens, const char *name) {
    const token *other = NULL;  // the last function that the answer does define
    int depth = 0;
    FOR_EACH(token, t, tokens) {
        if (!depth && is(t, name)) return (slip){0};
        if (!depth && is_name(t) && is(t + 1, "(") && !is(t, "main")) other = t;
        depth += is_among(t, " ( { ") - is_among(t, " ) } ");
    }
    const char *sentence =
        other
            ? format("The checker calls a function named %s, and this one is named %s. Rename it.",
                     name, other->text)
            : format("The checker calls a function named %s, and there is none here. Put your "
                     "code inside that function, as the starter has it.",
                     name);
    return (slip){other ? other->line : tokens.items[0].line, sentence, .stops_compiler = true,
                  .misleads_compiler = true};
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
    if (line) PUSH(report, (slip){.line = line, sentence});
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
