// The interface between a sketch and its stage, the back end that runs it: a window, a page, or
// make check. These names are linked with the sketch's own, so each has a prefix.
#ifndef STAGE_H
#define STAGE_H

#include "sketch.h"

// ../live/canvas.js knows these by number.
typedef enum {
    SHAPE_DISC,
    SHAPE_RING,
    SHAPE_LINE,
    SHAPE_POLYGON,
    SHAPE_TEXT,  // its point is on the baseline
    SHAPE_CENTRED_TEXT
} sketch_kind;

typedef struct {
    sketch_kind kind;
    unsigned colour;  // its top byte is the transparency
    double size, width;  // a radius or a text's height; a stroke's width
    const vec2 *points;
    int count;
    const char *text;
} sketch_shape;

// The stage provides these.
void sketch_stage_paint(const sketch_shape *shape);
void sketch_stage_tone(double hertz, double seconds);
_Noreturn void sketch_stage_refuse(const char *why);  // `why` continues "the sketch ..."

enum {
    SKETCH_MOUSE = 0,  // the mouse button counts as a key
    SKETCH_KEYS = KEY_RIGHT_SHIFT + 1,
    SKETCH_MOST_TEXT = 256,
    SKETCH_MOST_LATE = 4  // the most frames run for one redraw; beyond that a sketch slows down
};

typedef struct {
    bool is_down, was_pressed, was_released;
    bool is_asked, is_for_holding;  // by the sketch
    char label[SKETCH_MOST_TEXT];
} sketch_key;

typedef struct {
    int width, height, frame;
    char title[SKETCH_MOST_TEXT];
    vec2 pointer;  // the stage keeps it up to date
    sketch_key keys[SKETCH_KEYS];
    bool is_shown;  // whether this frame's shapes go to the stage
    int shapes;
} sketch_state;
extern sketch_state sketch_now;

// The stage calls these.
void sketch_begin(void);
void sketch_hold(int key, bool is_down);
void sketch_advance(bool is_shown);

#endif
