// The main program of a checker.
//     CHECKER hints                     prints the hints, one on a line
//     CHECKER function                  prints the name of the student's function
//     CHECKER header SOURCES...         prints what an answer may count on being declared
//     CHECKER call                      prints the C that goes after an answer, and calls it
//     CHECKER judge FOLDER COMMAND...   judges the answer that COMMAND runs
// The first line of a judgement is the verdict. It leaves in FOLDER the first call that failed, or
// else the first of all, as `input`, and the picture of a wrong result as `scene`.
#include "checker.h"
#include "child.h"
#include "files.h"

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

enum { NOT_RIGHT = 2 };  // the exit status; 1 is a fault of the checker or the machine

char child_printed[512];
static int trial_now, last_failed = -1, requirements;
static const char *folder;
static wire_request request;
static judge_input inputs[MOST_ARGUMENTS + 1];  // of the last call

static struct {
    const char *text, *what;
    value got, expected;
    judge_input inputs[MOST_ARGUMENTS + 1];
} first_failure;

// workbook.h's random inputs draw on these two. POSIX fixes drand48's sequence.
double law_random(void) { return drand48(); }
void law_note_input(value input) { (void)input; }

static const char *last_call(void) {
    const char *text = "";
    for (int i = 0; inputs[i].name; i++)
        text = format("%s  %-10s%s = %s\n", text, i ? "" : "input", inputs[i].name,
                      judge_show_input(&inputs[i]));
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
    const char *fault = child_call(&request, result, size);
    if (is_first || fault) save_call();
    if (!fault) return;
    child_stop();
    printf("%s\n%s", fault, last_call());
    exit(NOT_RIGHT);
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
    if (first_failure.text) return;
    first_failure.text = format("%s  checking  %s\n  expected  %s\n  got       %s\n", last_call(),
                                what, judge_show(expected), judge_show(got));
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

static void print_wrapped(const char *text) {
    for (size_t column = 0; *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (column + length > 76) column = 0, putchar('\n');
        column += (size_t)printf("%s%.*s", column ? " " : "  ", (int)length, text);
        text += length;
    }
    putchar('\n');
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
    puts("#include \"vec2.h\"");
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

static int judge(char **command) {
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
    if (!failed) return printf("passed: right in all %d trials.\n", tried) < 0;

    const suspect *likely = NULL;
    double size = hypot(first_failure.got.x, first_failure.got.y);
    bool is_rubbish = size > 1e250 && isfinite(size);  // it shows any symptom, by chance
    for (int i = suspects.count - 1; i >= 0 && !is_rubbish; i--)
        if (suspects.items[i].failures_explained == failed) likely = &suspects.items[i];
    printf("wrong%s: in %d of %d trials. Here is the first.\n%s",
           likely ? format(" (%s)", likely->name) : "", failed, tried, first_failure.text);
    if (likely) print_wrapped(format("Likely mistake: %s", likely->advice));
    else if (!(size < 1e250))
        print_wrapped("Such a result comes from a variable that is used before it has a value, or "
                      "from dividing by zero.");
    return NOT_RIGHT;
}

int main(int argc, char **argv) {
    const char *type = judge_signature[0], *name = judge_signature[1],
               *mode = argc > 1 ? argv[1] : "";
    const char *declaration = format("%s %s(%s)", type, name, parameters(false));
    if (same(mode, "judge") && argc > 3) return folder = argv[2], judge(argv + 3);
    if (same(mode, "call")) print_call(type, name, declaration);
    else if (same(mode, "header")) print_header(argv + 2, declaration);
    else if (same(mode, "function")) puts(name);
    else
        for (const char *const *hint = hints; *hint; hint++) puts(*hint);
    return fflush(stdout) != 0;
}
