// Stands in for the test runner in the page: what an example computes goes to the script.
#include "host.h"

#undef scene_begin

void FROM_PAGE(page_ink)(const char *kind, int ink, const vec2 *p, const vec2 *q, const char *text);
void FROM_PAGE(page_value)(const char *file, int line, const char *name, const value *got,
                           const char *written_as);
bool FROM_PAGE(page_view)(const char *scene, vec2 *top_left, vec2 *bottom_right);

void canvas_put(const char *kind, int ink, vec2 p, vec2 q, const char *text) {
    page_ink(kind, ink, &p, &q, text);
}

// The page holds the view still, or it would slide away under a dragged point.
void host_scene_begin(const char *name) {
    vec2 top_left;
    vec2 bottom_right;
    scene_begin(name);
    if (page_view(name, &top_left, &bottom_right)) scene_view(top_left, bottom_right);
}

void runner_expect(place at, value got, const char *expected) {
    page_value(at.file, at.line, "", &got, expected);
}

void runner_quote(place at, const char *name, value got) { page_value(at.file, 0, name, &got, ""); }

// Tables, graphs and verdicts stay as the build made them.
void runner_sheet(place at, const char *name) { (void)at, (void)name; }
void sheet_row(const char *pattern, ...) { (void)pattern; }
void law_check(place at, const char *statement, value got, value expected, double tolerance) {
    (void)at, (void)statement, (void)got, (void)expected, (void)tolerance;
}
