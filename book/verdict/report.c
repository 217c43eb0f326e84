#include "report.h"

#include <string.h>

tally_list chapters;
tally book;

static tally *tally_of(const char *file) {
    if (is_solution(file)) file = "chapters/solutions";
    for (int i = chapters.count; i--;)
        if (same(chapters.items[i].file, file)) return &chapters.items[i];
    PUSH(chapters, (tally){.file = file});
    return &chapters.items[chapters.count - 1];
}

void count(const char *file, int column, bool passed) {
    tally *chapter = tally_of(file);
    chapter->total[column]++;
    chapter->passed[column] += passed;
    book.total[column]++;
    book.passed[column] += passed;
}

const char *plural(int n) { return n == 1 ? "" : "s"; }

const char *expected_text(const result *r) {
    return r->mark ? *r->expected ? r->expected : "nothing yet" : r->expected;
}

const char *got_text(const result *r) {
    return r->mark ? value_text_like(value_of(r->got), &r->mark->written) : r->got;
}

static const char *labelled_line(const char *label, const char *text) {
    return *text ? format("\n    %-12s%s", label, text) : "";
}

static const char *comparison(const result *r) {
    if (!*r->got) return "";
    const char *difference = value_difference(value_of(r->got), value_of(r->expected));
    return format("%s%s%s", labelled_line("expected", expected_text(r)),
                  labelled_line("got", got_text(r)), labelled_line("difference", difference));
}

void explain(const result *r, const char *headline, const char *more) {
    complain(r->file, r->line, "%s\n    %s%s%s", headline,
             r->mark ? r->mark->statement : r->subject, comparison(r), more);
}

void explain_law(const result *r) {
    char *inputs = copy(r->detail, strlen(r->detail));
    const char *headline = next_field(&inputs, '\t');
    explain(r, headline, labelled_line("inputs", inputs));
}

void count_results(outcome run, bool explains) {
    FOR_EACH(result, r, run.results) {
        if (!r->mark && !same(r->kind, "law") && !same(r->kind, "checkpoint")) continue;
        tally *chapter = tally_of(r->file);
        book.moved += is_moved(r);
        if (is_moved(r) && !chapter->moved++) chapter->first_moved = r;
        if (same(r->kind, "checkpoint")) count(r->file, CHECKPOINTS, !is_wrong(r));
        if (!same(r->kind, "law")) continue;
        if (explains && is_wrong(r) && chapter->passed[LAWS] == chapter->total[LAWS])
            explain_law(r);
        else if (explains && is_wrong(r))
            complain(r->file, r->line, "%.*s", (int)strcspn(r->detail, "\t"), r->detail);
        count(r->file, LAWS, !is_wrong(r));
    }
}

const char *whether_laws_hold(void) {
    int broken = book.total[LAWS] - book.passed[LAWS];
    if (!broken) return format("All %d laws still hold.", book.total[LAWS]);
    return format("%d of %d laws broke: the code is wrong, whatever its inputs.", broken,
                  book.total[LAWS]);
}
