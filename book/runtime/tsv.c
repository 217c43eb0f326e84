#include "tsv.h"

#include <stdlib.h>
#include <string.h>

static void write_cell(FILE *table, const char *text) {
    for (; *text; text++) {
        if (strchr("\t\n\\", *text)) fputc('\\', table);
        fputc(*text == '\t' ? 't' : *text == '\n' ? 'n' : *text, table);
    }
}

void tsv_write(FILE *table, const char *pattern, ...) {
    va_list cells;
    va_start(cells, pattern);
    for (; *pattern; pattern++) {
        if (*pattern != '%') fputc(*pattern, table);
        else if (*++pattern == 'd') fprintf(table, "%d", va_arg(cells, int));
        else write_cell(table, va_arg(cells, const char *));
    }
    va_end(cells);
}

static FILE *draft;
static char *draft_text;
static size_t draft_size;

FILE *tsv_begin(const char *header) {
    draft = open_memstream(&draft_text, &draft_size);
    if (!draft) fail("table", 0, "out of memory");
    fprintf(draft, "%s\n", header);
    return draft;
}

void tsv_end(const char *path) {
    if (fclose(draft) != 0) fail(path, 0, "out of memory");
    write_file(path, draft_text);
    free(draft_text);
}

char *tsv_rows(const char *path) {
    char *rows = read_file(path, SIZE_MAX, NULL);
    next_field(&rows, '\n');
    return rows;
}

bool tsv_next(char **rows, char *cells[], int count) {
    if (!**rows) return false;
    char *row = next_field(rows, '\n');
    for (int i = 0; i < count; i++) {
        char *out = cells[i] = next_field(&row, '\t');
        for (const char *in = out; *in; in++, out++) {
            bool escaped = *in == '\\';
            in += escaped;
            *out = (char)(escaped && *in == 't' ? '\t' : escaped && *in == 'n' ? '\n' : *in);
        }
        *out = '\0';
    }
    return true;
}

const char *tsv_value(const char *path, const char *key) {
    char *cell[2];
    for (char *rows = tsv_rows(path); tsv_next(&rows, cell, 2);)
        if (same(cell[0], key)) return cell[1];
    return "";
}

const char *book_fact(const char *key) { return tsv_value(BOOK_TABLE, key); }

void tsv_message(const char *kind, const char *file, int line, const char *text) {
    static FILE *messages;
    const char *path = getenv("WORKBOOK_MESSAGES");
    if (path && !messages) {
        messages = fopen(path, "w");
        if (messages) fputs("kind\tfile\tline\ttext\n", messages);
    }
    if (!messages) return;
    tsv_write(messages, "%s\t%s\t%d\t%s\n", kind, file, line, text);
    fflush(messages);
}
