// Redefines workbook.h's macros for the page. It is included before a chapter's test file.
#ifndef HOST_H
#define HOST_H

#include "controls.h"
#include "workbook.h"

_Static_assert(sizeof(vec2) == 2 * sizeof(double), "in the page, a vec2 must stay two doubles");

void FROM_PAGE(page_input)(const char *key, const char *name, vec2 *point);
void FROM_PAGE(page_draggable)(const char *name, const vec2 *point);
int FROM_PAGE(page_playhead)(int still, int last);
// Stops the code. `why` continues a sentence that begins with the code's name.
_Noreturn void FROM_PAGE(page_refuse)(const char *why);
void host_scene_begin(const char *name);

// With this, the compiler drops each test that LIVE does not name.
#ifdef HOST_ONLY_LIVE
#undef DEFINE_TEST
#define DEFINE_TEST(name, trials) static void test_##name(void)
#define LIVE(name)                                                                                 \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        runner_add((test){#name, {"", 0}, test_##name, 0});                                        \
    }
#endif

#undef RUNNER_INPUT
#define RUNNER_INPUT(key, point) page_input(key, #point, &(point))
#undef DRAGGABLE
#define DRAGGABLE(point) page_draggable(#point, &(point))
#undef PLAYHEAD
#define PLAYHEAD(still, last) page_playhead(still, last)
#define scene_begin host_scene_begin

#endif
