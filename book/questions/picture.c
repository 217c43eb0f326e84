// A question's figure, and the picture of a reader's answer beside the true one.
#include "ask.h"
#include "runner.h"

static const char *rows;
static const posed *paper;  // whose dots are to be drawn, or NULL

// The dots go straight to the canvas, under all else, so that labels do not try to avoid them.
static void put_dots(double pixel) {
    for (int x = (int)ceil(paper->top_left.x); x <= paper->bottom_right.x; x++)
        for (int y = (int)ceil(paper->top_left.y); y <= paper->bottom_right.y; y++)
            canvas_put("dot", INK_GUIDE, (vec2){x, y}, (vec2){1.2 * pixel, 0}, "");
}

void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    rows = format("%s%s\n", rows, canvas_row(kind, ink, p, q, text));
    if (paper && same(kind, "unit")) put_dots(p.x);
}

void canvas_refuse(const char *scene, const char *limit) {
    fail(scene, 0, "past the limit of %s", limit);
}

static const char *end_scene(const posed *on_paper) {
    rows = "";
    paper = on_paper;
    scene_end();
    return rows;
}

// Begins the scene again with the question's figure, and numbers the paper's top and left edges.
static void begin_on_paper(const posed *question) {
    pose(question->exercise, question->seed);
    vec2 low = question->top_left, high = question->bottom_right;
    double size = fmax(high.x - low.x, 1.5 * (high.y - low.y)), edge = size / 20;
    int step = size > 24 ? 5 : 2;
    for (int x = step * (int)ceil(low.x / step); x <= high.x; x += step)
        draw_text(INK_GUIDE, (vec2){x, low.y - edge}, SHOWN(x));
    for (int y = step * (int)ceil(low.y / step); y <= high.y; y += step)
        draw_text(INK_GUIDE, (vec2){low.x - edge, y}, SHOWN(y));
    scene_view((vec2){low.x - 2 * edge, low.y - 2 * edge}, (vec2){high.x + edge, high.y + edge});
}

const char *figure_of(const posed *question) {
    if (!question->has_paper) return "";
    begin_on_paper(question);
    return end_scene(question);
}

static bool is_on_paper(const posed *question, vec2 p) {
    return p.x >= question->top_left.x && p.y >= question->top_left.y &&
           p.x <= question->bottom_right.x && p.y <= question->bottom_right.y;
}

static void draw_reach(int style, vec2 start, vec2 reach, const char *label) {
    if (vec2_is_zero(reach)) draw_point(style & ~DASHED, start, label);
    else draw_arrow(style, start, vec2_add(start, reach), label);
}

// A very distant answer would shrink the true one to a dot, so only its direction is drawn.
static void draw_yours(vec2 start, vec2 reach, double room, const char *label) {
    double length = hypot(reach.x, reach.y);
    if (length <= room) draw_reach(INK_FAULT | DASHED, start, reach, label);
    else draw_reach(INK_FAULT | DASHED, start, vec2_scale(reach, room / length), "towards yours");
}

static void draw_on_paper(const posed *question, const part *asked, vec2 truth, vec2 given) {
    begin_on_paper(question);
    if (asked->kind == PART_POINT) {
        draw_point(INK_MOTION, truth, "true");
        if (is_on_paper(question, given)) draw_point(INK_FAULT, given, "yours");
        else draw_yours(truth, vec2_sub(given, truth), 1.5, "yours");
    } else {
        draw_reach(INK_MOTION, asked->start, truth, "true");
        bool fits = is_on_paper(question, vec2_add(asked->start, given));
        draw_yours(asked->start, given, fits ? INFINITY : 2, "yours");
    }
}

static void draw_vectors(vec2 truth, vec2 given, const char *labels[2]) {
    vec2 origin = {0, 0};
    double room = vec2_is_zero(truth) ? 1e9 : 4 * vec2_length(truth);
    draw_line(INK_GUIDE | THIN, origin, (vec2){1, 0}, "x");
    draw_line(INK_GUIDE | THIN, origin, (vec2){0, 1}, "y");
    draw_reach(INK_MOTION, origin, truth, labels[0]);
    draw_yours(origin, given, room, labels[1]);
}

static void draw_bars(double truth, double given, const char *labels[2]) {
    double unit = 10 / fmax(fabs(truth), fabs(given));
    draw_segment(INK_GUIDE | THIN, (vec2){0, -0.7}, (vec2){0, 1.9}, "0");
    draw_reach(INK_MOTION, (vec2){0, 0}, (vec2){truth * unit, 0}, labels[0]);
    draw_reach(INK_FAULT | DASHED, (vec2){0, 1.2}, (vec2){given * unit, 0}, labels[1]);
}

const char *picture_of(const posed *question, int part_index, value given) {
    const part *asked = &question->parts.items[part_index];
    if (asked->kind == PART_CHOICE) return "";
    vec2 truth = {asked->truth.x, asked->truth.y}, yours = {given.x, given.y};
    if (question->has_paper && (asked->kind == PART_POINT || asked->has_start)) {
        draw_on_paper(question, asked, truth, yours);
        return end_scene(question);
    }
    const char *labels[] = {format("true: %s", truth_text(asked)),
                            format("yours: %s", question_show(given))};
    scene_begin(question->exercise->name);
    if (given.kind == VALUE_VECTOR) draw_vectors(truth, yours, labels);
    else draw_bars(truth.x, yours.x, labels);
    return end_scene(NULL);
}
