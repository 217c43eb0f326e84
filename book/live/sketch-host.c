// A sketch's stage in the page. To machine.js it is one more live example, named "sketch".
#include "controls.h"
#include "stage.h"

#include <stdio.h>

void FROM_PAGE(page_example)(const char *name, void (*body)(void));
_Noreturn void FROM_PAGE(page_refuse)(const char *why);
int FROM_PAGE(page_next_key)(vec2 *pointer, bool *is_down);  // the next key to have moved, or -1
void FROM_PAGE(page_next_frame)(void);
void FROM_PAGE(page_shape)(sketch_kind kind, unsigned colour, double size, double width,
                           const vec2 *points, int count, const char *text);
void FROM_PAGE(page_tone)(double hertz, double seconds);
void FROM_PAGE(page_stage)(int width, int height, const char *title, int frames);
void FROM_PAGE(page_key)(int key, const char *label, bool is_for_holding);

void sketch_stage_paint(const sketch_shape *s) {
    page_shape(s->kind, s->colour, s->size, s->width, s->points, s->count, s->text);
}
void sketch_stage_tone(double hertz, double seconds) { page_tone(hertz, seconds); }
_Noreturn void sketch_stage_refuse(const char *why) { page_refuse(why); }

static void play_what_is_due(void) {
    int due = control_frames();
    if (sketch_now.frame == 0) {
        sketch_begin();
        due = 1;
    }
    bool is_down;
    for (int key; (key = page_next_key(&sketch_now.pointer, &is_down)) >= 0;)
        sketch_hold(key, is_down);
    for (int left = due < SKETCH_MOST_LATE ? due : SKETCH_MOST_LATE; left > 0; left--) {
        page_next_frame();
        sketch_advance(left == 1);
    }
    page_stage(sketch_now.width, sketch_now.height, sketch_now.title, sketch_now.frame);
    for (int key = 0; key < SKETCH_KEYS; key++) {
        const sketch_key *k = &sketch_now.keys[key];
        if (k->is_asked) page_key(key, k->label, k->is_for_holding);
    }
}

#ifdef __wasm__
__attribute__((export_name("page_run")))
#endif
void page_run(void (*body)(void)) {
    body();
}

__attribute__((constructor)) static void offer_the_sketch(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    page_example("sketch", play_what_is_due);
}
