// Finds a bracket or a quote with no partner. A compiler notices that only far below, if at all in
// the reader's own lines.
#include "answer.h"

#include <string.h>

typedef struct {
    const token *bracket;
    int indent;  // of the line on which its statement begins
} opening;

static const char OPENERS[] = "([{", CLOSERS[] = ")]}";

static bool is_one_of(const token *t, const char *marks) {
    return *t->text && !t->text[1] && strchr(marks, *t->text);
}
static char closer_of(const token *t) { return CLOSERS[strchr(OPENERS, *t->text) - OPENERS]; }
static char opener_of(const token *t) { return OPENERS[strchr(CLOSERS, *t->text) - CLOSERS]; }

static slip unpaired(const token *t, const char *sentence) {
    return (slip){t->line, sentence, .stops_compiler = true, .misleads_compiler = true};
}

static slip never_closed(const token *t) {
    return unpaired(t, format("The %s on this line is never closed. Add the %c that belongs to it.",
                              t->text, closer_of(t)));
}

static slip never_opened(const token *t) {
    return unpaired(t, format("The %s on this line closes nothing. Take it out, or add the %c "
                              "that belongs to it.",
                              t->text, opener_of(t)));
}

static bool is_open_quote(const token *t) {
    if (*t->text != '"' && *t->text != '\'') return false;
    return !t->text[1] || t->text[strlen(t->text) - 1] != *t->text;
}

// A for loop's parentheses and a block may hold a semicolon. An initializer list may not.
static bool may_hold_semicolon(const token *bracket) {
    if (same(bracket->text, "{")) return !same(bracket[-1].text, "=");
    return same(bracket[-1].text, "for");
}

// When a brace is missing, the others still pair up, but wrongly. The first pair whose indents
// differ shows which brace is missing.
static slip by_indent(const opening *o, const token *closer) {
    if (!closer->begins_line || closer->indent == o->indent) return (slip){0};
    return closer->indent < o->indent ? never_closed(o->bracket) : never_opened(closer);
}

slip first_unpaired(token_list tokens) {
    LIST(opening) open = {0};
    slip out_of_line = {0};
    int indent = 0;
    FOR_EACH(token, t, tokens) {
        const opening *last = open.count ? &open.items[open.count - 1] : NULL;
        bool in_round = last && closer_of(last->bracket) != '}';
        if (t->begins_line && !in_round) indent = t->indent;
        if (is_open_quote(t))
            return unpaired(t, format("The %c on this line begins a text that never ends. Add "
                                      "the %c that ends it.",
                                      *t->text, *t->text));
        if (last && same(t->text, ";") && !may_hold_semicolon(last->bracket))
            return never_closed(last->bracket);
        if (is_one_of(t, OPENERS)) PUSH(open, (opening){t, indent});
        if (!is_one_of(t, CLOSERS)) continue;
        if (in_round && *t->text != closer_of(last->bracket)) return never_closed(last->bracket);
        if (!last || *t->text != closer_of(last->bracket))
            return out_of_line.line && *t->text == '}' ? out_of_line : never_opened(t);
        if (!in_round && !out_of_line.line) out_of_line = by_indent(last, t);
        open.count--;
    }
    if (!open.count) return (slip){0};
    return out_of_line.line ? out_of_line : never_closed(open.items[open.count - 1].bracket);
}
