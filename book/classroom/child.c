#include "child.h"

#include "text.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Processor time is the real limit, so that a busy machine fails nobody. The wall-clock limit
// catches an answer that blocks.
enum { CPU_SECONDS = 2, CLOCK_SECONDS = 15, MEMORY = 256 << 20, FILE_SIZE = 1 << 20, FILES = 32 };

static pid_t child;
static int channel[2], output[2];
static time_t deadline;

static void interrupted(int signal) {
    kill(-child, SIGKILL);
    _exit(128 + signal);
}

void child_start(char **command) {
    child = socketpair(AF_UNIX, SOCK_STREAM, 0, channel) || pipe(output) ? -1 : fork();
    if (child < 0) fail(command[0], 0, "cannot start it");
    setpgid(child, child);
    if (child == 0) {
        close(channel[0]);
        close(output[0]);
        dup2(output[1], STDOUT_FILENO);
        dup2(output[1], STDERR_FILENO);
        if (!freopen("/dev/null", "r", stdin)) _exit(127);
        dup2(channel[1], ANSWER_CHANNEL);
        setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS, CPU_SECONDS + 1});
        setrlimit(RLIMIT_AS, &(struct rlimit){MEMORY, MEMORY});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_SIZE, FILE_SIZE});
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){FILES, FILES});
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setenv("WORKBOOK_SERVE", "yes", 1);
        execvp(command[0], command);
        perror(command[0]);
        _exit(127);
    }
    close(channel[1]);
    close(output[1]);
    fcntl(channel[0], F_SETFL, O_NONBLOCK);  // the answer may have stopped listening
    signal(SIGPIPE, SIG_IGN);
    signal(SIGINT, interrupted);
    signal(SIGTERM, interrupted);
    signal(SIGHUP, interrupted);
    deadline = time(NULL) + CLOCK_SECONDS;
}

int child_stop(void) {
    int status = 0;
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    return status;
}

// False once the child can print no more.
static bool take_output(void) {
    char bytes[1 << 16];
    ssize_t count = read(output[0], bytes, sizeof bytes);
    size_t kept = strlen(child_printed);
    for (ssize_t i = 0; i < count && kept + 1 < sizeof child_printed; i++)
        child_printed[kept++] = (char)(bytes[i] ? bytes[i] : '?');
    child_printed[kept] = '\0';
    return count > 0;
}

// Bubblewrap reports a signal as the exit status 128 + its number.
static child_fault cause_of_death(const siginfo_t *end) {
    int signal = end->si_code == CLD_EXITED ? end->si_status - 128 : end->si_status;
    switch (signal) {
        case SIGXCPU:
        case SIGKILL: return CHILD_TOO_SLOW;
        case SIGFPE: return CHILD_DIVIDED;
        case SIGABRT: return CHILD_ABORTED;
        case SIGXFSZ: return CHILD_WROTE_TOO_MUCH;
        default: return signal > 0 ? CHILD_CRASHED : CHILD_ENDED;
    }
}

child_fault child_call(const wire_request *request, void *result, size_t size) {
    struct pollfd from[] = {{output[0], POLLIN, 0}, {channel[0], POLLIN, 0}};
    *child_printed = '\0';
    send(channel[0], request, request->size, 0);
    for (size_t received = 0; received < size;) {
        if (time(NULL) > deadline) return CHILD_WAITING;
        siginfo_t end = {0};
        if (poll(from, 2, 5) <= 0) {
            waitid(P_PID, (id_t)child, &end, WEXITED | WNOHANG | WNOWAIT);
            if (end.si_pid) return cause_of_death(&end);
        } else if (from[0].revents) {
            if (!take_output()) from[0].fd = -1;
        } else {
            ssize_t count = read(channel[0], (char *)result + received, size - received);
            if (count > 0) received += (size_t)count;
            else from[1].fd = -1;
        }
    }
    return CHILD_ANSWERED;
}
