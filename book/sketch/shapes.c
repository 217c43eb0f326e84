// The paint functions of sketch.h, reduced to the few kinds of shape that each stage can draw. This
// file calls nothing in the book's library, which a reader may have tweaked.
#include "stage.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_SHAPES = 20000, MOST_CORNERS = 1000 };
static const double FARTHEST = 1e6;  // cairo wraps round at eight times this

static unsigned byte_of(double x) { return x > 0.0 ? (unsigned)(fmin(x, 255.0) + 0.5) : 0; }

unsigned colour_of(double red, double green, double blue) {
    return byte_of(red) << 16 | byte_of(green) << 8 | byte_of(blue);
}

unsigned colour_faded(unsigned colour, double opacity) {
    return (255 - byte_of(255.0 * opacity)) << 24 | (colour & 0xFFFFFF);
}

// A shape at NaN would vanish silently, so the first such shape is reported.
static bool is_within_reach(const char *function, double x) {
    static bool has_told;
    if (!isfinite(x) && !has_told) {
        printf("In frame %d, %s got %s, and painted nothing. Was something divided by zero?\n",
               sketch_now.frame, function, isnan(x) ? "NaN (not a number)" : "infinity");
        has_told = true;
    }
    return fabs(x) <= FARTHEST;
}

static void put(const char *function, sketch_shape shape) {
    if (++sketch_now.shapes > MOST_SHAPES)
        sketch_stage_refuse("painted over 20000 shapes in one frame; does a loop never end?");
    bool is_seen = is_within_reach(function, shape.size) && is_within_reach(function, shape.width);
    for (const vec2 *p = shape.points; is_seen && p < shape.points + shape.count; p++)
        is_seen = is_within_reach(function, p->x) && is_within_reach(function, p->y);
    if (is_seen && sketch_now.is_shown && shape.size > 0.0 && shape.width > 0.0)
        sketch_stage_paint(&shape);
}

void paint_disc(vec2 centre, double radius, unsigned colour) {
    put(__func__, (sketch_shape){SHAPE_DISC, colour, radius, 1.0, &centre, 1, ""});
}

void paint_ring(vec2 centre, double radius, double width, unsigned colour) {
    put(__func__, (sketch_shape){SHAPE_RING, colour, radius, width, &centre, 1, ""});
}

// A canvas paints nothing for a line with no length.
static void put_line(const char *function, vec2 from, vec2 to, double width, unsigned colour) {
    const vec2 ends[] = {from, to};
    sketch_kind kind = from.x == to.x && from.y == to.y ? SHAPE_DISC : SHAPE_LINE;
    put(function, (sketch_shape){kind, colour, width / 2.0, width, ends, 2, ""});
}

void paint_line(vec2 from, vec2 to, double width, unsigned colour) {
    put_line(__func__, from, to, width, colour);
}

void paint_arrow(vec2 from, vec2 to, double width, unsigned colour) {
    vec2 back = {from.x - to.x, from.y - to.y};
    double length = sqrt(back.x * back.x + back.y * back.y);
    if (length == 0.0 || width <= 0.0) return;
    double share = fmin((6.0 + 3.0 * width) / length, 1.0);  // of the arrow that is its head
    vec2 neck = {to.x + back.x * share, to.y + back.y * share};
    vec2 wing = {-0.4 * back.y * share, 0.4 * back.x * share};
    const vec2 head[] = {
        to, {neck.x + wing.x, neck.y + wing.y}, {neck.x - wing.x, neck.y - wing.y}};
    put_line(__func__, from, neck, width, colour);
    put(__func__, (sketch_shape){SHAPE_POLYGON, colour, 1.0, 1.0, head, 3, ""});
}

void paint_polygon(const vec2 *corners, int count, unsigned colour) {
    if (count > MOST_CORNERS) sketch_stage_refuse("painted a polygon of over 1000 corners");
    if (count > 2)
        put(__func__, (sketch_shape){SHAPE_POLYGON, colour, 1.0, 1.0, corners, count, ""});
}

void paint_box(vec2 top_left, vec2 size, unsigned colour) {
    vec2 end = {top_left.x + size.x, top_left.y + size.y};
    const vec2 corners[] = {top_left, {end.x, top_left.y}, end, {top_left.x, end.y}};
    put(__func__, (sketch_shape){SHAPE_POLYGON, colour, 1.0, 1.0, corners, 4, ""});
}

void paint_background(unsigned colour) {
    paint_box((vec2){0.0, 0.0}, (vec2){sketch_now.width, sketch_now.height}, colour);
}

static void put_text(sketch_kind kind, vec2 baseline, double size, unsigned colour,
                     const char *format, va_list values) {
    char text[SKETCH_MOST_TEXT];
    vsnprintf(text, sizeof text, format, values);
    for (char *at = text; *at; at++)
        if (*at == '\n' || *at == '\t') *at = ' ';
    put("paint_text", (sketch_shape){kind, colour, size, 1.0, &baseline, 1, text});
}

void paint_text(vec2 top_left, double size, unsigned colour, const char *format, ...) {
    va_list values;
    va_start(values, format);
    put_text(SHAPE_TEXT, (vec2){top_left.x, top_left.y + 0.8 * size}, size, colour, format, values);
    va_end(values);
}

void paint_text_centred(vec2 at, double size, unsigned colour, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vec2 baseline = {at.x, at.y + 0.35 * size};
    put_text(SHAPE_CENTRED_TEXT, baseline, size, colour, format, values);
    va_end(values);
}
