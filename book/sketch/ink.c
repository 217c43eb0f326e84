// Draws a sketch's shapes with cairo, as ../live/canvas.js does on a canvas.
#include "window.h"

static cairo_t *pen;

static double part_of(unsigned colour, int shift) { return (colour >> shift & 0xFF) / 255.0; }

// Text gets a cairo context of its own, since invalid UTF-8 leaves a context unusable.
static void write_text(const sketch_shape *shape) {
    cairo_t *writer = cairo_create(cairo_get_target(pen));
    cairo_matrix_t scaling;
    cairo_get_matrix(pen, &scaling);
    cairo_set_matrix(writer, &scaling);
    cairo_set_source(writer, cairo_get_source(pen));
    cairo_select_font_face(writer, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(writer, shape->size);
    cairo_text_extents_t extents = {0};
    if (shape->kind == SHAPE_CENTRED_TEXT) cairo_text_extents(writer, shape->text, &extents);
    cairo_move_to(writer, shape->points->x - extents.x_advance / 2.0, shape->points->y);
    cairo_show_text(writer, shape->text);
    cairo_destroy(writer);
}

void sketch_stage_paint(const sketch_shape *shape) {
    unsigned colour = shape->colour;
    cairo_set_source_rgba(pen, part_of(colour, 16), part_of(colour, 8), part_of(colour, 0),
                          1.0 - part_of(colour, 24));
    if (shape->kind >= SHAPE_TEXT) {
        write_text(shape);
        return;
    }
    if (shape->kind <= SHAPE_RING)
        cairo_arc(pen, shape->points->x, shape->points->y, shape->size, 0.0, VEC2_TURN);
    else
        for (int i = 0; i < shape->count; i++)
            cairo_line_to(pen, shape->points[i].x, shape->points[i].y);
    cairo_set_line_width(pen, shape->width);
    if (shape->kind == SHAPE_DISC || shape->kind == SHAPE_POLYGON) cairo_fill(pen);
    else cairo_stroke(pen);
}

void sketch_paint_frame(cairo_surface_t *surface, double scale) {
    pen = cairo_create(surface);
    cairo_scale(pen, scale, scale);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    sketch_advance(true);
    cairo_destroy(pen);
    cairo_surface_flush(surface);
}
