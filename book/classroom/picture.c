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
static double own_size;  // 0 unless the trial draws its own picture
static const char *remarks, *rows;

void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    rows = format("%s%s\n", rows, canvas_row(kind, ink, p, q, text));
}

void canvas_refuse(const char *scene, const char *limit) {
    fail(scene, 0, "past the limit of %s", limit);
}

void judge_begin_picture(void) {
    starts.count = 0;
    own_size = 0;
    remarks = "";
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

// Whether a vector of this name is drawn as an arrow, and if so where the arrow starts.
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

// Adds a vector result, and gives any remark that it needs. A very distant result would shrink the
// rest of the picture, so only its direction is drawn.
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

void checker_own_picture(double size) { own_size = size > 0 ? size : 1; }

void checker_remark(const char *text) {
    if (*text) remarks = format("%s%s\n", remarks, text);
}

double checker_magnify(const char *what, double longest, double room) {
    double most = room / longest;
    if (!isfinite(most) || most <= 0) return 1;
    double power = pow(10, floor(log10(most))), digit = floor(most / power);
    double factor = power * fmax(digit, 1);
    if (factor != 1) checker_remark(format("%s × %g", what, factor));
    return factor;
}

void checker_draw_arrow(int style, vec2 start, vec2 reach, const char *name) {
    if (!vec2_is_finite(reach)) return;
    double length = hypot(reach.x, reach.y);
    if (length < own_size / 60) {
        draw_point(style, start, format("%s: %s", name, length > 0 ? "tiny" : "zero"));
    } else if (own_size > 0 && length > 2 * own_size) {
        draw_arrow(style, start, vec2_add(start, vec2_scale(reach, own_size / length)),
                   format("%s, but far longer", name));
    } else {
        draw_arrow(style, start, vec2_add(start, reach), name);
    }
}

void checker_draw_points(vec2 got, vec2 expected) {
    draw_point(INK_MOTION, expected, "expected");
    vec2 way;
    if (vec2_distance(got, expected) <= 2 * own_size) draw_point(INK_FAULT, got, "yours");
    else if (vec2_try_normalize(vec2_sub(got, expected), &way))
        draw_arrow(INK_FAULT | DASHED, expected, vec2_add(expected, vec2_scale(way, own_size / 2)),
                   "yours, far beyond");
}

void checker_draw_arrows(vec2 start, vec2 got, vec2 expected, double factor) {
    checker_draw_arrow(INK_MOTION, start, vec2_scale(expected, factor), "expected");
    checker_draw_arrow(INK_FAULT | DASHED, start, vec2_scale(got, factor), "yours");
}

void checker_draw_lengths(vec2 start, vec2 way, double got, double expected) {
    vec2 beside = vec2_add(start, vec2_scale(vec2_of(-way.y, way.x), own_size / 16));
    draw_segment(INK_GUIDE | THIN, start, beside, "");
    checker_draw_arrow(INK_MOTION, start, vec2_scale(way, expected), "expected");
    checker_draw_arrow(INK_FAULT | DASHED, beside, vec2_scale(way, got), "yours");
}

static vec2 on_circle(vec2 centre, double radius, double angle) {
    return vec2_add(centre, vec2_of(radius * cos(angle), radius * sin(angle)));
}

void checker_draw_turn(int style, vec2 centre, double radius, double from, double turn,
                       const char *name) {
    if (!isfinite(turn)) return;
    if (fabs(turn) > VEC2_TURN) {
        turn = copysign(0.97 * VEC2_TURN, turn);
        name = format("%s: over a turn", name);
    }
    double neck = from + turn - copysign(fmin(fabs(turn), own_size / 20 / radius), turn);
    vec2 tip = on_circle(centre, radius, from + turn);
    if (fabs(turn) * radius < own_size / 60) {
        draw_point(style, tip, format("%s: %s", name, turn != 0 ? "tiny" : "zero"));
        return;
    }
    draw_arc(style, centre, radius, from, neck - from, name);
    draw_arrow(style, on_circle(centre, radius, neck), tip, "");
}

void checker_draw_turns(vec2 centre, double radius, double from, double got, double expected) {
    checker_draw_turn(INK_MOTION, centre, 0.7 * radius, from, expected, "expected");
    checker_draw_turn(INK_FAULT | DASHED, centre, radius, from, got, "yours");
    for (int i = 0; i < 2; i++) {
        double turn = i ? got : expected;
        vec2 end = on_circle(centre, 1.1 * radius, from + turn);
        if (fabs(turn) <= VEC2_TURN)
            draw_segment((i ? INK_FAULT : INK_MOTION) | DASHED, centre, end, "");
    }
}

void checker_draw_bars(vec2 start, double width, double got, double expected) {
    double unit = width / fmax(fmax(fabs(got), fabs(expected)), 1e-300);
    vec2 step = {0, width / 14}, below = vec2_add(start, step);
    draw_segment(INK_GUIDE | THIN, vec2_sub(start, step), vec2_add(below, step), "0");
    checker_draw_arrow(INK_MOTION, start, vec2_of(expected * unit, 0), "expected");
    checker_draw_arrow(INK_FAULT | DASHED, below, vec2_of(got * unit, 0), "yours");
}

static void draw_from_types(const judge_input *inputs, const char *what, value got,
                            value expected) {
    for (; inputs->name; inputs++) {
        if (inputs->type.draw) inputs->type.draw(inputs->bytes, inputs->name);
        if (are_joined(inputs))
            draw_segment(INK_PLAIN | THIN, *(const vec2 *)inputs[0].bytes,
                         *(const vec2 *)inputs[1].bytes, "");
    }
    bool has_points = false;
    if (got.kind == VALUE_VECTOR) {
        int before = arrows.count;
        checker_remark(add_result(what, vec2_of(got.x, got.y), vec2_of(expected.x, expected.y)));
        has_points = arrows.count == before;
    } else if (!has_places && isfinite(got.x) && isfinite(expected.x)) {
        checker_draw_bars(vec2_of(0, 0), 200, got.x, expected.x);
    }

    // One frame's motion is too short to see, so arrows are magnified, unless they must line up
    // with points.
    double longest = 0;
    for (int i = 0; i < arrows.count; i++)
        longest = fmax(longest, vec2_length(arrows.items[i].reach));
    double wanted = size_of_places() / 3, stretch = 1;
    while (!has_points && longest > 0 && longest * stretch * 3 < wanted) stretch *= 5;
    if (stretch > 1) checker_remark(format("arrows × %g", stretch));
    for (const arrow *a = arrows.items; a < arrows.items + arrows.count; a++) {
        vec2 tip = vec2_add(a->start, vec2_scale(a->reach, stretch));
        if (vec2_is_zero(a->reach)) draw_point(a->ink, tip, format("%s: zero", a->name));
        else draw_arrow(a->ink | (a->ink == INK_FAULT ? DASHED : 0), a->start, tip, a->name);
    }
}

// The verdict has all the digits. A picture has room for few.
static const char *briefly(value v) {
    if (v.kind == VALUE_VECTOR) return format("(%.4g, %.4g)", v.x + 0.0, v.y + 0.0);
    return v.kind == VALUE_NUMBER ? format("%.4g", v.x + 0.0) : judge_show(v);
}

static const char *given_numbers(const judge_input *inputs) {
    const char *text = "";
    for (; inputs->name; inputs++)
        if (inputs->type.show == judge_show_double)
            text = format("%s%s%s = %s", text, *text ? ", " : "", inputs->name,
                          briefly(VALUE(*(const double *)inputs->bytes)));
    return *text ? format("%s\n", text) : "";
}

static const char *both_results(value got, value expected) {
    const char *(*show)(value) = same(briefly(got), briefly(expected)) ? judge_show : briefly;
    return format("expected %s, yours %s\n", show(expected), show(got));
}

const char *judge_end_picture(const judge_input *inputs, const char *what, value got,
                              value expected) {
    bool is_own = own_size > 0;
    if (!is_own) draw_from_types(inputs, what, got, expected);
    const char *results = is_own || got.kind != VALUE_VECTOR ? both_results(got, expected) : "";
    scene_heading(what, format("%s%s%s", results, given_numbers(inputs), remarks));
    rows = "";
    scene_end();
    return rows;
}
