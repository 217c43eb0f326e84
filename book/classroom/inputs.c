// Spells a checker's inputs and results for the student.
#include "checker.h"

#include <string.h>

const char *judge_show(value v) {
    if (v.kind == VALUE_TRUTH) return value_text(v);
    if (v.kind == VALUE_VECTOR) return format("(%.8g, %.8g)", v.x + 0.0, v.y + 0.0);
    return format("%.8g", v.x + 0.0);  // adding 0 drops the sign of -0
}

#define MEMBER(whole, name)                                                                        \
    format("\n                ." #name " = %s", judge_show(VALUE((whole)->name)))

static const char *show_pendulum(const pendulum *p) {
    return format("a pendulum with%s%s%s%s%s%s%s", MEMBER(p, pivot), MEMBER(p, bob),
                  MEMBER(p, gravity), MEMBER(p, length), MEMBER(p, angle), MEMBER(p, velocity),
                  MEMBER(p, damping));
}

static const char *show_ground(const ground_line *g) {
    return format("ground with%s%s%s", MEMBER(g, from), MEMBER(g, to), MEMBER(g, velocity));
}

static const char *show_ball(const ground_ball *b) {
    return format("a ball with%s%s%s%s", MEMBER(b, centre), MEMBER(b, velocity), MEMBER(b, radius),
                  MEMBER(b, restitution));
}

// C cannot list a struct's members. Eight bytes that make a likely double are shown as one, and
// others as a whole number, which suits the doubles, ints and enums that these structs are made of.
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
    const void *bytes = input->bytes;
    const ground_world *world = bytes;
    switch (input->kind) {
        case JUDGE_DOUBLE: return judge_show(VALUE(*(const double *)bytes));
        case JUDGE_FLOAT: return judge_show(VALUE(*(const float *)bytes));
        case JUDGE_BOOL: return judge_show(VALUE(*(const bool *)bytes));
        case JUDGE_VEC2: return judge_show(VALUE(*(const vec2 *)bytes));
        case JUDGE_PENDULUM: return show_pendulum(bytes);
        case JUDGE_GROUND: return show_ground(bytes);
        case JUDGE_BALL: return show_ball(bytes);
        case JUDGE_WORLD:
            return format("%s\n            and %s", show_ground(&world->ground),
                          show_ball(&world->ball));
        default: return show_other(bytes, input->size);
    }
}
