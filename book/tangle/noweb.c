// noweb's stages do not notice a full disk, so what they print comes back through a pipe.
#include "tangle.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// If `advice` is NULL, the stage's error messages are discarded.
static char *output_of(const char *stage, strings arguments, const char *input,
                       const char *advice) {
    char **command = allocate(sizeof *command * (size_t)(arguments.count + 2));
    const char *folder = getenv("NOWEB");
    command[0] = format("%s/%s", folder ? folder : "$NOWEB", stage);
    for (int i = 0; i < arguments.count; i++) command[i + 1] = arguments.items[i];
    int ends[2];
    fflush(stdout);
    pid_t child = pipe(ends) ? -1 : fork();
    if (child < 0) fail(command[0], 0, "cannot start it");
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        if (!advice) close(STDERR_FILENO);
        if (chdir(CLEAN_COPIES) == 0 && (!input || freopen(input, "r", stdin)))
            execv(*command, command);
        perror(command[0]);
        _exit(127);
    }
    close(ends[1]);
    char *output = NULL;
    FILE *stream = fdopen(ends[0], "r");
    if (!stream) fail(command[0], 0, "out of memory");
    ssize_t size = getdelim(&output, &(size_t){0}, '\0', stream);
    int status = -1;
    waitpid(child, &status, 0);
    if (status != 0 && (advice || !WIFEXITED(status) || size <= 0))
        fail("noweb", 0, "%s", WIFEXITED(status) && advice ? advice : "it was killed");
    char *kept = size > 0 ? copy(output, (size_t)size) : format("%s", "");
    free(output);
    fclose(stream);
    return kept;
}

char *noweb_markup(strings files, bool minds_prose) {
    strings arguments = {0};
    PUSH(arguments, "-t");
    FOR_EACH(char *, file, files) PUSH(arguments, *file);
    const char *advice =
        "a chunk begins with <<name>>= alone on a line; in prose, write @<< for <<";
    return files.count ? output_of("markup", arguments, NULL, minds_prose ? advice : NULL)
                       : format("%s", "");
}

char *noweb_expand(const char *name, const char *markup, bool keep_lines) {
    const char *input = format("%s.markup", name);
    write_file(format(CLEAN_COPIES "/%s", input), markup);
    strings arguments = {(char *[]){"-t", "-L#line %L \"%F\"%N"}, keep_lines ? 2 : 0};
    return output_of("nt", arguments, input, "it could not tangle the chunks");
}
