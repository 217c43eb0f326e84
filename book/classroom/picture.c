// The picture of a wrong answer: the inputs, what was expected, and what the student gave.
#include "checker.h"

#include <string.h>

typedef struct {
    const char *name;
    vec2 start, reach;
    int ink;
} arrow;

static struct {
    arrow *items;
    int count;
} starts, arrows;
static vec2 low, high, anchor;  // the corners of all the places, and where arrows start by default
static bool has_places, is_anchor_fixed;
static const char *rows;

void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    rows = format("%s%s\n", rows, canvas_row(kind, ink, p, q, text));
}

void canvas_refuse(const char *scene, const char *limit) {
    fail(scene, 0, "past the limit of %s", limit);
}

void judge_begin_picture(void) {
    starts.count = 0;
    scene_begin("wrong");
}

void judge_arrow(const char *name, vec2 start) {
    PUSH(starts, (arrow){.name = name, .start = start});
}

vec2 judge_keep_in_view(vec2 p) {
    low = has_places ? vec2_of(fmin(low.x, p.x), fmin(low.y, p.y)) : p;
    high = has_places ? vec2_of(fmax(high.x, p.x), fmax(high.y, p.y)) : p;
    has_places = true;
    return p;
}

// Whether a vector of this name is an arrow, and if so where from.
static bool starts_at(const char *name, const char *described, vec2 *start) {
    *start = anchor;
    for (int i = 0; i < starts.count; i++)
        if (same(starts.items[i].name, name)) return *start = starts.items[i].start, true;
    return strstr(described, "velocity") || strstr(described, "gravity");
}

static void add_arrow(int ink, vec2 start, vec2 reach, const char *name) {
    if (!vec2_is_zero(reach) || ink != INK_CAUSE)
        PUSH(arrows, (arrow){name, judge_keep_in_view(start), reach, ink});
}

void judge_draw_cause(vec2 start, vec2 reach, const char *name) {
    add_arrow(INK_CAUSE, start, reach, name);
}

void judge_suggest_anchor(vec2 point) {
    if (!is_anchor_fixed) anchor = point;
}

void judge_fix_anchor(vec2 point) {
    judge_suggest_anchor(point);
    is_anchor_fixed = true;
}

void judge_draw_vec2(const void *bytes, const char *name) {
    const vec2 *v = bytes;
    vec2 start;
    if (starts_at(name, name, &start)) judge_draw_cause(start, *v, name);
    else draw_point(INK_PLAIN, anchor = judge_keep_in_view(*v), name);
}

static bool are_joined(const judge_input pair[2]) {
    return pair[0].type.draw == judge_draw_vec2 && pair[1].type.draw == judge_draw_vec2 &&
           strstr(" " JUDGE_JOINED " ", format(" %s-%s ", pair[0].name, pair[1].name));
}

static double size_of_places(void) { return vec2_distance(low, high); }

// Adds a vector result, and gives what must be said of it in words. One that is far out would
// shrink all else to a speck, so only its direction is kept.
static const char *add_result(const char *what, vec2 got, vec2 expected) {
    vec2 start;
    bool is_arrow = starts_at("result", what, &start);
    if (is_arrow) add_arrow(INK_MOTION, start, expected, "expected");
    else draw_point(INK_MOTION, start = judge_keep_in_view(expected), "expected");
    vec2 reach = is_arrow ? got : vec2_sub(got, expected), unit;
    double limit = 3 * (is_arrow && !vec2_is_zero(expected) ? vec2_length(expected)
                                                            : fmax(size_of_places(), 1));
    if (!vec2_is_finite(reach)) return "yours is not a finite vector";
    bool is_far = vec2_length(reach) > limit && vec2_try_normalize(reach, &unit);
    if (is_far) reach = vec2_scale(unit, limit / 2);
    if (is_arrow) add_arrow(INK_FAULT, start, reach, is_far ? "yours, but far longer" : "yours");
    else if (is_far)
        draw_arrow(INK_FAULT | DASHED, start, judge_keep_in_view(vec2_add(start, reach)),
                   "yours, far beyond");
    else draw_point(INK_FAULT, judge_keep_in_view(got), "yours");
    return "";
}

// Two numbers, as lengths from zero.
static void add_bars(double got, double expected) {
    double unit = 200 / fmax(fmax(fabs(got), fabs(expected)), 1e-300);
    draw_segment(INK_GUIDE | THIN, judge_keep_in_view(vec2_of(0, -15)),
                 judge_keep_in_view(vec2_of(0, 45)), "0");
    add_arrow(INK_MOTION, vec2_of(0, 0), vec2_of(expected * unit, 0), "expected");
    add_arrow(INK_FAULT, vec2_of(0, 30), vec2_of(got * unit, 0), "yours");
}

const char *judge_end_picture(const judge_input *inputs, const char *what, value got,
                              value expected) {
    for (; inputs->name; inputs++) {
        if (inputs->type.draw) inputs->type.draw(inputs->bytes, inputs->name);
        if (are_joined(inputs))
            draw_segment(INK_PLAIN | THIN, *(const vec2 *)inputs[0].bytes,
                         *(const vec2 *)inputs[1].bytes, "");
    }
    const char *remark = format("expected %s, yours %s", judge_show(expected), judge_show(got));
    bool has_points = false;
    if (got.kind == VALUE_VECTOR) {
        int before = arrows.count;
        remark = add_result(what, vec2_of(got.x, got.y), vec2_of(expected.x, expected.y));
        has_points = arrows.count == before;
    } else if (!has_places && isfinite(got.x) && isfinite(expected.x)) {
        add_bars(got.x, expected.x);
    }

    // A frame's motion is too short to see, unless it must line up with the points.
    double longest = 0;
    for (int i = 0; i < arrows.count; i++)
        longest = fmax(longest, vec2_length(arrows.items[i].reach));
    double wanted = size_of_places() / 3, stretch = 1;
    while (!has_points && longest > 0 && longest * stretch * 3 < wanted) stretch *= 5;
    if (stretch > 1) remark = format("%s%sarrows × %g", remark, *remark ? "; " : "", stretch);
    for (const arrow *a = arrows.items; a < arrows.items + arrows.count; a++) {
        vec2 tip = judge_keep_in_view(vec2_add(a->start, vec2_scale(a->reach, stretch)));
        if (vec2_is_zero(a->reach)) draw_point(a->ink, tip, format("%s: zero", a->name));
        else draw_arrow(a->ink | (a->ink == INK_FAULT ? DASHED : 0), a->start, tip, a->name);
    }
    double line = fmax(fmax(high.x - low.x, 1.5 * (high.y - low.y)), 1e-9) / 11;
    draw_text(INK_PLAIN, vec2_of((low.x + high.x) / 2, low.y - line), what);
    if (*remark) draw_text(INK_PLAIN, vec2_of((low.x + high.x) / 2, high.y + line), remark);
    rows = "";
    scene_end();
    return rows;
}
