// The tables that our programs exchange: a header, then one row on each line, with tabs between the
// cells. In a cell, a tab is written \t, a line break \n and a backslash \\.
#ifndef TSV_H
#define TSV_H

#include "text.h"

#include <stdio.h>

// Writes as fprintf does, but knows only %d and %s, and escapes each %s.
void tsv_write(FILE *table, const char *pattern, ...) PRINTF_LIKE(2);

// One table at a time is gathered in memory, and saved whole when it ends.
FILE *tsv_begin(const char *header);
void tsv_end(const char *path);

// Gives the rows of a table, and then the cells of one row after another.
char *tsv_rows(const char *path);
bool tsv_next(char **rows, char *cells[], int count);

// In a table of the columns `key` and `value`, the value of that key, or "".
const char *tsv_value(const char *path, const char *key);

// Adds a row to the table that the variable WORKBOOK_MESSAGES names, if it is set. That is how the
// page learns what our programs print: kind, file, line, text.
void tsv_message(const char *kind, const char *file, int line, const char *text);

// What chapters/book.txt says for that key, or "".
#define BOOK_TABLE "build/tables/book.tsv"
const char *book_fact(const char *key);

#endif
