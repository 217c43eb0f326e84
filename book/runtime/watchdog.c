// Writes "file:line", the cause and a backtrace to descriptor 3, which run.sh turns into a message.
#include "runner.h"
#include "text.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
#define backtrace(frames, size) 0
#define backtrace_symbols_fd(frames, count, descriptor)
#endif

enum { TIMED_OUT = 124, TRACE = 3, FRAMES = 64, RECORDS_LIMIT = 64 << 20 };

static const char *watched;
static const char *too_long;
static const char *cause = " ended the program before its last line\n";
static void *frames[FRAMES];

static void say(const char *text) {
    if (write(TRACE, text, strlen(text)) < 0 && write(STDERR_FILENO, text, strlen(text)) < 0)
        _exit(1);
}

static void halt(int signal) {
    say(watched ? watched : "book/runtime:0\nthe runner");
    say(signal == SIGPROF || signal == SIGALRM ? too_long
        : signal == SIGXFSZ ? " wrote over 64 MiB and was stopped; does a loop never end?\n"
        : signal == SIGFPE  ? " crashed: an integer was divided by zero\n"
        : signal == SIGABRT ? " crashed: it aborted, or an assert failed\n"
        : signal            ? " crashed: a bad pointer or index, or endless recursion\n"
                            : cause);
    // After this function, the signal's frame and the interrupted one come return addresses,
    // which point just past their calls.
    int count = backtrace(frames, FRAMES);
    for (int i = 3; i < count; i++) frames[i] = (char *)frames[i] - 1;
    backtrace_symbols_fd(frames, count, TRACE);
    _exit(signal == SIGPROF || signal == SIGALRM ? TIMED_OUT : 1);
}

void watchdog_stop(const char *why) {
    cause = why;
    exit(EXIT_FAILURE);
}

static void halt_on_exit(void) {
    if (watched && !complaints) halt(0);
}

static void arm(long seconds) {
    static char spare_stack[1 << 16];  // endless recursion leaves none of the usual one
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    const int signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGTRAP,
                           SIGABRT, SIGPROF, SIGALRM, SIGXFSZ};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = halt, .sa_flags = SA_ONSTACK},
                  NULL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){RECORDS_LIMIT, RECORDS_LIMIT});
    atexit(halt_on_exit);
    (void)backtrace(frames, 1);  // the first call loads a library, which a handler must not do
    too_long = format(" was stopped after %ld s; does a loop never end?\n", seconds);
}

void watchdog_watch(const test *t) {
    const char *setting = getenv("TIME_LIMIT");
    long seconds = setting && strtol(setting, NULL, 10) > 0 ? strtol(setting, NULL, 10) : 5;
    if (!too_long) arm(seconds);
    watched =
        t ? format("%s:%d\n%s(%s)", t->at.file, t->at.line, t->trials ? "LAW" : "EXAMPLE", t->name)
          : NULL;
    // Processor time, so that a busy machine fails nothing; the alarm is for a test that waits.
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = t ? seconds : 0}, NULL);
    alarm(t ? (unsigned)seconds * 12 : 0);
}
