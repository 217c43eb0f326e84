// The parts of the stage that is a window.
#ifndef SKETCH_WINDOW_H
#define SKETCH_WINDOW_H

#include "stage.h"

#include <cairo.h>

// Plays one frame onto the surface. One of the sketch's pixels is `scale` surface pixels wide.
void sketch_paint_frame(cairo_surface_t *surface, double scale);

// Tones are dropped until this is called, and also if it finds no audio device.
void sketch_open_sound(void);

// Returns once the window is closed. False if it cannot open one.
bool sketch_run_window(const char *name);

#endif
