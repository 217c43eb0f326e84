// Parses the records. No other file does.
#include "verdict.h"

#include <stdlib.h>
#include <string.h>

bool is_wrong(const result *r) { return same(r->verdict, "wrong"); }

bool is_law(const result *r) { return same(r->kind, "law") || same(r->kind, "formulas"); }

bool is_moved(const result *r) {
    return is_wrong(r) && (r->mark ? r->mark->result == r : same(r->kind, "checkpoint"));
}

bool is_solution(const char *file) { return starts_with(file, "chapters/solutions/"); }

value value_of(const char *text) {
    written read;
    return value_read(text, &read) ? (value){0} : read.value;
}

// Marks come in the order of the book.
static int by_place(const void *a, const void *b) {
    const mark *first = a;
    const mark *second = b;
    int order = strcmp(first->file, second->file);
    return order ? order : first->line - second->line;
}

outcome outcome_read(char **record_paths) {
    outcome run = {0};
    char *cell[8];
    for (char *rows = tsv_rows("build/tables/marks.tsv"); tsv_next(&rows, cell, 6);) {
        mark m = {cell[0],       (int)strtol(cell[1], NULL, 10), cell[2], cell[4], *cell[5],
                  .result = NULL};
        value_read(cell[3], &m.written);
        PUSH(run.marks, m);
    }
    while (*record_paths)
        for (char *rows = tsv_rows(*record_paths++); tsv_next(&rows, cell, 8);)
            PUSH(run.results, (result){cell[0], cell[1], cell[2], (int)strtol(cell[3], NULL, 10),
                                       cell[4], cell[5], cell[6], cell[7], NULL, 0});
    int inputs_before = 0;
    FOR_EACH(result, r, run.results) {
        r->input_count = inputs_before;
        inputs_before = same(r->kind, "input") ? inputs_before + 1 : 0;
        if (!same(r->kind, "value")) continue;
        if (run.marks.count)
            r->mark = bsearch(&(mark){.file = r->file, .line = r->line}, run.marks.items,
                              (size_t)run.marks.count, sizeof(mark), by_place);
        if (!r->mark) fail(r->file, r->line, "write this value as a // => comment, not an EXPECT");
        const result *kept = r->mark->result;
        if (kept) r->detail = "this line runs more than once";
        if (kept) r->mark->varies |= !same(kept->got, r->got);
        if (!kept || (is_wrong(r) && !is_wrong(kept))) r->mark->result = r;
    }
    return run;
}

bool is_chosen(outcome run, const char *file) {
    return !*run.chosen_files || strstr(format("\n%s\n", run.chosen_files), format("\n%s\n", file));
}
