// What the reports of `make check` and `make try` share: the counts, and the words for a failure.
#ifndef REPORT_H
#define REPORT_H

#include "verdict.h"

enum { VALUES, ARTICLE, CHECKPOINTS, LAWS, FORMULAS, SOLUTIONS, QUESTIONS, COLUMNS };

typedef struct {
    const char *file;
    int passed[COLUMNS], total[COLUMNS];
    int moved;
    const result *first_moved;
} tally;

typedef LIST(tally) tally_list;
extern tally_list chapters;
extern tally book;

void count(const char *file, int column, bool passed);
// Counts the laws and checkpoints. With `explains`, it also names each broken law, and explains the
// first in each chapter.
void count_results(outcome run, bool explains);

const char *plural(int n);
const char *expected_text(const result *r);
const char *got_text(const result *r);
// `more` is further lines, each beginning with its line break.
void explain(const result *r, const char *headline, const char *more);
void explain_law(const result *r);
// What went wrong with a law or a formula, and how a formula was read, but no values.
const char *in_brief(const result *r);
// For a formula that readers could take in two ways.
void warn_of_doubt(const result *r);
const char *whether_laws_hold(void);

#endif
