// Runs a chapter's examples and laws as CUnit tests. Chapters use it through workbook.h.
// Given a file name, a chapter's program also writes its records there; see README.md.
#ifndef RUNNER_H
#define RUNNER_H

#include "value.h"
#include "vec2.h"

typedef struct runner_place {
    const char *file;
    int line;
} place;

typedef struct {
    const char *name;
    place at;
    void (*body)(void);
    int trials;  // 0 for an example
} test;
enum { IS_A_SKETCH = -1 };  // a value for `trials`

#define RECORDS_HEADER "kind\tverdict\tfile\tline\tsubject\texpected\tgot\tdetail\n"

void runner_add(test t);
void runner_expect(place at, value got, const char *expected);
void runner_quote(place at, const char *name, value got);

// Asserts through CUnit, and writes the record.
void runner_record(const char *kind, const char *verdict, place at, const char *subject,
                   const char *expected, const char *got, const char *detail);

void runner_note(const char *kind, place at);  // a record that asserts nothing

// Whole numbers are held as doubles, so two different ones from 2^53 up can compare equal.
#define RUNNER_INEXACT "a whole number of 2^53 or more cannot be checked"
static inline bool runner_is_inexact(value v) {
    return v.kind == VALUE_WHOLE && (v.x >= 0x1p53 || v.x <= -0x1p53);
}

void runner_sheet(place at, const char *name);
void sheet_row(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
struct runner_cell {
    const char *name;
    double number;
};
void runner_cells(const struct runner_cell *cells);  // the array ends with a cell that has no name
const char *canvas_row(const char *kind, int ink, vec2 p, vec2 q, const char *text);

void law_run(const test *to_run);
void law_check(place at, const char *statement, value got, value expected, double tolerance);
double law_random(void);  // in [0, 1)
void law_note_place(place at);  // of the next input
void law_note_input(value input);
void runner_count_check(place at);

void runner_let(const char *name, value v);
void runner_let_function(const char *name, double (*function)(double, double));
void runner_formula(place at, const char *tex, const char *is, double within);
void runner_forget_symbols(void);
bool runner_record_formulas(void);  // true if they all hold

// A row of a CSV file whose first line names the columns.
typedef struct {
    const char *path;
    int line;
    char *header, *row, *rest;
} checkpoint;

bool checkpoint_next(checkpoint *c);
const char *checkpoint_text(const checkpoint *c, const char *column);
double checkpoint_number(const checkpoint *c, const char *column);
void checkpoint_compare(place at, const checkpoint *c, const char *x, const char *y, value got);

// Stops a test that crashes, exits or runs too long, and says where. NULL ends the watch.
void watchdog_watch(const test *t);
_Noreturn void watchdog_stop(const char *why);

#endif
