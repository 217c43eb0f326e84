// The runner's watchdog in the page, where the script keeps the time. A chapter is compiled once
// for both the runner and the live figures, so this file also has stubs for the live figures'
// inputs.
#include "host.h"

#undef scene_begin

void FROM_PAGE(page_watch)(const char *test, const char *file, int line);

void watchdog_watch(const test *t) {
    if (t)
        page_watch(format("%s(%s)", t->trials ? "LAW" : "EXAMPLE", t->name), t->at.file,
                   t->at.line);
}

void watchdog_stop(const char *why) { page_refuse(trim(format("%s", why))); }

void page_input(const char *key, const char *name, vec2 *point) {
    (void)key, (void)name, (void)point;
}
void page_draggable(const char *name, const vec2 *point) { (void)name, (void)point; }
int page_playhead(int still, int last) { return (void)last, still; }
void host_scene_begin(const char *name) { scene_begin(name); }
