// The one flow from an answer to its verdict, for the terminal, the grader and the page.
//     examine FOLDER FILE STATUS...
// FILE is the answer, inside FOLDER. Given the exit status of each step so far, it prints the name
// of the next, which the caller carries out, leaving its output in FOLDER/STEP.log. When there is
// no next step it prints nothing, and writes FOLDER/verdict.tsv. README.md has the steps and the
// table.
#include "files.h"
#include "steps.h"
#include "tsv.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DONE = 0, MISTAKEN = 1, SILENT = 124 };  // what a step's status may say; see also steps.h
enum { EXCERPT_LINES = 12, EXCERPT_WIDTH = 300 };

typedef struct {
    const char *outcome, *word, *explanation;
    const char *mistake;
    const char *inputs, *printed, *findings;  // the details, in this order
    const char *log;  // the step whose messages belong to this verdict
} verdict;

static const char *file;
static char **statuses;

// Gives the status of a step that has been carried out. If the step is still to do, prints its name
// for the caller and exits.
static int step(const char *name) {
    if (*statuses) return (int)strtol(*statuses++, NULL, 10);
    exit(puts(name) < 0 || fflush(stdout) != 0);
}

static const char *or_empty(const char *text) { return text ? text : ""; }

static char *log_of(const char *name) {
    const char *path = format("%s.log", name);
    return access(path, F_OK) == 0 ? read_file(path, SIZE_MAX, NULL) : allocate(1);
}

static int errors_in(const char *log) {
    int count = 0;
    for (; (log = strstr(log, "error:")); log++) count++;
    return count;
}

// A compiler quotes the student's lines, which may be in any encoding.
static const char *excerpt_of(const char *name) {
    const char *excerpt = "";
    char *rest = log_of(name);
    for (int i = 0; i < EXCERPT_LINES && *rest; i++)
        excerpt = format("%s%.*s\n", excerpt, EXCERPT_WIDTH, next_field(&rest, '\n'));
    return only_printable(excerpt);
}

// The columns of the slips' table. STOPS, LUCKY and MISLEADS each flag a kind of slip, and ANY_SLIP
// selects every kind.
enum { LINE, SENTENCE, STOPS, LUCKY, MISLEADS, COLUMNS, ANY_SLIP };

static const char *slips(int kind, bool is_built) {
    const char *text = "";
    char *cell[COLUMNS];
    if (access(SLIPS_TABLE, F_OK) != 0) return text;
    for (char *rows = tsv_rows(SLIPS_TABLE); tsv_next(&rows, cell, COLUMNS);) {
        if (kind != ANY_SLIP && !same(cell[kind], "1")) continue;
        if (is_built && same(cell[STOPS], "1")) continue;
        tsv_message(same(cell[MISLEADS], "1") ? "cause" : "slip", file,
                    (int)strtol(cell[LINE], NULL, 10), cell[SENTENCE]);
        text = format("%s  %s:%s: %s\n", text, file, cell[LINE], cell[SENTENCE]);
    }
    return text;
}

static bool has_room(void) {
    FILE *probe = fopen("room", "wb");
    bool is_written = probe && fwrite(allocate(SOURCE_LIMIT), SOURCE_LIMIT, 1, probe);
    if (probe && fclose(probe) != 0) is_written = false;
    remove("room");
    return is_written;
}

// A compiler that met a full disk fails just as it does on a mistake.
static verdict not_built(const char *log, int status) {
    if (status != MISTAKEN || !has_room())
        return (verdict){"untested", "not tested", "the compiler was stopped, or the disk is full.",
                         .findings = excerpt_of(log)};
    const char *findings = slips(MISLEADS, false);
    if (!*findings) findings = format("%s%s", slips(ANY_SLIP, false), excerpt_of(log));
    return (verdict){"failed", "does not compile", "begin with the first error.",
                     .findings = findings, .log = log};
}

static const char *stopped_at(verdict v) {
    step("locate");
    char *places = log_of("locate");
    char *place = next_field(&places, '\n');
    const char *colon = strrchr(place, ':');
    if (!colon) return "";
    tsv_message("error", file, (int)strtol(colon + 1, NULL, 10),
                format("%s: %s", v.word, v.explanation));
    return format("  stopped at %s\n", only_printable(place));
}

// `log` is the step that built the program.
static verdict judged(const char *log) {
    int status = step("judge");
    if (status == SILENT) return (verdict){"failed", "too slow", .explanation = WAITED_TOO_LONG};
    if (status != DONE || access(JUDGED_TABLE, F_OK) != 0)
        return (verdict){"untested", "not tested", "the checker failed.",
                         .findings = excerpt_of("judge")};
    verdict v = {.outcome = tsv_value(JUDGED_TABLE, "outcome"),
                 .word = tsv_value(JUDGED_TABLE, "word"),
                 .explanation = tsv_value(JUDGED_TABLE, "explanation"),
                 .mistake = tsv_value(JUDGED_TABLE, "mistake"),
                 .inputs = tsv_value(JUDGED_TABLE, "inputs"),
                 .printed = tsv_value(JUDGED_TABLE, "printed"),
                 .findings =
                     format("%s%s", tsv_value(JUDGED_TABLE, "findings"), excerpt_of("judge"))};
    if (same(v.outcome, "passed")) {
        v.findings = format("%s%s", v.findings, slips(LUCKY, true));
        return v;
    }
    const char *place = same(v.word, "wrong") ? "" : stopped_at(v);
    const char *warnings = excerpt_of(log);
    v.findings = format("%s%s%s%s%s", v.findings, place, slips(ANY_SLIP, true),
                        *warnings ? "  The compiler warned:\n" : "", warnings);
    v.log = log;
    return v;
}

static verdict examined(void) {
    struct stat answer;
    if (stat(file, &answer) != 0) fail(file, 0, "it is not there");
    if (!answer.st_size)
        return (verdict){"unattempted", "empty", .explanation = "there is nothing in the file."};
    if (answer.st_size > SOURCE_LIMIT)
        return (verdict){"untested", "too large", .explanation = "the limit for a file is 1 MiB."};

    int status = step("prepare");
    if (status == NOT_ATTEMPTED)
        return (verdict){"unattempted", "not attempted",
                         .explanation = "the code is still the starter's."};
    if (status == UNREADABLE)
        return (verdict){"untested", "unreadable",
                         .explanation =
                             "this is not plain text. In a text editor, save it as UTF-8."};
    if (status != DONE) return not_built("prepare", status);

    if (step("strict") == DONE) return judged("strict");
    status = step("lenient");
    if (status == DONE) return judged("lenient");
    // Both logs may hold needless errors: the strict one for names that the lenient build declares,
    // and the lenient one for clashes with those names. Show the log with fewer errors.
    bool strict_says_less = errors_in(log_of("strict")) < errors_in(log_of("lenient"));
    return not_built(strict_says_less ? "strict" : "lenient", status);
}

static void write_verdict(verdict v) {
    const char *label = *or_empty(v.mistake) ? format("%s (%s)", v.word, v.mistake) : v.word;
    const char *inputs = or_empty(v.inputs);
    const char *findings = or_empty(v.findings);
    FILE *table = tsv_begin("key\tvalue");
    tsv_write(table, "outcome\t%s\n", v.outcome);
    tsv_write(table, "word\t%s\n", v.word);
    tsv_write(table, "label\t%s\n", label);
    tsv_write(table, "mistake\t%s\n", or_empty(v.mistake));
    tsv_write(table, "explanation\t%s\n", v.explanation);
    tsv_write(table, "headline\t%s: %s\n", v.word, v.explanation);
    tsv_write(table, "details\t%s%s%s\n", inputs, or_empty(v.printed), findings);
    tsv_write(table, "brief\t%s%s\n", inputs, findings);
    tsv_write(table, "log\t%s\n", or_empty(v.log));
    tsv_end("verdict.tsv");
}

int main(int argc, char **argv) {
    if (argc < 3) fail("examine", 0, "it needs a folder and a file");
    if (!same(argv[1], ".") && chdir(argv[1]) != 0) fail(argv[1], 0, "cannot go there");
    file = argv[2];
    statuses = argv + 3;
    write_verdict(examined());
}
