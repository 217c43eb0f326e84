// Runs an answer as a child process, under limits on time and memory.
#ifndef CHILD_H
#define CHILD_H

#include "wire.h"

void child_start(char **command);

// The page's runner.worker.js returns the first six of these by number, so keep their order.
typedef enum {
    CHILD_ANSWERED,
    CHILD_TOO_SLOW,
    CHILD_DIVIDED,
    CHILD_ABORTED,
    CHILD_CRASHED,
    CHILD_ENDED,
    CHILD_WAITING,
    CHILD_WROTE_TOO_MUCH
} child_fault;

// Makes one call.
child_fault child_call(const wire_request *request, void *result, size_t size);

// The beginning of what the last call printed. The judge defines this buffer.
extern char child_printed[512];

// Ends the child and all that it started. Gives its wait status.
int child_stop(void);

#endif
