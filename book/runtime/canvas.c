// Formats a scene's strokes as the rows that figures/scene.gp draws.
#include "runner.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

const char *canvas_row(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    char *quoted = allocate(4 * strlen(text) + 1);  // gnuplot reads C's octal escapes
    for (char *out = quoted; *text; text++)
        out += sprintf(out, strchr("\"\\\n", *text) ? "\\%03o" : "%c", *text);
    return format("%s %d %.7g %.7g %.7g %.7g \"%s\"", kind, ink, p.x, p.y, q.x, q.y, quoted);
}
