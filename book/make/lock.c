// lock COMMAND...: runs the command once no other process holds the lock on this folder. The system
// frees the lock however its holder ends. flock(1) would do, but macOS lacks it.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t child;

static void pass_on(int signal) { kill(child, signal); }

int main(int argc, char **argv) {
    // The command must not inherit the folder, or a sandboxed answer could reach it.
    int folder = open(".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fputs("Waiting for another make in this folder to finish...\n", stderr);
        flock(folder, LOCK_EX);
    }
    child = argc > 1 ? fork() : -1;
    if (child < 0) return 1;
    if (child == 0) return execvp(argv[1], argv + 1), perror(argv[1]), 127;
    signal(SIGINT, SIG_IGN);  // the terminal tells the command itself
    signal(SIGTERM, pass_on);
    int status = 1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
