#include "tangle.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

strings matching(const char *pattern) {
    glob_t found = {0};
    strings paths = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) PUSH(paths, format("%s", found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

// Whether a suffix on another chapter's name marks a copy, as in "02-name (1).nw" or
// "02-name-old.nw". Other suffixes do not count: they may be part of a longer title, and then the
// file with the shorter name could be the copy.
static bool marks_a_copy(const char *addition) {
    if (strchr(" .(", *addition)) return true;
    addition += strspn(addition, "-_");
    return strspn(addition, "0123456789") || !strncasecmp(addition, "copy", 4) ||
           !strncasecmp(addition, "old", 3) || !strncasecmp(addition, "bak", 3) ||
           !strncasecmp(addition, "backup", 6);
}

static const char *original_of(const char *path, strings paths) {
    FOR_EACH(char *, other, paths) {
        size_t stem = strlen(*other) - strlen(".nw");
        if (strlen(path) > strlen(*other) && !strncmp(path, *other, stem) &&
            marks_a_copy(path + stem))
            return *other;
    }
    return NULL;
}

static void copy_source(strings *taken, char *path) {
    const char *text = read_clean(path);
    refuse_indented_chunks(path, text);
    write_file(format(CLEAN_COPIES "/%s", path), text);
    PUSH(*taken, path);
}

bool have_one_number(const char *chapter, const char *other) {
    return !strncmp(chapter, other, strcspn(chapter, "-") + 1);
}

bool shares_number(const char *chapter) {
    char *text = read_clean(chapter);
    return strstr(next_field(&text, '\n'), ".shares-number");
}

strings copy_chapters(void) {
    strings paths = matching("chapters/*.nw");
    strings taken = {0};
    FOR_EACH(char *, path, paths) {
        const char *name = *path + strlen("chapters/");
        size_t digits = strspn(name, "0123456789");
        const char *original = original_of(*path, paths);
        const char *rival = NULL;
        FOR_EACH(char *, other, taken)
            if (!original && have_one_number(*other, *path) &&
                shares_number(*other) == shares_number(*path))
                rival = *other;
        if (digits < 2 || name[digits] != '-')
            printf("%s: note: skipped, since a chapter is named NN-name.nw\n", *path);
        else if (original) printf("%s: note: skipped, as a copy of %s\n", *path, original);
        else if (strpbrk(name, "\"\\\t\n"))
            fail(*path, 0, "a chapter's name cannot hold a quote, a backslash or a tab");
        else if (rival) fail(*path, 0, "%s has the same number; rename or remove one", rival);
        else copy_source(&taken, *path);
    }
    if (!taken.count) fail("chapters", 0, "no NN-name.nw file");
    return taken;
}

strings copy_exercises(void) {
    strings paths = matching("chapters/*/*.nw");
    strings taken = {0};
    FOR_EACH(char *, path, paths) {
        const char *name = strrchr(*path, '/') + 1;
        if ((starts_with(*path, "chapters/exercises/") ||
             starts_with(*path, "chapters/solutions/")) &&
            same(name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-"), ".nw"))
            copy_source(&taken, *path);
    }
    return taken;
}
