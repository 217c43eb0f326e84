// Writes build/tables/. README.md gives each table's columns.
#include "tangle.h"
#include "tsv.h"

#include <stdlib.h>
#include <string.h>

static void write_code(FILE *table, const chunk *c) {
    for (int i = 0; i < c->code.count; i++) {
        tsv_write(table, "%s\t%d\t%d", c->file, c->line, c->line + 1 + i);
        const char *rest = c->code.items[i];
        for (const char *name = ""; name;) {
            tsv_write(table, "\t%s", copy(rest, strcspn(rest, "\n")));
            name = next_use(&rest);
            if (name) tsv_write(table, "\t%s", name);
        }
        fputc('\n', table);
    }
}

const char *word_of(const prose_line *p, int n) {
    const char *text = same(p->kind, "block") ? p->text : "";
    for (; n > 0; n--) {
        text += strcspn(text, " \t");
        text += strspn(text, " \t");
    }
    return copy(text, strcspn(text, " \t"));
}

// If two chapters have the same number, the one with .shares-number gets an "a" after it.
const char *label_of(const char *file, web book) {
    bool is_shared = false;
    FOR_EACH(prose_line, p, book.prose)
        is_shared |= p->line == 1 && p->file != file && have_one_number(file, p->file);
    return format("%ld%s", strtol(file + strlen("chapters/"), NULL, 10),
                  is_shared && shares_number(file) ? "a" : "");
}

// Whether the braces that end the chapter's title hold `.appendix`.
static bool is_appendix(const char *file, web book) {
    FOR_EACH(prose_line, p, book.prose) {
        if (p->file != file || !same(p->kind, "text") || !starts_with(p->text, "# ")) continue;
        const char *mark = strstr(p->text, ".appendix");
        return mark && strchr(" {", mark[-1]) && strchr(" }", mark[strlen(".appendix")]) &&
               strchr(mark, '}');
    }
    return false;
}

static const char *kind_of(const prose_line *p) {
    bool is_hidden = is_working(p->file, p->text) || checks_an_exercise(p->text);
    return same(p->kind, "chunk") && is_hidden ? "working" : p->kind;
}

void write_text_tables(web book, web exercises) {
    const web webs[] = {book, exercises};
    FILE *table = tsv_begin("file\tline\tkind\ttext");
    for (int i = 0; i < 2; i++)
        FOR_EACH(prose_line, p, webs[i].prose)
            tsv_write(table, "%s\t%d\t%s\t%s\n", p->file, p->line, kind_of(p), p->text);
    tsv_end("build/tables/prose.tsv");

    table = tsv_begin("file\tchunk\tline\ttext");
    for (int i = 0; i < 2; i++)
        FOR_EACH(chunk, c, webs[i].chunks) write_code(table, c);
    tsv_end("build/tables/code.tsv");

    table = tsv_begin("file\tlabel\tappendix\tshares");
    FOR_EACH(prose_line, p, book.prose)
        if (p == book.prose.items || p->file != p[-1].file)
            tsv_write(table, "%s\t%s\t%s\t%s\n", p->file, label_of(p->file, book),
                      is_appendix(p->file, book) ? "yes" : "", shares_number(p->file) ? "yes" : "");
    tsv_end("build/tables/chapters.tsv");
}

void write_marks_table(mark_list marks) {
    FILE *table = tsv_begin("file\tline\tsubject\twritten\tstatement\tcompares");
    FOR_EACH(mark, m, marks)
        tsv_write(table, "%s\t%d\t%s\t%s\t%s\t%s\n", m->chunk->file,
                  m->chunk->line + 1 + m->comment, m->subject, mark_text(m), m->statement,
                  m->compares ? "yes" : "");
    tsv_end("build/tables/marks.tsv");
}

void write_formulas_table(formula_list formulas) {
    FILE *table = tsv_begin("file\tline\tkind\ttitle\ttex\tlast\ttyped");
    FOR_EACH(formula, f, formulas)
        tsv_write(table, "%s\t%d\t%s\t%s\t%s\t%d\t%s\n", f->file, f->line, f->kind, f->title,
                  f->tex, f->last, f->typed);
    tsv_end("build/tables/formulas.tsv");
}

// A compiler may give any line of a multi-line CHECK as its place, so the table has the last line
// too.
void write_checks_table(web book) {
    FILE *table = tsv_begin("file\tline\tlast\tcount");
    FOR_EACH(chunk, c, book.chunks) {
        for (int i = 0; i < c->code.count; i++) {
            const char *code = code_of(c->code.items[i]);
            if (*code == '#' && !starts_with(code, "#include"))
                break;  // the rest may not be compiled
            int checks = 0;
            for (const char *at = code; *at; at = skip_literal(at))
                checks += (at == code || strchr(" )", at[-1])) &&
                          (starts_with(at, "CHECK(") || starts_with(at, "CHECK_NEAR(") ||
                           starts_with(at, "CHECK_SAME("));
            int last = i;
            while (checks && last + 1 < c->code.count && !strchr(code_of(c->code.items[last]), ';'))
                last++;
            if (checks)
                tsv_write(table, "%s\t%d\t%d\t%d\n", c->file, c->line + 1 + i, c->line + 1 + last,
                          checks);
        }
    }
    tsv_end("build/tables/checks.tsv");
}

void write_live_table(web book, file_list files) {
    FILE *table = tsv_begin("file\tline\tfigure\texample\ttests");
    FOR_EACH(prose_line, p, book.prose) {
        const char *example = same(word_of(p, 1), "figure") ? strstr(p->text, " live=") : NULL;
        if (!example) continue;
        example += strlen(" live=") + (example[strlen(" live=")] == '"');
        example = copy(example, strcspn(example, "\" "));
        tsv_write(table, "%s\t%d\t%s\t%s", p->file, p->line, word_of(p, 2), example);
        const char *heading = format("\nEXAMPLE(%s)", example);
        FOR_EACH(tangled_file, f, files)
            if (starts_with(f->name, "tests/") && strstr(f->text, heading))
                tsv_write(table, "\t%s", f->name);
        fputc('\n', table);
    }
    tsv_end("build/tables/live.tsv");
}
