#include "report.h"

#include <string.h>

tally_list chapters;
tally book;
static int failed_by_formulas;  // how many laws failed only by a false formula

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
    char *findings = format("%s", r->detail);
    const char *headline = next_field(&findings, '\t');
    const char *inputs = labelled_line("inputs", next_field(&findings, '\t'));
    for (const result *input = r - r->input_count; input < r; input++)
        inputs = format("%s%s", inputs, labelled_line(*inputs ? "" : "inputs", named_input(input)));
    explain(r, headline, format("%s%s", findings, inputs));
}

const char *in_brief(const result *r) {
    char *findings = format("%s", r->detail);
    const char *headline = next_field(&findings, '\t');
    next_field(&findings, '\t');
    int reading = *findings ? 1 + (int)strcspn(findings + 1, "\n") : 0;
    return format("%s%.*s", headline, reading, findings);
}

void warn_of_doubt(const result *r) {
    fflush(stdout);
    fprintf(stderr, "%s:%d: warning: %s\n    As it stands, it is unchecked.\n", r->file, r->line,
            in_brief(r));
}

void count_results(outcome run, bool explains) {
    FOR_EACH(result, r, run.results) {
        if (!r->mark && !is_law(r) && !same(r->kind, "checkpoint")) continue;
        tally *chapter = tally_of(r->file);
        book.moved += is_moved(r);
        if (is_moved(r) && !chapter->moved++) chapter->first_moved = r;
        if (same(r->kind, "checkpoint")) count(r->file, CHECKPOINTS, !is_wrong(r));
        if (!is_law(r)) continue;
        failed_by_formulas += same(r->kind, "formulas");
        if (explains && is_wrong(r) && chapter->passed[LAWS] == chapter->total[LAWS])
            explain_law(r);
        else if (explains && is_wrong(r)) complain(r->file, r->line, "%s", in_brief(r));
        count(r->file, LAWS, !is_wrong(r));
    }
}

const char *whether_laws_hold(void) {
    int broken = book.total[LAWS] - book.passed[LAWS];
    int by_code = broken - failed_by_formulas;
    if (!broken) return format("All %d laws still hold.", book.total[LAWS]);
    if (!by_code)
        return "A formula fails its check: see the reason given for it. The other laws hold.";
    return format("%d of %d laws broke: the code is wrong, whatever its inputs.%s", by_code,
                  book.total[LAWS], failed_by_formulas ? " A formula fails too." : "");
}
