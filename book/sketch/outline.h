// A shape as a polygon, which is the one filled thing that gnuplot has for all of ours.
#ifndef OUTLINE_H
#define OUTLINE_H

#include "list.h"
#include "stage.h"
#include "text.h"

typedef LIST(vec2) sketch_outline;

// Only the part inside the picture. `scale` says how finely to follow a circle.
sketch_outline sketch_outline_of(const sketch_shape *shape, double scale);

#endif
