// Finds a clear place for each label. Everything here is in the picture's pixels.
#ifndef LABELS_H
#define LABELS_H

#include "vec2.h"

void labels_begin(vec2 picture_size);
void labels_avoid(vec2 from, vec2 to);

// Gives the label's centre: beside the segment from `from` to `to`, or near that point if the two
// are equal.
vec2 labels_place(const char *text, vec2 from, vec2 to);
void labels_fix(const char *text, vec2 centre);

#endif
