// Catches a crash and writes its backtrace, for locate.sh. These are all static, since they are
// also linked with a student's answer, which may have any name for its own use.
#ifndef TRACE_H
#define TRACE_H

#include <signal.h>
#include <stddef.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
#define backtrace(frames, size) 0
#define backtrace_symbols_fd(frames, count, descriptor)
#endif

// Sends each signal of a crash to the handler, and each of `others`, which ends with a 0.
static inline void trace_catch(void (*handler)(int), int flags, const int *others) {
    static char spare_stack[1 << 16];  // endless recursion exhausts the usual stack
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | flags};
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, 0};
    for (const int *signal = crashes; *signal; signal++) sigaction(*signal, &action, NULL);
    for (const int *signal = others; *signal; signal++) sigaction(*signal, &action, NULL);
    void *frame = NULL;
    (void)backtrace(&frame, 1);  // the first call loads a library, which a handler must not do
}

// For the handler to call. The first three frames are the handler, the signal and the interrupted
// instruction. The rest are return addresses, which point just past their calls, so 1 is
// subtracted.
__attribute__((always_inline)) static inline void trace_write(int descriptor) {
    enum { FRAMES = 64, FIRST_RETURN = 3 };
    void *frames[FRAMES];
    int count = backtrace(frames, FRAMES);
    for (int i = FIRST_RETURN; i < count; i++) frames[i] = (char *)frames[i] - 1;
    backtrace_symbols_fd(frames, count, descriptor);
}

#endif
