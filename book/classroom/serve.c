// Linked into an answer. Under a checker it takes over before main, and calls the student's
// function once for each request. It avoids names that C11 leaves free for the student to use.
#include "trace.h"
#include "wire.h"

#include <stdio.h>
#include <stdlib.h>

void workbook_call(void *const *arguments);  // the checker writes this one
static FILE *replies;

void workbook_reply(const void *result, unsigned long size) {
    fflush(stdout);
    if (replies && fwrite(result, size, 1, replies)) fflush(replies);
}

void workbook_no_return(int line) {
    fprintf(stderr, NO_RETURN, line);
    exit(EXIT_FAILURE);
}

static void serve(FILE *requests) {
    static wire_request request;
    void *arguments[MOST_ARGUMENTS];
    if (!requests) return;
    while (fread(&request.size, sizeof request.size, 1, requests) &&
           fread(request.offsets, request.size - sizeof request.size, 1, requests)) {
        for (int i = 0; i < MOST_ARGUMENTS; i++) arguments[i] = request.bytes + request.offsets[i];
        workbook_call(arguments);
    }
    fclose(requests);
}

static void leave_trace(int signal) {
    trace_write(ANSWER_TRACE);
    raise(signal);
}

__attribute__((constructor)) static void before_main(void) {
    trace_catch(leave_trace, SA_RESETHAND, (int[]){SIGXCPU, 0});
    setvbuf(stdout, NULL, _IONBF, 0);  // what was printed just before a crash matters most
    if (!getenv("WORKBOOK_SERVE")) return;
    replies = fdopen(ANSWER_CHANNEL, "w");
    serve(fdopen(ANSWER_CHANNEL, "r"));
    _Exit(EXIT_SUCCESS);
}

// For make run and make debug, unless the student has a main: makes the call that a checker saved.
__attribute__((weak)) int main(int argc, char **argv) {
    if (argc > 1) serve(fopen(argv[1], "rb"));
    return 0;
}
