// The controls of a simulator. The HTML book runs a simulator's EXAMPLE again for every input and
// every picture; each call here shows a control, and tells what the reader has just done with it.
// Outside the page the example runs once, with no input.
#ifndef CONTROLS_H
#define CONTROLS_H

#include "value.h"
#include "vec2.h"

#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_name(#name))) name
#else
#define FROM_PAGE(name) name
#endif

// Heads the controls that follow.
void FROM_PAGE(control_row)(const char *title);

// True if the reader has just pressed the button, or moved the point. Keys are case-insensitive.
// The page uses F, P and S for its own buttons, and moves such a button to another letter if you
// take its key.
bool FROM_PAGE(control_button)(char key, const char *label);
bool FROM_PAGE(control_point)(const char *name, vec2 *point);

// True while the reader holds that key, or its button under the picture.
bool FROM_PAGE(control_hold)(char key, const char *label);

// Marks the last button as selected, or not, to show the present state.
void FROM_PAGE(control_mark)(bool is_current);

// These give back `now`, or what the reader has just changed it to.
int FROM_PAGE(control_choice)(const char *label, int now, const char *const *names, int count);
double FROM_PAGE(control_slider)(const char *label, double now, double low, double high,
                                 double step);

// How many frames have fallen due since the last run. The clock starts paused.
int FROM_PAGE(control_frames)(void);
void FROM_PAGE(control_play)(bool playing);

// True outside the page, where the picture cannot move and has to show the motion in another way.
#ifdef __wasm__
#define CONTROLS_ARE_PRINTED false
#else
#define CONTROLS_ARE_PRINTED true
#endif

#define READ_OUT(name, x, decimals) read_out(name, VALUE(x), decimals)
void read_out(const char *name, value shown, int decimals);
void FROM_PAGE(read_out_note)(const char *text);

#endif
