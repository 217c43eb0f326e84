// Finds the formulas of the prose. One that is marked {in=NAME} becomes a line of the chunk
// <<formulas: NAME>>, so a law checks the very text that is typeset.
#include "markdown.h"
#include "tangle.h"

#include <stdlib.h>
#include <string.h>

// The value of key=word or key="words" among the marks, or "".
static const char *option(const char *marks, const char *key) {
    const char *at = strstr(marks, format(" %s=", key));
    if (!at) return "";
    at += strlen(key) + strlen(" =");
    return *at == '"' ? copy(at + 1, strcspn(at + 1, "\"")) : copy(at, strcspn(at, " "));
}

static bool is_marked(const char *after_dollar) {
    return starts_with(after_dollar, "{in=") || starts_with(after_dollar, "{definition");
}

static void read_marks(formula *f, const char *text) {
    const char *marks = format(" %s", copy(text + 1, strcspn(text + 1, "}\n")));
    char *rest = NULL;
    f->law = option(marks, "in"), f->is = option(marks, "is"), f->title = option(marks, "title");
    f->within = strtod(option(marks, "within"), &rest);
    f->kind = *f->law ? "checked" : "definition";
    size_t known = *f->law ? strlen(" in=") + strlen(f->law) : strlen(" definition");
    if (*f->is) known += strlen(" is=") + strlen(f->is);
    if (*f->title) known += strlen(" title=\"\"") + strlen(f->title);
    if (f->within > 0 && f->within < 1 && !*rest)
        known += strlen(" within=") + strlen(option(marks, "within"));
    if (known != strlen(marks) || text[known] != '}')
        complain(f->file, f->last,
                 "mark a formula, on one line, {definition} or {in=LAW}; either may have "
                 "title=\"...\", and the second is=SYMBOL and within=FRACTION");
}

// Past the escape, the code or the comment that begins here, or else one byte on.
static const char *skip_text(const char *at) {
    if (*at == '`') return markdown_skip_code(at);
    const char *close = starts_with(at, "<!--") ? strstr(at + 1, "-->") : NULL;
    if (close) return close + strlen("-->");
    return at + (*at == '\\' && at[1] ? 2 : 1);
}

static bool holds_relation(const char *tex) {
    const char *commands = " le leq leqslant lt ge geq geqslant gt ne neq approx ";
    for (const char *at = tex; (at = strchr(at, '\\')); at++) {
        int length = (int)strspn(at + 1, "abcdefghijklmnopqrstuvwxyz");
        if (length && strstr(commands, format(" %.*s ", length, at + 1))) return true;
    }
    return strpbrk(tex, "=<>");
}

static int line_at(const prose_line *first, const char *text, const char *at) {
    int line = first->line;
    for (; text < at; text++) line += *text == '\n';
    return line;
}

static void search_paragraph(formula_list *found, const prose_line *first, const char *text) {
    for (const char *at = text; *at;) {
        const char *close = *at == '$' ? markdown_closing_dollar(at) : NULL;
        if (!close && *at == '$' && is_marked(at + 1))
            complain(first->file, line_at(first, text, at),
                     "this mark follows no formula; is a $ missing?");
        if (!close) {
            at = skip_text(at);
            continue;
        }
        size_t dollars = at[1] == '$' ? 2 : 1;
        const char *end = close + dollars;
        size_t mark = is_marked(end) ? strcspn(end, "}\n") + 1 : 0;
        formula f = {.file = first->file,
                     .line = line_at(first, text, at),
                     .last = line_at(first, text, close),
                     .tex = copy(at + dollars, (size_t)(close - at) - dollars),
                     .typed = copy(at, (size_t)(end - at) + mark),
                     .kind = "unchecked",
                     .law = "",
                     .is = "",
                     .title = ""};
        at = end;
        if (is_marked(at)) read_marks(&f, at);
        if (is_marked(at) || dollars == 2 || holds_relation(f.tex)) PUSH(*found, f);
    }
}

formula_list formulas_find(web prose) {
    formula_list found = {0};
    const prose_line *end = prose.prose.items + prose.prose.count;
    for (const prose_line *first = prose.prose.items, *p; first < end; first = p + (p == first)) {
        size_t size = 1;
        for (p = first; p < end && p->file == first->file && same(p->kind, "text") && *p->text; p++)
            size += strlen(p->text) + 1;
        char *text = allocate(size), *out = text;
        for (const prose_line *line = first; line < p; line++)
            out = stpcpy(stpcpy(out, line->text), "\n");
        search_paragraph(&found, first, text);
    }
    return found;
}

static char *as_c_string(const char *text) {
    char *literal = allocate(2 * strlen(text) + 1), *out = literal;
    for (; *text; text++) {
        if (strchr("\\\"\n?", *text)) *out++ = '\\';
        *out++ = (char)(*text == '\n' ? 'n' : *text);
    }
    return literal;
}

void add_formula_chunks(web *book, formula_list formulas) {
    FOR_EACH(formula, f, formulas) {
        if (!*f->law) continue;
        chunk c = {
            .name = format(FORMULA_CHUNK "%s", f->law), .file = f->file, .line = f->line - 1};
        PUSH(c.code, format("FORMULA(\"%s\", \"%s\", %g);", as_c_string(f->tex), as_c_string(f->is),
                            f->within));
        PUSH(book->chunks, c);
    }
}
