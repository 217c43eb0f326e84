// The parts of the stage that is a window.
#ifndef SKETCH_WINDOW_H
#define SKETCH_WINDOW_H

#include "stage.h"

#include <cairo.h>

// Plays one frame onto the surface, with each of the sketch's pixels `scale` of the surface's wide.
void sketch_paint_frame(cairo_surface_t *surface, double scale);

// Until this is called, and if it finds no loudspeaker, tones are dropped.
void sketch_open_sound(void);

// Returns once the window is closed. False if it cannot open one.
bool sketch_run_window(const char *name);

#endif
