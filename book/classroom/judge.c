// The main program of a checker.
//     CHECKER COMMAND...   judges the answer that COMMAND runs; the first line is the verdict
//     CHECKER              prints the hints, one on a line
#include "checker.h"
#include "child.h"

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

static int trial_now, last_failed = -1, requirements;
static const char *first_failure;
static answer_arguments arguments;
static const char *(*shows[8])(const void *);

// workbook.h's random inputs draw on these two. POSIX fixes drand48's sequence.
double law_random(void) { return drand48(); }
void law_note_input(value input) { (void)input; }

static const char *show(value v) {
    if (v.kind == VALUE_TRUTH) return value_text(v);
    if (v.kind == VALUE_VECTOR) return format("(%.8g, %.8g)", v.x + 0.0, v.y + 0.0);
    return format("%.8g", v.x + 0.0);  // adding 0 drops the sign of -0
}

const char *show_double(const void *x) { return show(number_value(*(const double *)x)); }
const char *show_int(const void *n) { return show(whole_value(*(const int *)n)); }
const char *show_bool(const void *truth) { return show(truth_value(*(const bool *)truth)); }
const char *show_vec2(const void *v) { return show(vector_value(*(const vec2 *)v)); }

#define MEMBER(whole, name) format("\n                ." #name " = %s", show(VALUE((whole)->name)))

const char *show_pendulum(const void *bytes) {
    const pendulum *p = bytes;
    return format("a pendulum with%s%s%s%s%s%s%s", MEMBER(p, pivot), MEMBER(p, bob),
                  MEMBER(p, gravity), MEMBER(p, length), MEMBER(p, angle), MEMBER(p, velocity),
                  MEMBER(p, damping));
}

const char *show_ground(const void *bytes) {
    const ground_line *g = bytes;
    return format("ground with%s%s%s", MEMBER(g, from), MEMBER(g, to), MEMBER(g, velocity));
}

const char *show_ball(const void *bytes) {
    const ground_ball *b = bytes;
    return format("a ball with%s%s%s%s", MEMBER(b, centre), MEMBER(b, velocity), MEMBER(b, radius),
                  MEMBER(b, restitution));
}

static const char *last_call(void) {
    const char *text = "";
    for (int i = 0; i < 8 && shows[i]; i++)
        text = format("%s  %-10s%s = %s\n", text, i ? "" : "input", arguments[i].name,
                      shows[i](arguments[i].bytes));
    char *rest = child_printed;
    for (int line = 0; *rest && line < 6; line++)
        text = format("%s  %-10s%.66s\n", text, line ? "" : "printed", next_field(&rest, '\n'));
    return text;
}

void call_answer(const input *inputs, void *result, size_t size) {
    for (int i = 0; inputs[i].name; i++) {
        snprintf(arguments[i].name, sizeof arguments[i].name, "%s", inputs[i].name);
        memcpy(arguments[i].bytes, inputs[i].bytes, inputs[i].size);
        shows[i] = inputs[i].show;
    }
    const char *fault = child_call(arguments, result, size);
    if (!fault) return;
    child_stop();
    printf("%s\n%s", fault, last_call());
    stop();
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
    if (!first_failure)
        first_failure = format("%s  checking  %s\n  expected  %s\n  got       %s\n", last_call(),
                               what, show(expected), show(got));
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

int main(int argc, char **argv) {
    if (argc == 1) {
        for (const char *const *hint = hints; *hint; hint++) puts(*hint);
        return 0;
    }
    child_start(argv + 1);
    srand48(1);
    int tried = 0, failed = 0;
    for (trial_now = 0; trial_now < trial_count; trial_now++) {
        requirements = 0;
        run_trial(trial_now);
        tried += requirements > 0;
        if (last_failed != trial_now) continue;
        failed++;
        for (int i = 0; i < suspects.count; i++)
            suspects.items[i].failures_explained += suspects.items[i].last_seen == trial_now;
    }
    child_stop();
    if (tried * 10 < trial_count) fail(argv[0], 0, "under a tenth of its trials require anything");
    if (!failed) return printf("passed: right in all %d trials.\n", tried) < 0;

    const suspect *likely = NULL;
    for (int i = suspects.count - 1; i >= 0; i--)
        if (suspects.items[i].failures_explained == failed) likely = &suspects.items[i];
    printf("wrong%s: in %d of %d trials. Here is the first.\n%s",
           likely ? format(" (%s)", likely->name) : "", failed, tried, first_failure);
    if (likely) print_wrapped(format("Likely mistake: %s", likely->advice));
    return EXIT_FAILURE;
}
