#include "tangle.h"

#include <ctype.h>
#include <string.h>

char *code_of(const char *line) { return trim(copy(line, (size_t)(comment_start(line) - line))); }

// The text after "// =>", or NULL.
static const char *after_arrow(const char *comment) {
    if (!starts_with(comment, "//")) return NULL;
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

// The } of a list of values ends no statement.
static bool wants_semicolon(const char *line) {
    const char *code = code_of(line);
    if (ends_with(code, "}")) return find_outermost(code, "=");
    return !ends_statement(line) && !strchr(",(+-*/=&|?", code[strlen(code) - 1]);
}

// C's names may hold any letter, as itself or as \u03B8, and gcc and clang allow $.
static bool is_name_character(char c) {
    return isalnum((unsigned char)c) || c & 0x80 || (c && strchr("_$\\", c));
}

const char *find_outermost(const char *code, const char *wanted) {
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
    bool declares =
        *name && name > left && isspace((unsigned char)name[-1]) && is_name_character(*left);
    return declares ? name : left;
}

static bool is_comparison(const char *code) {
    if (find_outermost(code, "?")) return false;
    for (const char *at = code; (at = find_outermost(at, "<>=!&|-")); at++) {
        if (starts_with(at, "->") || starts_with(at, "<<") || starts_with(at, ">>")) at++;
        else if (strchr("<>=!", *at) || (*at != '-' && at[1] == *at)) return true;
    }
    return false;
}

static bool controls_flow(const char *code) {
    static const char *const keywords[] = {"if", "else", "for", "while", "do", "return", "case"};
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        if (starts_with(code, keywords[i]) && !is_name_character(code[strlen(keywords[i])]))
            return true;
    return false;
}

static const char lacks_semicolon[] = "a ; is missing at the end of this statement";

// Gives NULL, or why no statement could be found for the mark.
static const char *find_statement(mark *m) {
    char **lines = m->chunk->code.items;
    m->last = m->comment;
    if (!*code_of(lines[m->last]) && m->last > 0) m->last--;
    if (m->last != m->comment && after_arrow(comment_start(lines[m->last])))
        return "the statement above already has a value";
    if (wants_semicolon(lines[m->last])) return lacks_semicolon;
    if (!ends_with(code_of(lines[m->last]), ";") || strchr(lines[m->last], '\n'))
        return "it must follow a statement that ends in ; and uses no chunk";
    for (m->first = m->last; m->first > 0 && !ends_statement(lines[m->first - 1]);)
        if (m->last - --m->first > 50) return "its statement is over the limit of 50 lines";
    m->statement = code_of(lines[m->first]);
    for (int i = m->first + 1; i <= m->last; i++)
        m->statement = format("%s %s", m->statement, code_of(lines[i]));
    char *code = trim(copy(m->statement, strlen(m->statement) - 1));
    if (!*code || controls_flow(code) || find_outermost(code, ";,"))
        return "it must follow one declaration, assignment or expression on lines of its own";
    m->subject = assigned_variable(code);
    m->is_expression = !m->subject;
    if (m->is_expression) m->subject = code;
    m->compares = m->is_expression && is_comparison(code);
    return NULL;
}

static void refuse_in_prose(web book) {
    FOR_EACH(prose_line, p, book.prose) {
        const char *comment = comment_start(p->text);
        bool is_fenced_value =
            same(p->kind, "fenced") && starts_with(comment + strspn(comment, "/* \t"), "=>");
        if (is_fenced_value || (!same(p->kind, "comment") && looks_like_marked_code(p->text)))
            complain(p->file, p->line, "this // => is in prose, where nothing checks it");
    }
}

void marks_refuse(web exercises) {
    refuse_in_prose(exercises);
    FOR_EACH(chunk, c, exercises.chunks)
        for (int i = 0; i < c->code.count; i++)
            if (strstr(comment_start(c->code.items[i]), "=>"))
                complain(
                    c->file, c->line + 1 + i,
                    "nothing checks a // => in an exercise or a solution; take the arrow out, or "
                    "move it to a chunk <<solutions/NAME.c>>");
}

mark_list marks_find(web book) {
    const char *unchecked = "nothing would check this comment; make it a statement's // => value, "
                            "or take the arrow out";
    mark_list marks = {0};
    refuse_in_prose(book);
    FOR_EACH(chunk, c, book.chunks) {
        for (int i = 0; i < c->code.count; i++) {
            mark m = {.chunk = c, .comment = i};
            const char *comment = comment_start(c->code.items[i]);
            const char *text = after_arrow(comment);
            if (!text && !is_mistyped_mark(comment)) continue;
            const char *problem = text ? value_read(text, &m.written) : unchecked;
            if (!problem) problem = find_statement(&m);
            if (!problem) PUSH(marks, m);
            else if (problem == lacks_semicolon)
                complain(c->file, c->line + 1 + m.last, "%s\n    %s", problem,
                         code_of(c->code.items[m.last]));
            else
                complain(c->file, c->line + 1 + i, "malformed // =>: %s\n    %s", problem, comment);
        }
    }
    if (complaints) stop();
    return marks;
}

const char *mark_text(const mark *m) {
    const written *w = &m->written;
    const char *text = w->value.kind == VALUE_TRUTH ? value_text(w->value) : w->digits[0];
    if (w->value.kind == VALUE_VECTOR) text = format("(%s, %s)", text, w->digits[1]);
    return format("%s%s%s", w->rounded ? "about " : "", text,
                  *w->tag ? format(" [%s]", w->tag) : "");
}

const char *mark_rewrite(const mark *m, int index, bool keep_lines) {
    const char *first = m->chunk->code.items[m->first];
    const char *line = m->chunk->code.items[index];
    const char *indent = copy(first, strspn(first, " "));
    const char *macro =
        keep_lines ? format("EXPECT_AT(%d, ", m->chunk->line + 1 + m->comment) : "EXPECT(";
    // Braces do not hide a comma from a macro.
    const char *subject = format(strchr(m->subject, '{') ? "(%s)" : "%s", m->subject);
    const char *assertion = format("%s%s, \"%s\");", macro, subject, mark_text(m));
    char *code = copy(line, (size_t)(comment_start(line) - line));
    if (m->is_expression && index == m->first) return format("%s%s", indent, assertion);
    if (m->is_expression || !*trim(code)) return keep_lines ? "" : NULL;
    if (index != m->last) return code;
    return format("%s%s%s", code, keep_lines ? " " : format("\n@nl\n@text %s", indent), assertion);
}
