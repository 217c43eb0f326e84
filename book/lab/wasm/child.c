// ../../classroom/child.h in the page. The answer is a module of its own, with its own memory.
#include "child.h"

#include "controls.h"

// It ends `printed` with a zero.
child_fault FROM_PAGE(page_call)(const wire_request *request, size_t request_size, void *result,
                                 size_t size, char *printed, size_t room);

void child_start(char **command) { (void)command; }
int child_stop(void) { return 0; }

child_fault child_call(const wire_request *request, void *result, size_t size) {
    return page_call(request, request->size, result, size, child_printed, sizeof child_printed);
}
