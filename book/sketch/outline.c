#include "outline.h"

// `start` is a unit vector from the centre.
static void add_arc(sketch_outline *corners, vec2 centre, double radius, vec2 start, double turns,
                    double scale) {
    int steps = (int)ceil(fabs(turns) * fmin(12.0 + 2.0 * radius * scale, 64.0));
    for (int i = 0; i <= steps; i++) {
        double c = cos(VEC2_TURN * turns * i / steps), s = sin(VEC2_TURN * turns * i / steps);
        PUSH(*corners, (vec2){centre.x + radius * (c * start.x - s * start.y),
                              centre.y + radius * (s * start.x + c * start.y)});
    }
}

static sketch_outline whole_outline(const sketch_shape *shape, double scale) {
    const vec2 *p = shape->points, east = {1.0, 0.0};
    double half = shape->width / 2.0;
    sketch_outline corners = {0};
    if (shape->kind == SHAPE_DISC) {
        add_arc(&corners, *p, shape->size, east, 1.0, scale);
    } else if (shape->kind == SHAPE_RING) {
        add_arc(&corners, *p, shape->size + half, east, 1.0, scale);
        add_arc(&corners, *p, fmax(shape->size - half, 0.0), east, -1.0, scale);
    } else if (shape->kind == SHAPE_LINE) {
        double length = hypot(p[1].x - p[0].x, p[1].y - p[0].y);
        vec2 side = {(p[0].y - p[1].y) / length, (p[1].x - p[0].x) / length};
        add_arc(&corners, p[0], half, side, 0.5, scale);
        add_arc(&corners, p[1], half, (vec2){-side.x, -side.y}, 0.5, scale);
    } else {
        for (int i = 0; i < shape->count; i++) PUSH(corners, p[i]);
    }
    return corners;
}

// Keeps the part of the polygon whose component along `out` is at most `edge`. Left to clip by
// itself, gnuplot can fill the whole picture.
static sketch_outline cut(sketch_outline corners, vec2 out, double edge) {
    sketch_outline kept = {0};
    for (int i = 0; i < corners.count; i++) {
        vec2 a = corners.items[i], b = corners.items[(i + 1) % corners.count];
        double past_a = a.x * out.x + a.y * out.y - edge, past_b = b.x * out.x + b.y * out.y - edge;
        if (past_a <= 0.0) PUSH(kept, a);
        if ((past_a <= 0.0) == (past_b <= 0.0)) continue;
        double share = past_a / (past_a - past_b);
        PUSH(kept, (vec2){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)});
    }
    return kept;
}

sketch_outline sketch_outline_of(const sketch_shape *shape, double scale) {
    sketch_outline corners = whole_outline(shape, scale);
    corners = cut(cut(corners, (vec2){-1.0, 0.0}, 0.0), (vec2){1.0, 0.0}, sketch_now.width);
    return cut(cut(corners, (vec2){0.0, -1.0}, 0.0), (vec2){0.0, 1.0}, sketch_now.height);
}
