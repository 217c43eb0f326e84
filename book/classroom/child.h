// Runs an answer as a child process, under limits on time, memory and output.
#ifndef CHILD_H
#define CHILD_H

#include "wire.h"

void child_start(char **command);

// Makes one call. Gives NULL, or "fault: explanation" if no result came back.
const char *child_call(const wire_request *request, void *result, size_t size);

// The beginning of what the last call printed, in plain ASCII.
extern char child_printed[512];

// Ends the child and all that it started. Gives its wait status.
int child_stop(void);

#endif
