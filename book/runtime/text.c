#include "text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int complaints;

void *allocate(size_t size) {
    // Chaining the blocks keeps them reachable, so leak checkers report only the chapters' leaks.
    typedef union block {
        union block *previous;
        max_align_t alignment;
    } block;
    static block *volatile newest;
    block *fresh = calloc(1, sizeof(block) + size);
    if (!fresh) fail("harness", 0, "out of memory");
    fresh->previous = newest;
    newest = fresh;
    return fresh + 1;
}

void *make_room(void *items, int count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;  // capacity doubles at each power of two
    if (!full) return items;
    void *larger = allocate((2 * (size_t)count + 1) * item_size);
    return count ? memcpy(larger, items, (size_t)count * item_size) : larger;
}

char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    va_end(arguments);
    char *text = allocate(size);
    va_start(arguments, pattern);
    vsnprintf(text, size, pattern, arguments);
    va_end(arguments);
    return text;
}

char *copy(const char *text, size_t length) { return memcpy(allocate(length + 1), text, length); }

char *trim(char *text) {
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1])) text[--length] = '\0';
    return text + strspn(text, " \t");
}

bool same(const char *a, const char *b) { return strcmp(a, b) == 0; }

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
    return strlen(text) >= strlen(suffix) && same(text + strlen(text) - strlen(suffix), suffix);
}

uint64_t checksum(const char *text) {
    uint64_t sum = 0xcbf29ce484222325U;  // FNV-1a
    for (; *text; text++) sum = (sum ^ (unsigned char)*text) * 0x100000001b3U;
    return sum;
}

char *next_field(char **rest, char separator) {
    char *field = *rest;
    char *end = strchr(field, separator);
    *rest = end ? end + 1 : field + strlen(field);
    if (end) *end = '\0';
    return field;
}

void complain(const char *file, int line, const char *pattern, ...) {
    fflush(stdout);
    fprintf(stderr, line ? "%s:%d: error: " : "%s:%.0d error: ", file, line);
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(stderr, pattern, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    complaints++;
}

void stop(void) { exit(EXIT_FAILURE); }

char *read_file(const char *path, size_t limit, size_t *size) {
    struct stat status;
    if (stat(path, &status) != 0) fail(path, 0, "cannot read it: %s", strerror(errno));
    if (!S_ISREG(status.st_mode)) fail(path, 0, "not an ordinary file");
    size_t length = (size_t)status.st_size;
    if (length > limit) fail(path, 0, "%zu bytes is over the limit of %zu", length, limit);
    char *text = allocate(length + 1);
    FILE *file = fopen(path, "rb");
    if (!file) fail(path, 0, "cannot read it: %s", strerror(errno));
    if (fread(text, 1, length, file) != length) fail(path, 0, "it changed while being read");
    fclose(file);
    if (size) *size = length;
    return text;
}

void write_file(const char *path, const char *text) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && same(read_file(path, SIZE_MAX, NULL), text)) return;
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));)
        mkdir(copy(path, (size_t)(slash - path)), 0777);
    char *draft = format("%s.%ld.tmp", path, (long)getpid());
    FILE *file = fopen(draft, "wb");
    bool written = file && fputs(text, file) >= 0;
    if (file && fclose(file) != 0) written = false;
    if (exists) chmod(draft, old.st_mode);
    if (written && rename(draft, path) == 0) return;
    complain(path, 0, "cannot write it: %s", strerror(errno));
    remove(draft);
    stop();
}
