// What the chapters' programs recorded (see ../runner/runner.h), joined to the marks.
#ifndef RESULTS_H
#define RESULTS_H

#include "marks.h"

typedef struct {
    const char *kind;  // value, quote, law or checkpoint
    const char *verdict;  // ok, near or wrong
    const char *file;
    int line;
    const char *subject, *expected, *got, *detail;
    const mark *mark;  // for a value
} result;

typedef struct {
    mark_list marks;
    const result **result_of_mark;  // NULL if never reached; a wrong result outranks a right one
    struct {
        result *items;
        int count;
    } results;  // in the order they were computed
} outcome;

outcome outcome_read(const char *markup_path, char **record_paths);
bool is_wrong(const result *r);
value value_of(const char *text);

// `wanted` is a chapter's number, its name with or without the number, or "" for every chapter.
bool is_chapter(const char *file, const char *wanted);
void require_chapter(outcome run, const char *wanted);

// The goals, which give an exit status.
int report_check(outcome run);
int report_try(outcome run, const char *wanted);
int accept_values(outcome run, const char *wanted);
int list_values(outcome run);

#endif
