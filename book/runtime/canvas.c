// Records a scene as a sheet, which scene.gp draws.
#include "runner.h"
#include "scene.h"
#include "text.h"

#include <string.h>

void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    if (same(kind, "view")) runner_sheet((place){"scene", 0}, text);
    if (strpbrk(text, "\"\n")) fail(text, 0, "a label cannot hold a quote or a line break");
    sheet_row("%s %d %.7g %.7g %.7g %.7g \"%s\"", kind, ink, p.x, p.y, q.x, q.y, text);
}
