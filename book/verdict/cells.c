// Splits the rows of each printed table into cells, for the weave and the page alike.
#include "markdown.h"
#include "verdict.h"

#include <string.h>

// A bar ends a cell, unless it is written \| or stands in `code` or $maths$. In maths, \| is TeX's.
static void write_row(FILE *table, const char *name, const char *row) {
    char *cell = allocate(strlen(row) + 1);
    char *out = cell;
    const char *end_of_span = row;
    bool in_maths = false;
    tsv_write(table, "%s", name);
    for (const char *at = row;; at++) {
        if (at >= end_of_span) {
            const char *close = *at == '$' ? markdown_closing_dollar(at) : NULL;
            in_maths = close;
            if (close) end_of_span = close + (at[1] == '$' ? 2 : 1);
            if (*at == '`') end_of_span = markdown_skip_code(at);
        }
        if (!*at || (*at == '|' && at >= end_of_span)) {
            *out = '\0';
            tsv_write(table, "\t%s", trim(cell));
            out = cell;
            if (!*at) break;
        } else {
            if (!in_maths && starts_with(at, "\\|")) at++;
            *out++ = *at;
        }
    }
    fputc('\n', table);
}

// Their names, with a space on either side of each. The other sheets are for graphs.
static const char *printed_tables(void) {
    const char *names = " ";
    char *cell[4];
    for (char *rows = tsv_rows("build/tables/prose.tsv"); tsv_next(&rows, cell, 4);) {
        const char *words = cell[3] + strspn(cell[3], ": \t");
        if (!same(cell[2], "block") || !starts_with(words, "table")) continue;
        const char *name = words + strlen("table") + strspn(words + strlen("table"), " \t");
        names = format("%s%.*s ", names, (int)strcspn(name, " \t"), name);
    }
    return names;
}

void write_cells(outcome run) {
    const char *printed = printed_tables();
    const char *name = NULL;
    FILE *table = tsv_begin("name\tcells");
    FOR_EACH(result, r, run.results) {
        if (same(r->kind, "scene")) name = NULL;
        if (same(r->kind, "sheet"))
            name = strstr(printed, format(" %s ", r->subject)) ? r->subject : NULL;
        if (!name || !same(r->kind, "row")) continue;
        for (char *rest = format("%s", r->subject); *rest;) {
            const char *row = next_field(&rest, '\n');
            if (*row) write_row(table, name, row);
        }
    }
    tsv_end("build/results/cells.tsv");
}
