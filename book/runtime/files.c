// The part of text.h that needs an operating system, and so is not compiled for the page.
#include "files.h"

#include "text.h"
#include "tsv.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TAB_WIDTH = 4 };

int complaints;

void *allocate(size_t size) {
    // Chaining the blocks keeps them reachable, so leak checkers report only the chapters' leaks.
    typedef union block {
        union block *previous;
        max_align_t alignment;
    } block;
    static block *volatile newest;
    block *fresh = calloc(1, sizeof(block) + size);
    if (!fresh) {
        fputs("workbook: error: out of memory\n", stderr);  // complain() would allocate
        stop();
    }
    fresh->previous = newest;
    newest = fresh;
    return fresh + 1;
}

void complain(const char *file, int line, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, line ? "%s:%d: error: %s\n" : "%s:%.0d error: %s\n", file, line, text);
    tsv_message("error", file, line, text);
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

// Where the bytes stop being UTF-8.
static const char *end_of_utf8(char *bytes, size_t size) {
    char *text = allocate(size);
    iconv_t converter = iconv_open("UTF-8", "UTF-8");
    iconv(converter, &bytes, &size, &text, &(size_t){size});
    iconv_close(converter);
    return bytes;
}

char *only_printable(const char *bytes) {
    char *text = format("%s", bytes);
    char *out = text;
    for (char *in = text; *in;) {
        const char *flaw = end_of_utf8(in, strlen(in));
        for (; in < flaw; in++)
            if ((unsigned char)*in >= ' ' || *in == '\t' || *in == '\n') *out++ = *in;
        if (*in) in++;
    }
    *out = '\0';
    return text;
}

static char *read_tidied(const char *path, bool must_be_text) {
    size_t size;
    char *in = read_file(path, SOURCE_LIMIT, &size);
    const char *end = in + size;
    const char *flaw = must_be_text ? end_of_utf8(in, size) : end;
    char *clean = allocate(TAB_WIDTH * size + 2);
    char *out = clean;
    while (starts_with(in, "\xEF\xBB\xBF")) in += 3;
    for (int line = 1; in < end; line++) {
        const char *start = out;
        for (; *in == ' ' || *in == '\t'; in++) {
            do *out++ = ' ';
            while (*in == '\t' && (out - start) % TAB_WIDTH);
        }
        for (; in < end && *in != '\n' && *in != '\r'; *out++ = *in++) {
            if (in == flaw) fail(path, line, "this line is not UTF-8; save it as UTF-8");
            if ((unsigned char)*in >= ' ' || *in == '\t') continue;
            if (must_be_text)
                fail(path, line, "control character 0x%02X; delete it, or save it as UTF-8", *in);
            *in = ' ';
        }
        while (out > start && (out[-1] == ' ' || out[-1] == '\t')) out--;
        *out++ = '\n';
        in += starts_with(in, "\r\n") ? 2 : 1;
    }
    *out = '\0';
    return clean;
}

char *read_clean(const char *path) { return read_tidied(path, true); }
char *read_undecoded(const char *path) { return read_tidied(path, false); }
