// Writes "file:line", the cause and a backtrace to descriptor 3, which run.sh turns into a message.
#include "runner.h"
#include "text.h"
#include "trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { TIMED_OUT = 124, TRACE = 3, RECORDS_LIMIT = 64 << 20 };

static const char *watched;
static const char *too_long;
static const char *cause = " ended the program before its last line\n";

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
    trace_write(TRACE);
    fflush(stdout);  // unsafe in a handler, but the report is out, and the last output matters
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
    trace_catch(halt, 0, (int[]){SIGPROF, SIGALRM, SIGXFSZ, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){RECORDS_LIMIT, RECORDS_LIMIT});
    atexit(halt_on_exit);
    too_long = format(" was stopped after %ld s; does a loop never end?\n", seconds);
}

static const char *title_of(const test *t) {
    if (t->trials == IS_A_SKETCH) return format("the sketch %s", t->name);
    return format("%s(%s)", t->trials ? "LAW" : "EXAMPLE", t->name);
}

void watchdog_watch(const test *t) {
    const char *setting = getenv("TIME_LIMIT");
    long seconds = setting && strtol(setting, NULL, 10) > 0 ? strtol(setting, NULL, 10) : 5;
    if (!too_long) arm(seconds);
    watched = t ? format("%s:%d\n%s", t->at.file, t->at.line, title_of(t)) : NULL;
    // Processor time, so that a busy machine fails nothing; the alarm is for a test that waits.
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = t ? seconds : 0}, NULL);
    alarm(t ? (unsigned)seconds * 12 : 0);
}
