// What joins a sketch to the place where it runs: a window, a page, or make check.
// A sketch's own names share the program with these, so each has a prefix.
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
    unsigned colour;  // its top byte is how much shows through
    double size, width;  // a radius or a text's height; a stroke's width
    const vec2 *points;
    int count;
    const char *text;
} sketch_shape;

// The stage provides these.
void sketch_stage_paint(const sketch_shape *shape);
void sketch_stage_tone(double hertz, double seconds);
_Noreturn void sketch_stage_refuse(const char *why);  // which follows "the sketch" in a sentence

enum {
    SKETCH_MOUSE = 0,  // its button, among the keys
    SKETCH_KEYS = KEY_RIGHT_SHIFT + 1,
    SKETCH_MOST_TEXT = 256,
    SKETCH_MOST_LATE = 4  // frames for one picture. Beyond that, a sketch runs slow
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

// And it calls these.
void sketch_begin(void);
void sketch_hold(int key, bool is_down);
void sketch_advance(bool is_shown);

#endif
