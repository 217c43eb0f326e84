// This file does its own vector arithmetic, so that a bug in the book's library cannot distort a
// figure.
#include "scene.h"

#include "labels.h"

#include <string.h>

enum { MOST_SHAPES = 4096, LABEL_BYTES = 65536, ARC_STEPS = 96 };
static const vec2 usual_picture = {560, 380}, tall_picture = {400, 680};
static const double margin = 34, head_length = 12, dot_radius = 3.6, square_side = 10;
static const double band_padding = 8, line_height = 21, title_letter = 10.5, remark_letter = 9.2;

// Labels are placed in this order, so that a point's name gets the first choice.
typedef enum { TEXT, POINT, ARC, ARROW, SEGMENT, LINE, HATCHING, BALL, SQUARE } shape_kind;

typedef struct {
    shape_kind kind;
    int style;
    vec2 p, q, r;  // for an arc: the centre, (radius, 0) and (angle, sweep)
    const char *label;
    const char *caption;  // of its step, or null
} shape;

static shape shapes[MOST_SHAPES];
static int shape_count;
static char labels[LABEL_BYTES];
static size_t labels_used;
static const char *scene_name;
static const char *heading_title, *heading_remark;
static const char *step_caption;
static bool view_is_fixed;
static vec2 largest_picture;
static vec2 low, high;
static double pixel;  // in the scene's units
static const vec2 none;

static vec2 along(vec2 p, vec2 v, double t) { return (vec2){p.x + v.x * t, p.y + v.y * t}; }

static vec2 unit(vec2 v) {
    double length = hypot(v.x, v.y);
    return length > 0 ? (vec2){v.x / length, v.y / length} : none;
}

static vec2 on_arc(const shape *arc, double t) {
    double angle = arc->r.x + t * arc->r.y;
    return along(arc->p, (vec2){cos(angle), sin(angle)}, arc->q.x);
}

static vec2 to_picture(vec2 p) { return (vec2){(p.x - low.x) / pixel, (p.y - low.y) / pixel}; }

static void refuse(void) { canvas_refuse(scene_name, "4096 shapes and 64 KiB of labels"); }

static const char *keep(const char *text) {
    size_t size = strlen(text) + 1;
    if (size > LABEL_BYTES - labels_used) refuse();
    labels_used += size;
    return memcpy(labels + labels_used - size, text, size);
}

static void add(shape_kind kind, int style, vec2 p, vec2 q, vec2 r, const char *label) {
    if (!(fabs(p.x) + fabs(p.y) + fabs(q.x) + fabs(q.y) + fabs(r.x) + fabs(r.y) < 1e100)) return;
    if (shape_count == MOST_SHAPES) refuse();
    shapes[shape_count++] = (shape){kind, style, p, q, r, keep(label), step_caption};
}

void draw_point(int style, vec2 at, const char *label) { add(POINT, style, at, at, none, label); }
void draw_text(int style, vec2 centre, const char *text) {
    add(TEXT, style, centre, centre, none, text);
}
void draw_right_angle(vec2 corner, vec2 u, vec2 v) {
    add(SQUARE, INK_GUIDE | THIN, corner, u, v, "");
}

void draw_segment(int style, vec2 from, vec2 to, const char *label) {
    add(SEGMENT, style, from, to, none, label);
}

void draw_arrow(int style, vec2 from, vec2 to, const char *label) {
    add(ARROW, style, from, to, none, label);
}

void draw_line(int style, vec2 through, vec2 direction, const char *label) {
    add(LINE, style, through, direction, none, label);
}

void draw_hatching(vec2 through, vec2 direction, vec2 towards_solid) {
    add(HATCHING, INK_GUIDE | THIN, through, direction, towards_solid, "");
}

void draw_arc(int style, vec2 centre, double radius, double angle, double sweep,
              const char *label) {
    add(ARC, style, centre, (vec2){radius, 0}, (vec2){angle, sweep}, label);
}

void draw_circle(int style, vec2 centre, double radius) {
    draw_arc(style, centre, radius, 0, VEC2_TURN, "");
}

void draw_ball(int style, vec2 centre, double radius) {
    add(BALL, style, centre, (vec2){radius, 0}, none, "");
    draw_circle(style | THIN, centre, radius);
}

void scene_begin(const char *name) {
    scene_name = name;
    step_caption = NULL;
    shape_count = 0;
    labels_used = 0;
    heading_title = heading_remark = "";
    view_is_fixed = false;
    largest_picture = usual_picture;
}

void scene_step(const char *caption) { step_caption = caption; }

void scene_view(vec2 top_left, vec2 bottom_right) {
    low = top_left;
    high = bottom_right;
    view_is_fixed = true;
}

void scene_tall_view(vec2 top_left, vec2 bottom_right) {
    scene_view(top_left, bottom_right);
    largest_picture = tall_picture;
}

void scene_heading(const char *title, const char *remark) {
    heading_title = keep(title);
    heading_remark = keep(remark);
}

// Takes one line off the front of *rest, for letters of this width. The result is valid until the
// next call.
static const char *next_line(const char **rest, double letter_width) {
    static char line[256];
    const char *start = *rest, *end = start, *space = NULL;
    int room = (int)((largest_picture.x - 3 * band_padding) / letter_width);
    for (; *end && *end != '\n' && end < start + sizeof line - 1; end++) {
        if (*end == ' ') space = end;
        if ((*end & 0xC0) == 0x80 || room-- > 0) continue;
        if (space) end = space;
        break;
    }
    memcpy(line, start, (size_t)(end - start));
    line[end - start] = '\0';
    *rest = end + (*end == ' ' || *end == '\n');
    return line;
}

// In the picture's pixels.
static double band_height(void) {
    int lines = 0;
    for (const char *rest = heading_title; *rest; lines++) next_line(&rest, title_letter);
    for (const char *rest = heading_remark; *rest; lines++) next_line(&rest, remark_letter);
    return lines ? lines * line_height + 2 * band_padding : 0;
}

static void ink_heading(vec2 corner) {
    canvas_put("band", INK_GUIDE, corner, (vec2){high.x, low.y}, "");
    vec2 at = along(corner, (vec2){1.5 * band_padding, band_padding + line_height / 2}, pixel);
    for (const char *rest = heading_title; *rest; at.y += line_height * pixel)
        canvas_put("title", INK_PLAIN, at, none, next_line(&rest, title_letter));
    for (const char *rest = heading_remark; *rest; at.y += line_height * pixel)
        canvas_put("remark", INK_PLAIN, at, none, next_line(&rest, remark_letter));
}

static void take_in(vec2 p) {
    low = (vec2){fmin(low.x, p.x), fmin(low.y, p.y)};
    high = (vec2){fmax(high.x, p.x), fmax(high.y, p.y)};
}

// Sets `low` and `high` to the corners of the area below the heading's band. A fixed view includes
// the band, because the page holds a figure still by passing its last view back as a fixed one.
static void choose_view(double band) {
    double band_in_view = view_is_fixed ? band : 0;
    double border = view_is_fixed ? 0 : margin;
    if (!view_is_fixed) {
        low = high = shape_count ? shapes[0].p : none;
        for (const shape *s = shapes; s < shapes + shape_count; s++) {
            for (int i = 0; s->kind == ARC && i <= ARC_STEPS; i++)
                take_in(on_arc(s, 1.0 * i / ARC_STEPS));
            if (s->kind != ARC) take_in(s->p);
            if (s->kind == SEGMENT || s->kind == ARROW) take_in(s->q);
        }
    }
    pixel = fmax((high.x - low.x) / (largest_picture.x - 2 * border),
                 (high.y - low.y) / (largest_picture.y + band_in_view - 2 * border));
    if (!(pixel > 0)) pixel = 1;
    // A narrow scene is widened, so that every picture scales alike on a page.
    vec2 padding = {(largest_picture.x * pixel - (high.x - low.x)) / 2, border * pixel};
    low = along(low, padding, -1);
    high = along(high, padding, 1);
    if (band_in_view > 0) low.y += band_in_view * pixel;
}

static void stroke(int style, int count, const vec2 *vertices) {
    const char *kind = style & DASHED ? "dash" : style & THIN ? "thin" : "bold";
    for (int i = 0; i < count; i++) {
        canvas_put(kind, style % THIN, vertices[i], none, "");
        if (i) labels_avoid(to_picture(vertices[i - 1]), to_picture(vertices[i]));
    }
    canvas_put("lift", 0, none, none, "");
}

// The part of an endless line that is in view. False if there is none.
static bool clip_line(const shape *s, vec2 ends[2]) {
    vec2 u = unit(s->q);
    double x0 = (low.x - s->p.x) / u.x, x1 = (high.x - s->p.x) / u.x;
    double y0 = (low.y - s->p.y) / u.y, y1 = (high.y - s->p.y) / u.y;
    double enter = fmax(fmin(x0, x1), fmin(y0, y1));
    double leave = fmin(fmax(x0, x1), fmax(y0, y1));
    ends[0] = along(s->p, u, enter);
    ends[1] = along(s->p, u, leave);
    return enter < leave && isfinite(leave - enter);
}

// The strokes keep their places along the line, so that sliding ground is seen to slide.
static void ink_hatching(const shape *s, const vec2 ends[2]) {
    vec2 u = unit(s->q);
    double step = 14 * pixel;
    double offset = fmod((ends[0].x - s->p.x) * u.x + (ends[0].y - s->p.y) * u.y, step);
    double length = hypot(ends[1].x - ends[0].x, ends[1].y - ends[0].y);
    for (int i = 0; i < 100 && i * step - offset < length; i++) {
        vec2 top = along(ends[0], u, i * step - offset);
        stroke(s->style, 2, (vec2[]){top, along(top, along(unit(s->r), u, 0.7), 8 * pixel)});
    }
}

static void ink_arrow(const shape *s) {
    vec2 u = unit(along(s->q, s->p, -1));
    double length = hypot(s->q.x - s->p.x, s->q.y - s->p.y);
    if (length < pixel) return;
    vec2 neck = along(s->q, u, -fmin(head_length * pixel, length));
    vec2 side = {-u.y, u.x};
    stroke(s->style, 2, (vec2[]){s->p, along(neck, u, pixel)});
    canvas_put("head", s->style % THIN, neck, s->q, "");
    labels_avoid(to_picture(along(neck, side, 4 * pixel)), to_picture(s->q));
    labels_avoid(to_picture(along(neck, side, -4 * pixel)), to_picture(s->q));
}

static void name_step(const shape *s) {
    if (step_caption) canvas_put("step", 0, none, none, s->caption ? s->caption : "");
}

static void ink_shape(const shape *s) {
    name_step(s);
    vec2 v[ARC_STEPS + 1];
    vec2 centre = to_picture(s->p);
    switch (s->kind) {
        case TEXT: labels_fix(s->label, centre); break;
        case SEGMENT: stroke(s->style, 2, (vec2[]){s->p, s->q}); break;
        case ARROW: ink_arrow(s); break;
        case BALL: canvas_put("tint", s->style % THIN, s->p, s->q, ""); break;
        case POINT:
            canvas_put("dot", s->style % THIN, s->p,
                       (vec2){dot_radius * pixel * (s->style & THIN ? 0.6 : 1), 0}, "");
            labels_avoid((vec2){centre.x - dot_radius, centre.y},
                         (vec2){centre.x + dot_radius, centre.y});
            break;
        case ARC:
            for (int i = 0; i <= ARC_STEPS; i++) v[i] = on_arc(s, 1.0 * i / ARC_STEPS);
            stroke(s->style, ARC_STEPS + 1, v);
            break;
        case LINE:
            if (clip_line(s, v)) stroke(s->style, 2, v);
            break;
        case HATCHING:
            if (clip_line(s, v)) ink_hatching(s, v);
            break;
        case SQUARE:
            v[0] = along(s->p, unit(s->q), square_side * pixel);
            v[1] = along(v[0], unit(s->r), square_side * pixel);
            v[2] = along(s->p, unit(s->r), square_side * pixel);
            stroke(s->style, 3, v);
            break;
    }
}

static void ink_label(const shape *s) {
    name_step(s);
    vec2 ends[2] = {s->p, s->q};
    if (s->kind == LINE) {
        if (!clip_line(s, ends)) return;
        ends[0] = along(ends[0], along(ends[1], ends[0], -1), 0.6);  // near the end it runs towards
    }
    if (s->kind == ARC) {
        ends[0] = on_arc(s, 0.3);
        ends[1] = on_arc(s, 0.7);
        vec2 bulge = along(along(on_arc(s, 0.5), ends[0], -0.5), ends[1], -0.5);
        for (int i = 0; i < 2; i++) ends[i] = along(ends[i], bulge, 1);
    }
    vec2 at =
        s->kind == TEXT
            ? s->p
            : along(low, labels_place(s->label, to_picture(ends[0]), to_picture(ends[1])), pixel);
    canvas_put("text", s->style % THIN, at, none, s->label);
}

void scene_end(void) {
    double band = band_height();
    choose_view(band);
    vec2 corner = {low.x, low.y - band * pixel};
    canvas_put("view", 0, corner, high, scene_name);
    canvas_put("unit", 0, (vec2){pixel, 0}, none, "");
    if (band > 0) ink_heading(corner);
    labels_begin(to_picture(high));
    for (const shape *s = shapes; s < shapes + shape_count; s++) ink_shape(s);
    for (shape_kind kind = TEXT; kind <= LINE; kind++)
        for (const shape *s = shapes; s < shapes + shape_count; s++)
            if (s->kind == kind && *s->label) ink_label(s);
}
