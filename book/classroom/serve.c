// The main program of an answer: it calls the student's function for as long as the checker asks.
#include "signature.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

static answer_arguments arguments;

const void *answer_argument(const char *name) {
    int i = 0;
    while (strcmp(arguments[i].name, name) != 0) i++;
    return arguments[i].bytes;
}

void answer_return(const void *result, size_t size) {
    fflush(stdout);
    send(ANSWER_CHANNEL, result, size, 0);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);  // what was printed just before a crash matters most
    while (recv(ANSWER_CHANNEL, arguments, sizeof arguments, MSG_WAITALL) == sizeof arguments)
        answer_serve();
}
