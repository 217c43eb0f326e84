// A law is a property-based test. Its body runs many times, on inputs seeded by its name, until a
// check fails.
#include "list.h"
#include "runner.h"
#include "text.h"

#include <CUnit/CUnit.h>
#include <math.h>

enum { INPUTS_SHOWN = 12 };

static const test *law;
static uint64_t random_state;
static int trial, checks, input_count;
static bool broken;
static place input_place = {"", 0};
static struct input {
    place at;
    value drawn;
} inputs[INPUTS_SHOWN];

double law_random(void) {
    uint64_t bits = random_state += 0x9e3779b97f4a7c15U;  // SplitMix64
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

void law_note_place(place at) { input_place = at; }

void law_note_input(value input) {
    if (input_count < INPUTS_SHOWN) inputs[input_count++] = (struct input){input_place, input};
}

typedef struct {
    place at;
    const char *statement;
} site;

// Each CHECK is recorded once, so that the verdict can find those that never ran.
static void note_reached(place at, const char *statement) {
    static LIST(site) reached;
    FOR_EACH(site, seen, reached)
        if (seen->at.line == at.line && same(seen->at.file, at.file) &&
            same(seen->statement, statement))
            return;
    PUSH(reached, (site){at, statement});
    runner_note("check", at);
}

static bool identical(double a, double b) { return a == b && !signbit(a) == !signbit(b); }

void runner_count_check(place at) {
    if (!law) fail(at.file, at.line, "a CHECK belongs in a LAW; in an EXAMPLE, write // => true");
    checks++;
}

// A negative tolerance asks for the same bits. NaN passes neither test.
void law_check(place at, const char *statement, value got, value expected, double tolerance) {
    runner_count_check(at);
    if (broken) return;
    note_reached(at, statement);
    bool holds = tolerance < 0 ? identical(got.x, expected.x) && identical(got.y, expected.y)
                               : hypot(got.x - expected.x, got.y - expected.y) <= tolerance;
    if (runner_is_inexact(got) || runner_is_inexact(expected)) holds = false;
    if (holds && (got.kind == VALUE_VECTOR) == (expected.kind == VALUE_VECTOR)) return;
    broken = true;
    const char *detail = format("the law %s broke on trial %d%s", law->name, trial,
                                runner_is_inexact(got) ? "; " RUNNER_INEXACT : "");
    for (int i = 0; i < input_count; i++)
        runner_record("input", "ok", inputs[i].at, "", "", value_text(inputs[i].drawn), "");
    runner_record("law", "wrong", at, statement, value_text(expected), value_text(got), detail);
}

void law_run(const test *to_run) {
    law = to_run;
    random_state = checksum(law->name);
    broken = false;
    int trials_checked = 0;
    for (trial = 1; trial <= law->trials && !broken; trial++) {
        unsigned asserts = CU_get_number_of_asserts();
        unsigned failures = CU_get_number_of_failures();
        checks = input_count = 0;
        runner_forget_symbols();
        law->body();
        trials_checked += checks || CU_get_number_of_asserts() > asserts;
        broken |= CU_get_number_of_failures() > failures;
    }
    bool idle = !trials_checked || trials_checked * 10 < law->trials;
    if (runner_record_formulas() && !broken)
        runner_record("law", idle ? "wrong" : "ok", law->at, law->name, "", "",
                      idle ? "this law checks something in under a tenth of its trials" : "");
    law = NULL;
}
