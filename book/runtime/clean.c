#include "clean.h"

#include "text.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TAB_WIDTH = 4 };

// The length of the UTF-8 character at `s`, or 0 if it is not one.
static int utf8_length(const unsigned char *s) {
    if (*s < 0x80) return 1;
    if (*s < 0xC2 || *s > 0xF4) return 0;
    int length = *s < 0xE0 ? 2 : *s < 0xF0 ? 3 : 4;
    for (int i = 1; i < length; i++)
        if ((s[i] & 0xC0) != 0x80) return 0;
    bool overlong = (*s == 0xE0 && s[1] < 0xA0) || (*s == 0xF0 && s[1] < 0x90);
    bool no_character = (*s == 0xED && s[1] > 0x9F) || (*s == 0xF4 && s[1] > 0x8F);
    return overlong || no_character ? 0 : length;
}

// Japanese comes in runs of high bytes; an accent or a curly quote stands alone.
static const char *guess_encoding(const unsigned char *s) {
    bool runs = false;
    bool low_lead = false;
    for (; *s; s++) {
        runs |= s[0] >= 0x80 && s[1] >= 0x80 && s[2] >= 0x80;
        low_lead |= s[0] >= 0x81 && s[0] <= 0x9F;
    }
    return !runs ? "Windows-1252 or Latin-1" : low_lead ? "Shift_JIS" : "EUC-JP";
}

static void refuse_wide_encodings(const char *path, const char *bytes, size_t size) {
    if (size < 4) return;
    bool marked = starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
    if (!marked && (!bytes[0] == !bytes[1]) && (bytes[0] || !(bytes[2] || bytes[3]))) return;
    bool utf32 = (!bytes[0] && !bytes[1]) || (!bytes[2] && !bytes[3]);
    fail(path, 1, "saved as %s; save it as UTF-8", utf32 ? "UTF-32" : "UTF-16");
}

char *read_clean(const char *path) {
    size_t size;
    const char *in = read_file(path, SOURCE_LIMIT, &size);
    refuse_wide_encodings(path, in, size);
    const char *end = in + size;
    char *clean = allocate(TAB_WIDTH * size + 2);
    char *out = clean;
    while (starts_with(in, "\xEF\xBB\xBF")) in += 3;
    for (int line = 1; in < end; line++) {
        const char *start = out;
        for (; *in == ' ' || *in == '\t'; in++) {
            do *out++ = ' ';
            while (*in == '\t' && (out - start) % TAB_WIDTH);
        }
        while (in < end && *in != '\n' && *in != '\r') {
            const unsigned char *byte = (const unsigned char *)in;
            int length = utf8_length(byte);
            if (!length)
                fail(path, line, "not UTF-8: it looks like %s; save it as UTF-8",
                     guess_encoding(byte));
            if (*byte == 0x1B && in[1] == '$')
                fail(path, line, "saved as ISO-2022-JP; save it as UTF-8");
            if (*byte < ' ' && *byte != '\t')
                fail(path, line, "control character 0x%02X; delete it", *byte);
            while (length--) *out++ = *in++;
        }
        while (out > start && (out[-1] == ' ' || out[-1] == '\t')) out--;
        *out++ = '\n';
        in += starts_with(in, "\r\n") ? 2 : 1;
    }
    *out = '\0';
    return clean;
}

// "02-name (1).nw" and "02-name-old.nw" add to the name of the file they were copied from. An
// addition that may be more of a title is not trusted, since the shorter name could be the copy.
static bool marks_a_copy(const char *addition) {
    if (strchr(" .(", *addition)) return true;
    addition += strspn(addition, "-_");
    return strspn(addition, "0123456789") || !strncasecmp(addition, "copy", 4) ||
           !strncasecmp(addition, "old", 3) || !strncasecmp(addition, "bak", 3) ||
           !strncasecmp(addition, "backup", 6);
}

static const char *original_of(const char *path, const glob_t *files) {
    for (size_t i = 0; i < files->gl_pathc; i++) {
        const char *other = files->gl_pathv[i];
        size_t stem = strlen(other) - strlen(".nw");
        if (strlen(path) > strlen(other) && strncmp(path, other, stem) == 0 &&
            marks_a_copy(path + stem))
            return other;
    }
    return NULL;
}

static void copy_chapters(const char *folder) {
    glob_t files;
    if (glob("chapters/*.nw", 0, NULL, &files) != 0) fail("chapters", 0, "no NN-name.nw file");
    const char *previous = NULL;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const char *name = path + strlen("chapters/");
        size_t digits = strspn(name, "0123456789");
        const char *original = original_of(path, &files);
        if (digits < 2 || name[digits] != '-') {
            printf("%s: note: skipped, since a chapter is named NN-name.nw\n", path);
        } else if (original) {
            printf("%s: note: skipped, as a copy of %s\n", path, original);
        } else if (strpbrk(name, "\"\\\t\n")) {
            fail(path, 0, "a chapter's name cannot hold a quote, a backslash or a tab");
        } else if (previous && strncmp(previous, name, digits + 1) == 0) {
            fail(path, 0, "chapters/%s has the same number; rename or remove one", previous);
        } else {
            write_file(format("%s/%s", folder, path), read_clean(path));
            previous = name;
        }
    }
    globfree(&files);
}

static void copy_exercises(const char *folder, const char *pattern) {
    glob_t files;
    if (glob(pattern, 0, NULL, &files) != 0) return;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const char *name = strrchr(path, '/') + 1;
        if (same(name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-"), ".nw"))
            write_file(format("%s/%s", folder, path), read_clean(path));
    }
    globfree(&files);
}

void copy_sources(const char *folder) {
    copy_chapters(folder);
    copy_exercises(folder, "chapters/exercises/*.nw");
    copy_exercises(folder, "chapters/solutions/*.nw");
}
