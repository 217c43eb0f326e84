// The report of `make try`: the values that changed, cut to fit the rest of the screen.
#include "report.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SCREEN_LINES = 24, LINES_OF_A_LAW = 7 };
static int values_printed;

static void print_change(const char *file, int line, const char *text) {
    printf("%s:%d: %s\n", file, line, text);
    tsv_message("change", file, line, text);
}

// Prints a moved value, or only counts its lines.
static int print_moved(const result *r, bool really) {
    const char *what = r->mark ? r->mark->subject : format("%s at %s", r->subject, r->detail);
    const char *line = format("%s:%d: %s", r->file, r->line, what);
    const char *change = format("%s -> %s", expected_text(r), got_text(r));
    bool fits = strlen(line) + strlen(change) < 98;
    if (really)
        print_change(r->file, r->line, format(fits ? "%s  %s" : "%s\n    %s", what, change));
    values_printed += really;
    return fits ? 1 : 2;
}

// Shows as many of the chapter's changed values as fit in `room` lines, and at least the first.
static int print_chapter(outcome run, const tally *chapter, int room) {
    int used = 0, hidden = 0;
    FOR_EACH(result, r, run.results) {
        if (!is_moved(r) || !same(r->file, chapter->file)) continue;
        if (used && (hidden || used + print_moved(r, false) >= room)) hidden++;
        else used += print_moved(r, true);
    }
    if (hidden) printf("    and %d more in this chapter\n", hidden);
    return used + (hidden > 0);
}

// The one broken law to explain: the chosen chapter's first, or else the book's.
static const result *first_broken_law(outcome run) {
    const result *first = NULL;
    FOR_EACH(result, r, run.results) {
        if (!is_law(r) || !is_wrong(r)) continue;
        if (is_chosen(run, r->file)) return r;
        if (!first) first = r;
    }
    return first;
}

void report_try(outcome run) {
    const char *every = getenv("ALL"), *lines_used = getenv("LINES_USED");
    bool all = every && *every;
    count_results(run, all);
    const result *broken = all ? NULL : first_broken_law(run);
    int room = SCREEN_LINES - 2 - (broken ? LINES_OF_A_LAW + broken->input_count : 0) -
               (lines_used ? (int)strtol(lines_used, NULL, 10) : 0);
    tally_list moved = {0};
    FOR_EACH(tally, t, chapters)
        if (t->moved && is_chosen(run, t->file)) PUSH(moved, *t);
    int shown = 0;
    for (int i = 0; i < moved.count; i++) {
        if (all) print_chapter(run, &moved.items[i], INT_MAX);
        else if (room >= 3 || !i)
            room -= print_chapter(run, &moved.items[i], room / (moved.count - i));
        shown += moved.items[i].moved;
    }
    int unreached = 0;
    FOR_EACH(mark, m, run.marks)
        if (!m->result && !is_solution(m->file) && is_chosen(run, m->file) && (!unreached++ || all))
            print_change(m->file, m->line, format("%s  is no longer reached", m->subject));
    if (broken) explain_law(broken);
    const char *elsewhere =
        book.moved > shown ? format(", and %d in other chapters", book.moved - shown) : "";
    const char *summary =
        format("%d value%s moved%s. %s", shown, plural(shown), elsewhere, whether_laws_hold());
    puts(summary);
    tsv_message("summary", "", 0, summary);
    if (!all &&
        (values_printed < shown || unreached > 1 || book.total[LAWS] - book.passed[LAWS] > 1))
        puts("To see every one, add ALL=yes.");
}
