#include "runner.h"

#include "published.h"
#include "text.h"

#include <CUnit/Basic.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define RECORDED "recorded: "

static struct {
    test *items;
    int count;
} tests;
static FILE *records;

void runner_add(test t) { PUSH(tests, t); }

static void write_record(const char *kind, const char *verdict, place at, const char *rest) {
    if (records) fprintf(records, "@%s\t%s\t%s\t%d\t%s\n", kind, verdict, at.file, at.line, rest);
}

void runner_record(const char *kind, const char *verdict, place at, const char *subject,
                   const char *expected, const char *got, const char *detail) {
    CU_assertImplementation(
        !same(verdict, "wrong"), (unsigned)at.line,
        format(RECORDED "%s expected %s, got %s %s", subject, expected, got, detail), at.file, "",
        CU_FALSE);
    write_record(kind, verdict, at, format("%s\t%s\t%s\t%s", subject, expected, got, detail));
}

// These are all the calls that the published values depend on, with glibc's results.
static bool trigonometry_differs(void) {
    volatile double one = 1;  // keeps the compiler from answering for the library
    return atan2(120 * one, 160) != 0.6435011087932844 ||
           atan2(248 * one, 64) != 1.3182420510168371 ||
           cos(1.3182420510168371 * one) != 0.24987801902176965 ||
           sin(1.3182420510168371 * one) != 0.9682773237093576 ||
           cos(0.6747409422235527 * one) != 0.7808688094430303 ||
           sin(0.6747409422235527 * one) != 0.6246950475544243 ||
           cos(4.71238898038469 * one) != -1.8369701987210297e-16 ||
           sin(4.71238898038469 * one) != -1;
}

static bool is_excused(value got, const written *expected) {
    const published *article = *expected->tag ? published_find(expected->tag) : NULL;
    return article && article->uses_trigonometry && trigonometry_differs() &&
           value_within_ulps(got, expected->value, 4);
}

void runner_expect(place at, value got, const char *expected) {
    written w;
    const char *problem = value_read(expected, &w);
    if (problem) fail(at.file, at.line, "%s", problem);
    const char *verdict = value_matches(got, &w) ? "ok" : is_excused(got, &w) ? "near" : "wrong";
    const char *untagged = trim(copy(expected, strcspn(expected, "[")));
    runner_record("value", verdict, at, "", untagged, value_text(got), "");
}

void runner_quote(place at, const char *name, value got) {
    write_record("quote", "ok", at, format("%s\t\t%s\t", name, value_text(got)));
}

void runner_sheet(place at, const char *name) { write_record("sheet", "ok", at, name); }

void sheet_row(const char *pattern, ...) {
    if (!records) return;
    va_list arguments;
    va_start(arguments, pattern);
    fputc(' ', records);  // so that no row can pass for a record
    vfprintf(records, pattern, arguments);
    fputc('\n', records);
    va_end(arguments);
}

// CUnit calls a test with no argument, in the order added.
static void run_next_test(void) {
    static int next;
    const test *t = &tests.items[next++];
    watchdog_watch(t);
    if (t->trials) law_run(t);
    else t->body();
    watchdog_watch(NULL);
}

// A chapter may use CUnit's own macros too; a failed one counts as a broken law.
static void record_other_failures(void) {
    for (CU_pFailureRecord f = CU_get_failure_list(); f; f = f->pNext)
        if (!starts_with(f->strCondition, RECORDED))
            write_record("law", "wrong", (place){f->strFileName, (int)f->uiLineNumber},
                         format("%s\t\t\ta CUnit assertion failed", f->strCondition));
}

int main(int argc, char **argv) {
    if (argc > 1 && !(records = fopen(argv[1], "w"))) fail(argv[1], 0, "cannot write it");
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
    return 0;  // the verdict is the harness's: a tweaked chapter still makes a book
}
