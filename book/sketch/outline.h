// Turns a shape into a polygon, so that gnuplot can fill every kind of shape in the same way.
#ifndef OUTLINE_H
#define OUTLINE_H

#include "list.h"
#include "stage.h"
#include "text.h"

typedef LIST(vec2) sketch_outline;

// Only the part inside the picture. `scale` says how finely to follow a circle.
sketch_outline sketch_outline_of(const sketch_shape *shape, double scale);

#endif
