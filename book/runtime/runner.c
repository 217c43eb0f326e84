#include "runner.h"

#include "list.h"
#include "published.h"
#include "scene.h"
#include "tsv.h"

#include <CUnit/Basic.h>

#define RECORDED "recorded: "

static LIST(test) tests;
static const test *running;
static FILE *records;

void runner_add(test t) { PUSH(tests, t); }

static void write_record(const char *kind, const char *verdict, place at, const char *subject,
                         const char *expected, const char *got, const char *detail) {
    if (!records) return;
    tsv_write(records, "%s\t%s\t%s\t%d\t%s\t%s\t%s\t%s\n", kind, verdict, at.file, at.line, subject,
              expected, got, detail);
}

void runner_record(const char *kind, const char *verdict, place at, const char *subject,
                   const char *expected, const char *got, const char *detail) {
    CU_assertImplementation(
        !same(verdict, "wrong"), (unsigned)at.line,
        format(RECORDED "%s expected %s, got %s %s", subject, expected, got, detail), at.file, "",
        CU_FALSE);
    write_record(kind, verdict, at, subject, expected, got, detail);
}

void runner_expect(place at, value got, const char *expected) {
    written w;
    const char *problem = value_read(expected, &w);
    if (problem) fail(at.file, at.line, "%s", problem);
    const char *verdict = value_matches(got, &w)          ? "ok"
                          : published_excuses(got, w.tag) ? "near"
                                                          : "wrong";
    if (runner_is_inexact(got)) verdict = "wrong";
    const char *untagged = trim(copy(expected, strcspn(expected, "[")));
    runner_record("value", verdict, at, "", untagged, value_text(got),
                  runner_is_inexact(got) ? RUNNER_INEXACT : "");
}

void runner_quote(place at, const char *name, value got) {
    write_record("quote", "ok", at, name, "", value_text(got), "");
}

void runner_note(const char *kind, place at) { write_record(kind, "ok", at, "", "", "", ""); }

static const char *sheet_header = "";

void runner_sheet(place at, const char *name) {
    write_record("sheet", "ok", at, name, "", "", "");
    sheet_header = "";
}

void sheet_row(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    if (records) tsv_write(records, "row\t\t\t\t%s\n", text_vformat(pattern, arguments));
    va_end(arguments);
}

void runner_cells(const struct runner_cell *cells) {
    const char *header = "", *row = "";
    for (; cells->name; cells++) {
        header = format("%s\"%s\" ", header, cells->name);
        row = format("%s%g ", row, cells->number);
    }
    if (!same(header, sheet_header)) sheet_row("%s%s", *sheet_header ? "\n\n" : "", header);
    sheet_header = header;
    sheet_row("%s", row);
}

// A scene is recorded as a sheet, which figures/scene.gp draws.
void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    if (same(kind, "view")) write_record("scene", "ok", running->at, text, "", "", "");
    sheet_row("%s", canvas_row(kind, ink, p, q, text));
}

void canvas_refuse(const char *scene, const char *limit) {
    watchdog_stop(format(" " DREW_TOO_MUCH "\n", scene, limit));
}

// CUnit calls a test with no argument, in the order added.
static void run_next_test(void) {
    running = running ? running + 1 : tests.items;
    watchdog_watch(running);
    if (running->trials) law_run(running);
    else running->body();
    watchdog_watch(NULL);
}

// A chapter may use CUnit's own macros too; a failed one counts as a broken law.
static void record_other_failures(void) {
    for (CU_pFailureRecord f = CU_get_failure_list(); f; f = f->pNext)
        if (!starts_with(f->strCondition, RECORDED))
            write_record("law", "wrong", (place){f->strFileName, (int)f->uiLineNumber},
                         f->strCondition, "", "", "a CUnit assertion failed");
}

int main(int argc, char **argv) {
    records = argc > 1 ? fopen(argv[1], "w") : NULL;
    if (argc > 1 && !records) fail(argv[1], 0, "cannot write it");
    if (records) fputs(RECORDS_HEADER, records);
    CU_pSuite suite = CU_initialize_registry() ? NULL : CU_add_suite(argv[0], NULL, NULL);
    for (int i = 0; i < tests.count; i++)
        if (!CU_add_test(suite, tests.items[i].name, run_next_test))
            fail(argv[0], 0, "CUnit: %s", CU_get_error_msg());
    if (records ? CU_run_all_tests() : CU_basic_run_tests())
        fail(argv[0], 0, "CUnit: %s", CU_get_error_msg());
    record_other_failures();
    bool failed = CU_get_number_of_failures() > 0;  // the run itself succeeds even then
    CU_cleanup_registry();
    if (!records) return failed;
    if (ferror(records) || fclose(records) != 0) fail(argv[1], 0, "cannot write it");
    return 0;  // ../verdict judges the records, so that a tweaked chapter still makes a book
}
