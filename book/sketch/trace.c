// The stage of make check. It plays a chapter's sketch with nobody at the keys, and records a
// picture of its first seconds for figures/sketch.gp, with the earlier places of whatever moves.
//     trace RECORDS     SKETCH_NAME, SKETCH_FILE and SKETCH_LINE say which sketch this is
#include "outline.h"
#include "runner.h"
#include "tsv.h"

#include <string.h>

enum { FRAMES = 600, PICTURED = 120, GHOST_EVERY = 8, PIXELS_WIDE = 420, PIXELS_HIGH = 440 };
static const double GHOST_OPACITY = 0.25;

// A shape, as a gnuplot statement. Its opacity is kept separately.
typedef struct {
    const char *statement;
    double opacity;
    bool is_text;
} mark;
typedef LIST(mark) mark_list;

static mark_list frames[PICTURED / GHOST_EVERY + 1];
static double scale;  // the picture's pixels for each of the sketch's

void sketch_stage_tone(double hertz, double seconds) { (void)hertz, (void)seconds; }
_Noreturn void sketch_stage_refuse(const char *why) { watchdog_stop(format(" %s\n", why)); }

// In double quotes gnuplot reads C's octal escapes, and would run a `command`.
static const char *escaped(const char *text) {
    const char *safe = "";
    for (; *text; text++) safe = format(strchr("\"\\`@", *text) ? "%s\\%03o" : "%s%c", safe, *text);
    return safe;
}

static const char *label_for(const sketch_shape *shape) {
    return format("set label \"%s\" at %.1f,%.1f %s font sized(%.1f) front textcolor",
                  escaped(shape->text), shape->points->x, shape->points->y - 0.35 * shape->size,
                  shape->kind == SHAPE_TEXT ? "left" : "center", shape->size * scale);
}

// NULL if none of it is in the picture.
static const char *object_for(const sketch_shape *shape) {
    sketch_outline corners = sketch_outline_of(shape, scale);
    if (corners.count < 3) return NULL;
    const char *path = "";
    for (int i = 0; i <= corners.count; i++) {
        vec2 p = corners.items[i % corners.count];
        path = format("%s %s %.1f,%.1f", path, i ? "to" : "from", p.x, p.y);
    }
    return format("set object polygon%s fillcolor", path);
}

void sketch_stage_paint(const sketch_shape *shape) {
    bool is_text = shape->kind >= SHAPE_TEXT;
    const char *opening = is_text ? label_for(shape) : object_for(shape);
    if (!opening) return;
    PUSH(frames[sketch_now.frame / GHOST_EVERY],
         (mark){format("%s rgb \"#%06x\"", opening, shape->colour & 0xFFFFFF),
                1.0 - (shape->colour >> 24) / 255.0, is_text});
}

static bool is_in(mark_list marks, const mark *wanted) {
    FOR_EACH(mark, m, marks)
        if (same(m->statement, wanted->statement)) return true;
    return false;
}

static void write_mark(FILE *records, const mark *m, double opacity) {
    const char *fill = format(" fillstyle transparent solid %.2f noborder", opacity * m->opacity);
    tsv_write(records, "row\t\t\t\t%s%s\n", m->statement, m->is_text ? "" : fill);
}

// Draws the last frame, then the faint earlier frames, and then again whatever has moved, so that
// it is on top.
static void write_picture(FILE *records) {
    mark_list *last = &frames[PICTURED / GHOST_EVERY];
    tsv_write(
        records, "row\t\t\t\t%s\n",
        format("width = %d; height = %d; scale = %g", sketch_now.width, sketch_now.height, scale));
    FOR_EACH(mark, m, *last) write_mark(records, m, 1.0);
    for (mark_list *earlier = frames; earlier < last; earlier++)
        FOR_EACH(mark, m, *earlier)
            if (!m->is_text && !is_in(*last, m) && !is_in(earlier[1], m))
                write_mark(records, m, GHOST_OPACITY);
    FOR_EACH(mark, m, *last)
        if (!m->is_text && m->opacity == 1.0 && !is_in(last[-1], m)) write_mark(records, m, 1.0);
}

int main(int argc, char **argv) {
    test sketch = {SKETCH_NAME, {SKETCH_FILE, SKETCH_LINE}, NULL, IS_A_SKETCH};
    watchdog_watch(&sketch);
    sketch_begin();
    scale = fmin((double)PIXELS_WIDE / sketch_now.width, (double)PIXELS_HIGH / sketch_now.height);
    for (int i = 0; i < FRAMES; i++) sketch_advance(i <= PICTURED && i % GHOST_EVERY == 0);
    watchdog_watch(NULL);

    FILE *records = argc > 1 ? fopen(argv[1], "w") : stdout;
    if (!records) fail(argv[1], 0, "cannot write it");
    fputs(RECORDS_HEADER, records);
    tsv_write(records, "scene\tok\t%s\t%d\tsketches/%s.c\t\t\t\n", SKETCH_FILE, SKETCH_LINE,
              SKETCH_NAME);
    write_picture(records);
    if (ferror(records) || fclose(records) != 0) fail(argv[1], 0, "cannot write it");
    return 0;
}
