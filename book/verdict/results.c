// Writes build/results/, which is all that the weave knows of a run. See README.md.
#include "report.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *address;  // "file:line", or "file:name" for a QUOTE
    value got;
    const written *old;
} quotable;
typedef LIST(quotable) namesakes;

// A name is entered twice: under its file, and under "" for the whole book.
static void enter(const char *file, const char *name, quotable q) {
    for (int i = 0; i < 2 && *name; i++) {
        ENTRY fresh = {format("%s\t%s", i ? file : "", name), allocate(sizeof(namesakes))};
        namesakes *list = hsearch(fresh, ENTER)->data;
        PUSH(*list, q);
    }
}

static const namesakes *look_up(const char *file, const char *name) {
    const ENTRY *entry = hsearch((ENTRY){format("%s\t%s", file, name), NULL}, FIND);
    return entry ? entry->data : *file ? look_up("", name) : NULL;
}

static bool has_moved(quotable q) {
    return q.old->value.kind != VALUE_EMPTY && !value_matches(q.got, q.old);
}

static void write_values(outcome run) {
    static const written unwritten;
    if (!hcreate(8 * (size_t)run.results.count + 1)) fail("verdict", 0, "out of memory");
    FILE *table = tsv_begin("file\tline\ttag\tshown\twas");
    FOR_EACH(mark, m, run.marks) {
        if (!m->result && !run.is_partial)
            fail(m->file, m->line, "this // => is never reached, so it has no value to print");
        const published *article = published_find(m->written.tag);
        quotable q = {format("%s:%d", m->file, m->line), value_of(m->result ? m->result->got : ""),
                      article ? &article->written : &m->written};
        if (run.is_partial && m->result && same(m->result->verdict, "near")) q.got = q.old->value;
        enter(m->file, m->subject, q);
        enter(m->file, m->written.tag, q);
        if (!m->result) continue;
        tsv_write(table, "%s\t%d\t%s\t%s\t%s\n", m->file, m->line, m->written.tag,
                  value_text_like(q.got, q.old),
                  has_moved(q) ? value_text_like(q.old->value, q.old) : "");
    }
    tsv_end("build/results/values.tsv");
    FOR_EACH(result, r, run.results)
        if (same(r->kind, "quote"))
            enter(r->file, r->subject,
                  (quotable){format("%s:%s", r->file, r->subject), value_of(r->got), &unwritten});
}

// Writes the rest of a quote's row. Gives NULL, or what is wrong with the reference.
static const char *write_quote(FILE *table, const char *file, char *rest) {
    char *name = next_field(&rest, ':');
    const char *part = ends_with(name, ".x") ? "x" : ends_with(name, ".y") ? "y" : "";
    if (*part) name[strlen(name) - 2] = '\0';
    if (strlen(rest) > 2 || rest[strspn(rest, "0123456789")]) return "is not a value's name";
    const namesakes *found = look_up(file, name);
    if (!found) return "is unknown: no // => or QUOTE has that name";
    if (found->count > 1)
        return format("could be any of %d values; give it a name of its own", found->count);
    quotable q = found->items[0];
    if (q.got.kind == VALUE_EMPTY) return "is never reached";
    if (*part && q.got.kind != VALUE_VECTOR)
        return format("has no component: %s is not a vector", name);
    int decimals = *rest ? (int)strtol(rest, NULL, 10) : -1;
    const char *shown = value_quoted(q.got, q.old, *part, decimals);
    bool changed = has_moved(q) && !same(shown, value_quoted(q.old->value, q.old, *part, decimals));
    tsv_write(table, "\t%s\t%s\t%s\t%s\t%s\n", shown, changed ? "changed" : "", q.address, part,
              rest);
    return NULL;
}

// Every {{…}} gets a row, since only pandoc can tell whether it is quoted as code.
static void write_quotes(void) {
    FILE *table = tsv_begin("file\treference\tproblem\tshown\tchanged\taddress\tpart\tdecimals");
    char *cell[4];
    for (char *rows = tsv_rows("build/tables/prose.tsv"); tsv_next(&rows, cell, 4);) {
        for (const char *at = cell[3]; (at = strstr(at, "{{")); at++) {
            size_t length = strcspn(at + 2, "{}");
            if (!starts_with(at + 2 + length, "}}")) continue;
            tsv_write(table, "%s\t%s\t", cell[0], copy(at + 2, length));
            const char *problem = write_quote(table, cell[0], copy(at + 2, length));
            if (problem) tsv_write(table, "%s\n", problem);
        }
    }
    tsv_end("build/results/quotes.tsv");
}

static void write_sheets(outcome run) {
    FILE *table = tsv_begin("kind\tname\tfile\tline\trows");
    const char *end = "";
    FOR_EACH(result, r, run.results) {
        if (same(r->kind, "row") && *end) tsv_write(table, "\t%s", r->subject);
        if (!same(r->kind, "sheet") && !same(r->kind, "scene")) continue;
        fputs(end, table);
        tsv_write(table, "%s\t%s\t%s\t%d", r->kind, r->subject, r->file, r->line);
        end = "\n";
    }
    fputs(end, table);
    tsv_end("build/results/sheets.tsv");
}

static void write_broken_laws(outcome run) {
    FILE *table = tsv_begin("file\tline\tproblem\tkind");
    FOR_EACH(result, r, run.results) {
        if (same(r->verdict, "unchecked")) warn_of_doubt(r);
        if (!is_law(r) || !is_wrong(r)) continue;
        const char *problem = copy(r->detail, strcspn(r->detail, "\t"));
        tsv_write(table, "%s\t%d\t%s\t%s\n", r->file, r->line, problem, r->kind);
        fprintf(stderr, "%s:%d: warning: %s; the book will say so\n", r->file, r->line, problem);
    }
    tsv_end("build/results/broken-laws.tsv");
}

void write_results(outcome run) {
    write_broken_laws(run);
    write_values(run);
    write_quotes();
    write_sheets(run);
    write_cells(run);
    FILE *table = tsv_begin("id\tname\tvalue");
    published_list articles = published_values();
    FOR_EACH(published, p, articles)
        tsv_write(table, "%s\t%s\t%s\n", p->id, p->name, value_text(p->written.value));
    tsv_end("build/results/published.tsv");
}
