// Judges what was typed for one part of a question.
#include "ask.h"

static const double tolerance = 0.005;  // three significant digits are always enough
static const double whole_tolerance = 0.05;  // so 401 is not 400
static const double gap = 0.03;  // least relative difference of a mistake from the answer

static double size_of(value v) { return hypot(v.x, v.y); }

static bool is_near(double got, double expected, double size) {
    double allowed = tolerance * size;
    if (expected == round(expected)) allowed = fmin(allowed, whole_tolerance);
    return fabs(got - expected) <= allowed + 1e-9;
}

static bool matches(value got, value expected) {
    return is_near(got.x, expected.x, size_of(expected)) &&
           is_near(got.y, expected.y, size_of(expected));
}

bool are_told_apart(value a, value b) {
    return hypot(a.x - b.x, a.y - b.y) > gap * fmax(size_of(a), size_of(b)) + 1e-6;
}

static bool is_rounded(const typed *given, value truth) {
    return size_of(given->value) > 0 &&
           fabs(given->value.x - truth.x) <= given->rounding[0] + 1e-9 &&
           fabs(given->value.y - truth.y) <= given->rounding[1] + 1e-9;
}

judged judge(const part *asked, const char *text) {
    if (!*text) return (judged){.finding = BLANK, .remark = "This has no answer yet."};
    typed given;
    const char *unreadable = read_typed(asked, text, &given);
    if (unreadable) return (judged){.finding = UNREADABLE, .remark = unreadable};
    if (matches(given.value, asked->truth))
        return (judged){.finding = RIGHT, .read = given.value, .remark = ""};
    FOR_EACH(const mistake, one, asked->mistakes) {
        if (matches(given.value, one->gives))
            return (judged){WRONG, given.value, one->advice, true};
    }
    if (is_rounded(&given, asked->truth))
        return (judged){TOO_ROUND, given.value, "Give three significant digits, or a fraction.",
                        false};
    bool is_close = asked->kind == PART_VALUE && !are_told_apart(given.value, asked->truth);
    return (judged){WRONG, given.value, is_close ? "That is close. Did you round too early?" : "",
                    false};
}
