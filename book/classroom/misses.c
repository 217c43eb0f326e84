// Records an answer's misses (results that differ from those required), and judges it by them.
#include "judge.h"
#include "list.h"

#include <string.h>

#define LOST_DIGITS 1e-4
#define NEARLY_RIGHT 1e-2  // still wrong, but the student is told what may have caused it
#define HOW_DIGITS_ARE_LOST                                                                        \
    "A float keeps only about seven, and a constant that is typed out, such as 3.14159, only "     \
    "those that you type. Use double throughout, and M_PI for pi. Subtracting two numbers "        \
    "that are nearly equal loses digits too."

// A slight miss may be no more than lost digits.
typedef enum { SLIGHT, WIDE, GRADES } grade;

typedef struct {
    bool in_this_trial;
    int trials;
    int trials_like_first;  // trials with the same input special as in the first miss, or none
    int directions;  // trials whose special input was a direction
    bool has_far_miss;
    // The first miss:
    const char *what, *scene;
    value got, expected;
    judge_call call;
    special_input special;
} miss_record;

typedef struct {
    const char *name, *advice;
    bool in_this_trial;
    int explained[GRADES];
} suspect;

typedef struct {
    const char *what;
    double largest, worst_miss;
} quantity;

static miss_record misses[GRADES];
static LIST(suspect) suspects;
static LIST(quantity) quantities;
static bool has_required;

static double size_of(value v) { return hypot(v.x, v.y); }

static double miss_of(value got, value expected) {
    return hypot(got.x - expected.x, got.y - expected.y) / fmax(size_of(expected), 1.0);
}

bool values_near(value got, value expected, double tolerance) {
    if (!isfinite(size_of(expected))) return got.x == expected.x && got.y == expected.y;
    return miss_of(got, expected) <= tolerance;
}

static void note_miss(grade how, const char *what, value got, value expected) {
    miss_record *record = &misses[how];
    record->in_this_trial = true;
    record->has_far_miss |=
        !values_near(got, expected, NEARLY_RIGHT * fmin(size_of(expected), 1.0));
    if (record->what) return;
    record->what = what;
    record->got = got;
    record->expected = expected;
    record->call = judge_last_call();
}

void judge_require(const char *what, value got, value expected, double tolerance) {
    has_required = true;
    if (!values_near(got, expected, tolerance)) note_miss(WIDE, what, got, expected);
}

static quantity *quantity_named(const char *what) {
    FOR_EACH(quantity, known, quantities)
        if (same(known->what, what)) return known;
    PUSH(quantities, (quantity){.what = format("%s", what)});
    return &quantities.items[quantities.count - 1];
}

void judge_require_roughly(const char *what, value got, value expected) {
    has_required = true;
    quantity *measured = quantity_named(what);
    if (isfinite(size_of(expected))) measured->largest = fmax(measured->largest, size_of(expected));
    if (values_near(got, expected, TOLERANCE)) return;
    bool can_lose_digits = got.kind == VALUE_NUMBER || got.kind == VALUE_VECTOR;
    bool is_slight = can_lose_digits && miss_of(got, expected) < LOST_DIGITS;
    if (is_slight) measured->worst_miss = fmax(measured->worst_miss, miss_of(got, expected));
    note_miss(is_slight ? SLIGHT : WIDE, what, got, expected);
}

bool checker_failed(void) { return misses[WIDE].in_this_trial; }

bool checker_failed_on_axis(vec2 arrow) {
    return checker_failed() && (arrow.x == 0) != (arrow.y == 0);
}

void judge_suspect(const char *name, bool symptom, const char *advice) {
    int i = 0;
    while (i < suspects.count && !same(suspects.items[i].name, name)) i++;
    if (i == suspects.count) PUSH(suspects, (suspect){.name = name, .advice = advice});
    suspects.items[i].in_this_trial |= symptom;
}

// An answer may have one fault in the ordinary trials and another in the special ones. The student
// is shown the first failure, so only failures like it say which mistake to name.
static void count_miss(grade how) {
    miss_record *record = &misses[how];
    special_input special = judge_special_input();
    if (!record->trials++) {
        record->special = special;
        record->scene =
            judge_end_picture(record->call.inputs, record->what, record->got, record->expected);
    }
    record->directions += special.is_direction;
    if (special.place != record->special.place) return;
    record->trials_like_first++;
    FOR_EACH(suspect, s, suspects) s->explained[how] += s->in_this_trial;
}

bool judge_end_trial(void) {
    if (misses[WIDE].in_this_trial) count_miss(WIDE);
    else if (misses[SLIGHT].in_this_trial) count_miss(SLIGHT);
    misses[WIDE].in_this_trial = misses[SLIGHT].in_this_trial = false;
    FOR_EACH(suspect, s, suspects) s->in_this_trial = false;
    bool was_tried = has_required;
    has_required = false;
    return was_tried;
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

static const suspect *likely_mistake(grade how) {
    double size = size_of(misses[how].got);
    if (size > 1e250 && isfinite(size)) return NULL;  // garbage can match a symptom by chance
    FOR_EACH(suspect, s, suspects)
        if (s->explained[how] == misses[how].trials_like_first) return s;
    return NULL;
}

static const char *advice_on(grade how) {
    const suspect *likely = likely_mistake(how);
    if (likely) return wrapped(format("Likely mistake: %s", likely->advice));
    if (!misses[how].has_far_miss)
        return wrapped("Every miss is small, so digits may have been lost. " HOW_DIGITS_ARE_LOST);
    if (misses[how].directions == misses[how].trials)
        return wrapped("It fails only where a vector or a line is exactly vertical, level or "
                       "diagonal. Does it divide by an x or a y, as a slope does?");
    if (size_of(misses[how].got) < 1e250) return "";
    return wrapped("Such a result comes from a variable that is used before it has a value, "
                   "or from dividing by zero.");
}

static const char *comparison(const miss_record *record) {
    return format("  checking  %s\n  expected  %s\n  got       %s\n", record->what,
                  judge_show(record->expected), judge_show(record->got));
}

static judgement wrong(grade how, int tried) {
    const miss_record *record = &misses[how];
    const suspect *likely = likely_mistake(how);
    judge_save_failure(&record->call, record->scene);
    return (judgement){.word = "wrong",
                       .explanation =
                           format("in %d of %d trials. Here is the first.", record->trials, tried),
                       .mistake = likely ? likely->name : "",
                       .inputs = record->call.shown_inputs,
                       .printed = record->call.printed,
                       .findings = format("%s%s", comparison(record), advice_on(how))};
}

// miss_of divides by at least 1, which is too lenient for a quantity that always stays below 1.
static bool only_lost_digits(void) {
    FOR_EACH(quantity, q, quantities)
        if (q->worst_miss > LOST_DIGITS * fmin(q->largest, 1.0)) return false;
    return !likely_mistake(SLIGHT);
}

static judgement passed_roughly(int tried) {
    const char *remark = wrapped("Digits were lost. " HOW_DIGITS_ARE_LOST);
    return (judgement){
        .word = "passed",
        .explanation = format("right in all %d trials, but in %d of them to fewer than six digits.",
                              tried, misses[SLIGHT].trials),
        .mistake = "",
        .inputs = "",
        .printed = "",
        .findings = format("%s%s", comparison(&misses[SLIGHT]), remark)};
}

judgement judge_weigh_misses(int tried) {
    if (misses[WIDE].trials) return wrong(WIDE, tried);
    if (!misses[SLIGHT].trials)
        return (judgement){"passed", format("right in all %d trials.", tried), "", "", "", ""};
    return only_lost_digits() ? passed_roughly(tried) : wrong(SLIGHT, tried);
}
