#include "marks.h"

#include "text.h"

#include <ctype.h>
#include <string.h>

bool marks_are_comments;

const char *comment_start(const char *line) {
    while (*line && !starts_with(line, "//") && !starts_with(line, "/*")) line = skip_literal(line);
    return line;
}

static char *code_of(const char *line) {
    return trim(copy(line, (size_t)(comment_start(line) - line)));
}

// The text after "// =>", or NULL.
static const char *after_arrow(const char *comment) {
    if (marks_are_comments || !starts_with(comment, "//")) return NULL;
    comment += 2 + strspn(comment + 2, " \t");
    return starts_with(comment, "=>") ? comment + 2 : NULL;
}

bool looks_like_marked_code(const char *line) {
    if (!after_arrow(comment_start(line))) return false;
    const char *code = code_of(line);
    return !*code || ends_with(code, ";");
}

// A comment like "// -> 5" would print a number that nothing checks.
static bool is_mistyped_mark(const char *comment) {
    if (marks_are_comments) return false;
    const char *words = comment + strspn(comment, "/* \t");
    size_t arrow = strspn(words, "=");
    if (starts_with(words, "->")) arrow = strlen("->");
    if (starts_with(words, "\u21D2") || starts_with(words, "\u2192")) arrow = strlen("\u2192");
    if (*words == '>') arrow = 1;
    written shown;
    return strstr(comment, "=>") || strstr(comment, "\uFF1D\uFF1E") ||
           (arrow && words[arrow] && !value_read(words + arrow, &shown));
}

static bool ends_statement(const char *line) {
    const char *code = code_of(line);
    return !*code || *code == '#' || strchr(line, '\n') || ends_with(code, ";") ||
           ends_with(code, "}") || (ends_with(code, "{") && !ends_with(code, "= {"));
}

static bool is_name_character(char c) { return isalnum((unsigned char)c) || c == '_'; }

// The first of `wanted` outside brackets and quotes, or NULL.
static const char *find_outermost(const char *code, const char *wanted) {
    for (int depth = 0; *code; code = skip_literal(code)) {
        if (depth == 0 && strchr(wanted, *code)) return code;
        depth += (strchr("([{", *code) != NULL) - (strchr(")]}", *code) != NULL);
    }
    return NULL;
}

// What a declaration or an assignment sets, or NULL for a bare expression.
static const char *assigned_variable(const char *code) {
    if (ends_with(code, "++") || ends_with(code, "--")) return trim(copy(code, strlen(code) - 2));
    const char *sign = find_outermost(code, "=");
    if (!sign || sign == code || sign[1] == '=' || strchr("<>!", sign[-1])) return NULL;
    if (strchr("+-*/%&|^", sign[-1])) sign--;
    const char *left = trim(copy(code, (size_t)(sign - code)));
    const char *name = left + strlen(left);
    while (name > left && is_name_character(name[-1])) name--;
    bool declares = *name && name > left && name[-1] == ' ' && is_name_character(*left);
    return declares ? name : left;
}

static bool controls_flow(const char *code) {
    static const char *const keywords[] = {"if", "else", "for", "while", "do", "return", "case"};
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        if (starts_with(code, keywords[i]) && !is_name_character(code[strlen(keywords[i])]))
            return true;
    return false;
}

// Gives NULL, or why no statement could be found for the mark.
static const char *find_statement(mark *m, char **chunk_start) {
    m->last = m->comment;
    if (!*code_of(*m->last) && m->last > chunk_start) m->last--;
    if (m->last != m->comment && after_arrow(comment_start(*m->last)))
        return "the statement above already has a value";
    if (!ends_with(code_of(*m->last), ";") || strchr(*m->last, '\n'))
        return "it must follow a statement that ends in ; and uses no chunk";
    m->first = m->last;
    while (m->first > chunk_start && !ends_statement(m->first[-1])) {
        if (m->last - --m->first > 50) return "its statement is over the limit of 50 lines";
    }
    m->statement = code_of(*m->first);
    for (char **line = m->first + 1; line <= m->last; line++)
        m->statement = format("%s %s", m->statement, code_of(*line));
    char *code = trim(copy(m->statement, strlen(m->statement) - 1));
    if (!*code || controls_flow(code) || find_outermost(code, ";,"))
        return "it must follow one declaration, assignment or expression on lines of its own";
    m->subject = assigned_variable(code);
    m->is_expression = !m->subject;
    if (m->is_expression) m->subject = code;
    return NULL;
}

mark_list marks_find(web book) {
    const char *unchecked = "nothing would check this comment; make it a statement's // => value, "
                            "or take the arrow out";
    mark_list marks = {0};
    for (const chunk *c = book.items; c < book.items + book.count; c++) {
        for (int i = 0; i < c->code.count; i++) {
            mark m = {.file = c->file, .line = c->line + 1 + i, .comment = &c->code.items[i]};
            const char *comment = comment_start(*m.comment);
            const char *text = after_arrow(comment);
            if (!text && !is_mistyped_mark(comment)) continue;
            const char *problem = text ? value_read(text, &m.written) : unchecked;
            if (!problem) problem = find_statement(&m, c->code.items);
            if (problem) complain(m.file, m.line, "malformed // =>: %s\n    %s", problem, comment);
            else PUSH(marks, m);
        }
    }
    if (complaints) stop();
    return marks;
}

// What the author wrote, with the spacing made regular.
static const char *expectation(const written *w) {
    const char *text = w->value.kind == VALUE_VECTOR
                           ? format("(%s, %s)", w->digits[0], w->digits[1])
                       : w->value.kind == VALUE_TRUTH ? value_text(w->value)
                                                      : w->digits[0];
    return format("%s%s%s", w->rounded ? "about " : "", text,
                  *w->tag ? format(" [%s]", w->tag) : "");
}

void marks_to_assertions(mark_list marks, bool keep_lines) {
    for (const mark *m = marks.items; m < marks.items + marks.count; m++) {
        const char *indent = copy(*m->first, strspn(*m->first, " "));
        const char *macro = keep_lines ? format("EXPECT_AT(%d, ", m->line) : "EXPECT(";
        char *assertion = format("%s%s, \"%s\");", macro, m->subject, expectation(&m->written));
        for (char **line = m->first; line <= m->comment; line++) {
            char *code = copy(*line, (size_t)(comment_start(*line) - *line));
            bool dropped = !*trim(code) || m->is_expression;
            *line = !dropped ? code : keep_lines ? format("%s", "") : NULL;
        }
        if (m->is_expression) *m->first = format("%s%s", indent, assertion);
        else if (keep_lines) *m->last = format("%s %s", *m->last, assertion);
        else *m->last = format("%s\n@nl\n@text %s%s", *m->last, indent, assertion);
    }
}
