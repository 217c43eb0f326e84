// What workbook.h's words mean in the page. This comes before a chapter's test file.
#ifndef HOST_H
#define HOST_H

#include "controls.h"
#include "workbook.h"

void FROM_PAGE(page_draggable)(const char *name, vec2 *point);
int FROM_PAGE(page_playhead)(int still, int last);
void host_begin_run(void);
void host_scene_begin(const char *name);

// Nothing registers a test, so the compiler drops each one that LIVE does not name.
#undef DEFINE_TEST
#define DEFINE_TEST(name, trials) static void test_##name(void)
#define LIVE(figure, example) LIVE_ON(__LINE__, figure, example)
#define LIVE_ON(line, ...) LIVE_AS(line, __VA_ARGS__)
#define LIVE_AS(line, figure, example)                                                             \
    __attribute__((export_name(figure))) void live_##example##_##line(void) {                      \
        host_begin_run(), test_##example();                                                        \
    }

#undef DRAGGABLE
#define DRAGGABLE(point) page_draggable(#point, &(point))
#undef PLAYHEAD
#define PLAYHEAD(still, last) page_playhead(still, last)
#define scene_begin host_scene_begin

#endif
