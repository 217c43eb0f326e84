// Formats a checker's inputs and results for the student.
#include "checker.h"

#include <string.h>

const char *judge_show(value v) {
    if (v.kind == VALUE_TRUTH) return value_text(v);
    if (v.kind == VALUE_VECTOR) return format("(%.8g, %.8g)", v.x + 0.0, v.y + 0.0);
    return format("%.8g", v.x + 0.0);  // adding 0 drops the sign of -0
}

const char *judge_show_double(const void *bytes) {
    return judge_show(VALUE(*(const double *)bytes));
}
const char *judge_show_float(const void *bytes) { return judge_show(VALUE(*(const float *)bytes)); }
const char *judge_show_bool(const void *bytes) { return judge_show(VALUE(*(const bool *)bytes)); }
const char *judge_show_vec2(const void *bytes) { return judge_show(VALUE(*(const vec2 *)bytes)); }

// C cannot list a struct's members, so this guesses. Eight bytes that make a plausible double are
// shown as a double, and other bytes as an integer. That suits structs of doubles, ints and enums.
static const char *show_other(const char *bytes, size_t size) {
    const char *text = "";
    for (size_t at = 0; at < size && at < 32 * sizeof(double); at += sizeof(double)) {
        double x = 0;
        int n = 0;
        if (size - at >= sizeof x) memcpy(&x, bytes + at, sizeof x);
        memcpy(&n, bytes + at, size - at < sizeof n ? size - at : sizeof n);
        bool is_double = fabs(x) > 1e-100 && fabs(x) < 1e100;
        text = format("%s%s%.10g", text, at ? ", " : "", is_double ? x : n);
    }
    return size > sizeof(double) ? format("{%s%s}", text, size > 32 * sizeof(double) ? ", ..." : "")
                                 : text;
}

const char *judge_show_input(const judge_input *input) {
    return input->type.show ? input->type.show(input->bytes)
                            : show_other(input->bytes, input->size);
}
