// The main program of a checker.
//     CHECKER hints                     prints the hints, one on a line
//     CHECKER function                  prints the name of the student's function
//     CHECKER header SOURCES...         prints what an answer may count on being declared
//     CHECKER call                      prints the C that goes after an answer, and calls it
//     CHECKER judge FOLDER COMMAND...   judges the answer that COMMAND runs
// In FOLDER it leaves three files: judged.tsv, its judgement; `input`, the first call that failed,
// or else the first call of all; and `scene`, the picture of a wrong result.
#include "judge.h"

#include "child.h"
#include "files.h"
#include "steps.h"
#include "tsv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const faults[][2] = {
    [CHILD_TOO_SLOW] = {"too slow", "stopped after 2 s of computing. Does a loop never end?"},
    [CHILD_WAITING] = {"too slow", WAITED_TOO_LONG},
    [CHILD_WROTE_TOO_MUCH] = {"too much output", "it wrote a file of over 1 MiB."},
    [CHILD_DIVIDED] = {"crashed", "an integer was divided by zero."},
    [CHILD_ABORTED] = {"crashed", "it aborted, or an assert failed."},
    [CHILD_CRASHED] = {"crashed",
                       "a bad pointer or index, endless recursion, or over 256 MiB of memory."},
    [CHILD_ENDED] = {"ended the program", "the function must return its result."},
};

char child_printed[512];
static const char *folder;
static wire_request request;
static judge_input inputs[MOST_ARGUMENTS + 1];  // of the last call

// workbook.h's random inputs call these three functions. POSIX fixes drand48's sequence.
double law_random(void) { return drand48(); }
void law_note_place(place at) { (void)at; }
void law_note_input(value input) { (void)input; }

static const char *table_name = JUDGED_TABLE;

static void write_judgement(judgement j) {
    FILE *table = tsv_begin("key\tvalue");
    tsv_write(table, "outcome\t%s\n", same(j.word, "passed") ? "passed" : "failed");
    tsv_write(table, "word\t%s\nexplanation\t%s\nmistake\t%s\n", j.word, j.explanation, j.mistake);
    tsv_write(table, "inputs\t%s\nprinted\t%s\nfindings\t%s\n", j.inputs, j.printed, j.findings);
    tsv_end(format("%s/%s", folder, table_name));
}

static _Noreturn void conclude(judgement j) {
    write_judgement(j);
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

static void save_call(const wire_request *call) {
    FILE *file = fopen(format("%s/input", folder), "wb");
    if (!file || !fwrite(call, call->size, 1, file) || fclose(file) != 0)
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
    if (is_first || fault) save_call(&request);
    if (!fault) return;
    child_stop();
    conclude(
        (judgement){faults[fault][0], faults[fault][1], "", last_inputs(), last_printed(), ""});
}

judge_call judge_last_call(void) {
    judge_call call = {.shown_inputs = last_inputs(), .printed = last_printed()};
    call.request = memcpy(allocate(sizeof request), &request, sizeof request);
    for (int i = 0; inputs[i].name; i++) {
        call.inputs[i] = inputs[i];
        call.inputs[i].bytes = copy(inputs[i].bytes, inputs[i].size);
    }
    return call;
}

void judge_save_failure(const judge_call *call, const char *scene) {
    save_call(call->request);
    write_file(format("%s/scene", folder), scene);
}

// The list of the parameters' types or, with `as_arguments`, of the arguments for a call.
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

// The printed C includes no header, so that the answer may use any name. It relies on the types
// that the answer declares.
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

// Gives how many of the trials reached a REQUIRE.
static int run_trials(long seed, int stride) {
    srand48(seed);
    int tried = 0;
    for (int trial = 0; trial < trial_count; trial += stride) {
        judge_choose_special(trial);
        judge_begin_picture();
        run_trial(trial);
        tried += judge_end_trial();
    }
    return tried;
}

// Given a seed, an answer that passes gets a few more trials, to expose an answer that hard-codes
// the known trials. Their outcome goes in a separate table, and never changes the verdict.
static judgement judge(char **command, const char *fresh_seed) {
    enum { KNOWN_SEED = 1, FRESH_TRIALS = 30 };
    child_start(command);
    int tried = run_trials(KNOWN_SEED, 1);
    if (tried * 10 < trial_count) {
        child_stop();
        fail(judge_signature[1], 0, "under a tenth of the checker's trials require anything");
    }
    judgement known = judge_weigh_misses(tried);
    bool goes_on = fresh_seed && same(known.word, "passed");
    if (goes_on) {
        write_judgement(known);
        table_name = FRESH_TABLE;
        tried += run_trials(strtol(fresh_seed, NULL, 10), 1 + trial_count / FRESH_TRIALS);
    }
    child_stop();
    return goes_on ? judge_weigh_misses(tried) : known;
}

int main(int argc, char **argv) {
    const char *type = judge_signature[0], *name = judge_signature[1],
               *mode = argc > 1 ? argv[1] : "";
    const char *declaration = format("%s %s(%s)", type, name, parameters(false));
    if (starts_with(mode, "judge") && argc > 3) {  // or judge=SEED
        folder = argv[2];
        conclude(judge(argv + 3, strchr(mode, '=') ? strchr(mode, '=') + 1 : NULL));
    }
    if (same(mode, "call")) print_call(type, name, declaration);
    else if (same(mode, "header")) print_header(argv + 2, declaration);
    else if (same(mode, "function")) puts(name);
    else
        for (const char *const *hint = hints; *hint; hint++) puts(*hint);
    return fflush(stdout) != 0;
}
