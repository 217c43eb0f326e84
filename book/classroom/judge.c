// The main program of a checker.
//     CHECKER hints                     prints the hints, one on a line
//     CHECKER function                  prints the name of the student's function
//     CHECKER header SOURCES...         prints what an answer may count on being declared
//     CHECKER call                      prints the C that goes after an answer, and calls it
//     CHECKER judge FOLDER COMMAND...   judges the answer that COMMAND runs
// In FOLDER it leaves its judgement as judged.tsv, the first call that failed, or else the first of
// all, as `input`, and the picture of a wrong result as `scene`.
#include "checker.h"
#include "child.h"
#include "files.h"
#include "steps.h"
#include "tsv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name, *advice;
    int last_seen, failures_explained;
} suspect;

static struct {
    suspect *items;
    int count;
} suspects;

typedef struct {
    const char *word, *explanation, *mistake;
    const char *inputs, *printed, *findings;
} judgement;

static const char *const faults[][2] = {
    [CHILD_TOO_SLOW] = {"too slow", "stopped after 2 s of computing. Does a loop never end?"},
    [CHILD_WAITING] = {"too slow", WAITED_TOO_LONG},
    [CHILD_TOO_LOUD] = {"too much output", "over 1 MiB. Is there a printf in a loop?"},
    [CHILD_WROTE_TOO_MUCH] = {"too much output", "it wrote a file of over 1 MiB."},
    [CHILD_DIVIDED] = {"crashed", "an integer was divided by zero."},
    [CHILD_ABORTED] = {"crashed", "it aborted, or an assert failed."},
    [CHILD_CRASHED] = {"crashed",
                       "a bad pointer or index, endless recursion, or over 256 MiB of memory."},
    [CHILD_ENDED] = {"ended the program", "the function must return its result."},
};

char child_printed[512];
static int trial_now, last_failed = -1, requirements;
static const char *folder;
static wire_request request;
static judge_input inputs[MOST_ARGUMENTS + 1];  // of the last call

static struct {
    const char *what, *shown_inputs, *printed;
    value got, expected;
    judge_input inputs[MOST_ARGUMENTS + 1];
} first_failure;

// workbook.h's random inputs draw on these two. POSIX fixes drand48's sequence.
double law_random(void) { return drand48(); }
void law_note_input(value input) { (void)input; }

static _Noreturn void conclude(judgement j) {
    FILE *table = tsv_begin("key\tvalue");
    tsv_write(table, "outcome\t%s\n", same(j.word, "passed") ? "passed" : "failed");
    tsv_write(table, "word\t%s\nexplanation\t%s\nmistake\t%s\n", j.word, j.explanation, j.mistake);
    tsv_write(table, "inputs\t%s\nprinted\t%s\nfindings\t%s\n", j.inputs, j.printed, j.findings);
    tsv_end(format("%s/" JUDGED_TABLE, folder));
    exit(EXIT_SUCCESS);
}

static const char *last_inputs(void) {
    const char *text = "";
    for (int i = 0; inputs[i].name; i++)
        text = format("%s  %-10s%s = %s\n", text, i ? "" : "input", inputs[i].name,
                      judge_show_input(&inputs[i]));
    return text;
}

static const char *last_printed(void) {
    const char *text = "";
    char *rest = format("%s", child_printed);
    for (char *at = rest; *at; at++)
        if (*at != '\n' && (*at < ' ' || *at > '~')) *at = '?';
    for (int line = 0; *rest && line < 6; line++)
        text = format("%s  %-10s%.66s\n", text, line ? "" : "printed", next_field(&rest, '\n'));
    return text;
}

static void save_call(void) {
    FILE *file = fopen(format("%s/input", folder), "wb");
    if (!file || !fwrite(&request, request.size, 1, file) || fclose(file) != 0)
        fail(folder, 0, "cannot write in it");
}

void call_answer(const judge_input *given, void *result, size_t size) {
    bool is_first = !request.size;
    size_t used = 0;
    for (int i = 0; given[i].name; i++) {
        if (given[i].size > MOST_REQUEST_BYTES - used)
            fail(judge_signature[1], 0, "its parameters are over the limit of 64 KiB");
        inputs[i] = given[i];
        inputs[i].bytes = memcpy(request.bytes + used, given[i].bytes, given[i].size);
        request.offsets[i] = used;
        used +=
            (given[i].size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    }
    request.size = offsetof(wire_request, bytes) + used;
    child_fault fault = child_call(&request, result, size);
    if (is_first || fault) save_call();
    if (!fault) return;
    child_stop();
    conclude(
        (judgement){faults[fault][0], faults[fault][1], "", last_inputs(), last_printed(), ""});
}

bool values_near(value got, value expected, double tolerance) {
    double size = hypot(expected.x, expected.y);
    if (!isfinite(size)) return got.x == expected.x && got.y == expected.y;
    return hypot(got.x - expected.x, got.y - expected.y) <= tolerance * fmax(size, 1.0);
}

void judge_require(const char *what, value got, value expected, double tolerance) {
    requirements++;
    if (values_near(got, expected, tolerance)) return;
    last_failed = trial_now;
    if (first_failure.what) return;
    first_failure.shown_inputs = last_inputs();
    first_failure.printed = last_printed();
    first_failure.what = what;
    first_failure.got = got;
    first_failure.expected = expected;
    for (int i = 0; inputs[i].name; i++) {
        first_failure.inputs[i] = inputs[i];
        first_failure.inputs[i].bytes = copy(inputs[i].bytes, inputs[i].size);
    }
    save_call();
}

void judge_suspect(const char *name, bool symptom, const char *advice) {
    int i = 0;
    while (i < suspects.count && !same(suspects.items[i].name, name)) i++;
    if (i == suspects.count) PUSH(suspects, (suspect){name, advice, -1, 0});
    if (symptom) suspects.items[i].last_seen = trial_now;
}

static const char *wrapped(const char *text) {
    const char *lines = "";
    const char *line = " ";
    for (; *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (strlen(line) + length > 76) {
            lines = format("%s%s\n", lines, line);
            line = " ";
        }
        line = format("%s %.*s", line, (int)length, text);
        text += length;
    }
    return format("%s%s\n", lines, line);
}

// The parameters' types, or the arguments of those types.
static const char *parameters(bool as_arguments) {
    const char *text = "";
    for (int i = 0; judge_signature[i + 2]; i++) {
        const char *type = judge_signature[i + 2];
        text = format("%s%s%s", text, i ? ", " : "",
                      as_arguments ? format("*(%s *)workbook_in[%d]", type, i) : type);
    }
    return text;
}

__attribute__((weak)) struct judge_header judge_withheld;

// Of a checker's sources, an answer sees only the library headers that they name.
static void print_header(char **sources, const char *declaration) {
    puts("#define _XOPEN_SOURCE 700\n#include \"vec2.h\"");  // the first gives it M_PI
    for (; *sources; sources++) {
        for (char *rest = read_undecoded(*sources); *rest;) {
            const char *line = next_field(&rest, '\n');
            if (starts_with(line, "#include \"") && !strstr(line, "checker.h")) puts(line);
        }
    }
    printf("#line 1 \"the task asks for %s\"\n%s;\n", declaration, declaration);
}

// It includes nothing, so that the answer may use any name. The types are the answer's own.
static void print_call(const char *type, const char *name, const char *declaration) {
    if (judge_withheld.name)
        printf("#line 1 \"the task\"\n#ifdef %s\n"
               "#error \"%s would give this one away; solve it without that header\"\n#endif\n",
               judge_withheld.guard, judge_withheld.name);
    printf("#line 1 \"the task\"\n"
           "_Static_assert(_Generic(&%s, %s (*)(%s): 1, default: 0), \"the task asks for %s\");\n"
           "%s;\n"
           "void workbook_reply(const void *, unsigned long);\n"
           "void workbook_call(void *const *workbook_in) {\n"
           "    %s workbook_out = %s(%s);\n"
           "    workbook_reply(&workbook_out, sizeof workbook_out);\n"
           "}\n",
           name, type, parameters(false), declaration, declaration, type, name, parameters(true));
}

static judgement explain_failure(int failed, int tried) {
    const suspect *likely = NULL;
    double size = hypot(first_failure.got.x, first_failure.got.y);
    bool is_rubbish = size > 1e250 && isfinite(size);  // it shows any symptom, by chance
    for (int i = suspects.count - 1; i >= 0 && !is_rubbish; i--)
        if (suspects.items[i].failures_explained == failed) likely = &suspects.items[i];
    const char *advice = "";
    if (likely) advice = wrapped(format("Likely mistake: %s", likely->advice));
    else if (!(size < 1e250))
        advice = wrapped("Such a result comes from a variable that is used before it has a value, "
                         "or from dividing by zero.");
    return (judgement){.word = "wrong",
                       .explanation =
                           format("in %d of %d trials. Here is the first.", failed, tried),
                       .mistake = likely ? likely->name : "",
                       .inputs = first_failure.shown_inputs,
                       .printed = first_failure.printed,
                       .findings = format("  checking  %s\n  expected  %s\n  got       %s\n%s",
                                          first_failure.what, judge_show(first_failure.expected),
                                          judge_show(first_failure.got), advice)};
}

static judgement judge(char **command) {
    child_start(command);
    srand48(1);
    int tried = 0, failed = 0;
    for (trial_now = 0; trial_now < trial_count; trial_now++) {
        requirements = 0;
        judge_begin_picture();
        run_trial(trial_now);
        tried += requirements > 0;
        if (last_failed != trial_now) continue;
        if (!failed++)
            write_file(format("%s/scene", folder),
                       judge_end_picture(first_failure.inputs, first_failure.what,
                                         first_failure.got, first_failure.expected));
        for (int i = 0; i < suspects.count; i++)
            suspects.items[i].failures_explained += suspects.items[i].last_seen == trial_now;
    }
    child_stop();
    if (tried * 10 < trial_count)
        fail(judge_signature[1], 0, "under a tenth of the checker's trials require anything");
    if (failed) return explain_failure(failed, tried);
    return (judgement){"passed", format("right in all %d trials.", tried), "", "", "", ""};
}

int main(int argc, char **argv) {
    const char *type = judge_signature[0], *name = judge_signature[1],
               *mode = argc > 1 ? argv[1] : "";
    const char *declaration = format("%s %s(%s)", type, name, parameters(false));
    if (same(mode, "judge") && argc > 3) {
        folder = argv[2];
        conclude(judge(argv + 3));
    }
    if (same(mode, "call")) print_call(type, name, declaration);
    else if (same(mode, "header")) print_header(argv + 2, declaration);
    else if (same(mode, "function")) puts(name);
    else
        for (const char *const *hint = hints; *hint; hint++) puts(*hint);
    return fflush(stdout) != 0;
}
