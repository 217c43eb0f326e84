// Uses every kind of shape, at random places, and stands still from its twentieth frame. A press of
// the key K draws other places, so every stage must agree on the seed and on the keys.
#include "sketch.h"

static vec2 anywhere(void) {
    vec2 p;
    p.x = random_between(0, 320);
    p.y = random_between(0, 200);
    return p;
}

static unsigned any_colour(void) { return (unsigned)random_between(0, 0xFFFFFF); }

static int seed = 7;

void setup(void) {
    sketch_size(320, 200);
    key_label('K', "Other");
}

void frame(void) {
    if (key_pressed('k')) seed++;
    random_seed(seed);
    vec2 p[9];
    for (int i = 0; i < 9; i++) p[i] = anywhere();
    p[0].x += fmin(frame_count(), 19);
    paint_background(colour_of(20, 40, 300));
    paint_box(p[1], vec2_of(90, 60), any_colour());
    paint_polygon(p + 2, 3, colour_faded(any_colour(), 0.5));
    paint_disc(p[0], 30, any_colour());
    paint_ring(p[5], 40, 9, any_colour());
    paint_line(p[6], p[7], 14, any_colour());
    paint_arrow(p[7], p[8], 6, any_colour());
    paint_text(vec2_of(4, 4), 14, 0xFFFFFF, "</script><b>%d", seed);
    sketch_title("seed %d at %.17g", seed, p[0].x);
    if (frame_count() == 19) printf("%.17g %.17g\n", p[0].x, p[8].y);
}
