// What the chapters' programs recorded, joined to the tangler's table of marks.
#ifndef VERDICT_H
#define VERDICT_H

#include "list.h"
#include "published.h"
#include "tsv.h"

typedef struct {
    const char *file;
    int line;
    const char *subject, *statement;
    bool compares;  // the statement is a comparison, so its int result is a truth value
    written written;
    const struct result *result;  // NULL if never reached; a wrong result outranks a right one
    bool varies;  // it ran more than once, with different values
} mark;

// A record; ../runtime/README.md gives the fields.
typedef struct result {
    const char *kind, *verdict, *file;
    int line;
    const char *subject, *expected, *got, *detail;
    mark *mark;  // for a value
    int input_count;  // for a law: how many of the results just before it are its inputs
} result;

typedef struct {
    LIST(mark) marks;
    LIST(result) results;  // in the order they were computed
    const char *chosen_files;  // one on a line; with none, the whole book is chosen
    bool is_partial;  // for the page: marks may be unreached, and a `near` value is unchanged
} outcome;

outcome outcome_read(char **record_paths);
bool is_wrong(const result *r);
// A law's record. One that fails only by its formulas has the kind "formulas".
bool is_law(const result *r);
// Whether this is the one result that stands for a value or a checkpoint that moved.
bool is_moved(const result *r);
bool is_solution(const char *file);
value value_of(const char *text);
bool is_chosen(outcome run, const char *file);

const char *named_input(const result *input);

// The commands. Each reports a failure through complain().
void report_check(outcome run);
void report_try(outcome run);
void accept_values(outcome run);
void write_results(outcome run);
void write_cells(outcome run);  // part of write_results

#endif
