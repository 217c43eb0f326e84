// Parses the names of chapters, both for CHAPTER= and for a course's file.
#include "course.h"
#include "tsv.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CHAPTERS_TABLE "build/tables/chapters.tsv"
#define ORIGINALS ".originals/"

static long number_of(const char *file) { return strtol(file + strlen("chapters/"), NULL, 10); }

chapter_list chapters_of_the_book(void) {
    chapter_list chapters = {0};
    char *cell[3];
    if (access(CHAPTERS_TABLE, F_OK) != 0) return chapters;  // no tangle has got that far yet
    for (char *rows = tsv_rows(CHAPTERS_TABLE); tsv_next(&rows, cell, 3);)
        PUSH(chapters, (chapter){.file = cell[0],
                                 .label = cell[1],
                                 .is_lesson = number_of(cell[0]) > 0 && !*cell[2]});
    return chapters;
}

void add_deleted_chapters(chapter_list *chapters) {
    glob_t originals = {0};
    glob(ORIGINALS "chapters/[0-9][0-9]*-*.nw", 0, NULL, &originals);
    for (size_t i = 0; i < originals.gl_pathc; i++) {
        const char *file = format("%s", originals.gl_pathv[i] + strlen(ORIGINALS));
        bool is_known = false;
        FOR_EACH(chapter, c, *chapters) is_known |= same(c->file, file);
        if (!is_known)
            PUSH(*chapters, (chapter){.file = file, .label = format("%ld", number_of(file))});
    }
    globfree(&originals);
}

static chapter *labelled(chapter_list chapters, const char *label) {
    while (label[0] == '0' && label[1]) label++;
    FOR_EACH(chapter, c, chapters)
        if (same(c->label, label)) return c;
    return NULL;
}

// Finds a chapter by its label, or by its file's name with or without the folder, the number and
// the extension.
static chapter *named(chapter_list chapters, const char *word) {
    chapter *found = labelled(chapters, word);
    const char *name = format("%s%s", word, ends_with(word, ".nw") ? "" : ".nw");
    FOR_EACH(chapter, c, chapters) {
        bool matches = same(name, c->file) || same(name, strchr(c->file, '/') + 1) ||
                       same(name, strchr(c->file, '-') + 1);
        if (matches && !found) found = c;
    }
    return found;
}

// Orders the labels as 11, 11a, 12.
static long rank_of(const chapter *c) { return 2 * number_of(c->file) + ends_with(c->label, "a"); }

static const char *mark_word(chapter_list chapters, char *word) {
    chapter *alone = named(chapters, word);
    if (alone) {
        alone->is_named = true;
        return NULL;
    }
    const char *whole = format("%s", word);
    if (!strspn(word, "0123456789") || !strchr(word, '-'))
        return format("%s names no chapter", whole);
    const char *start = next_field(&word, '-');
    const chapter *first = labelled(chapters, start);
    const chapter *last = labelled(chapters, word);
    if (!*word) return format("%s has no end; write a range as 1-6", whole);
    if (!first || !last) return format("%s names no chapter %s", whole, first ? word : start);
    if (rank_of(first) > rank_of(last)) return format("%s runs backwards", whole);
    FOR_EACH(chapter, c, chapters)
        c->is_in_range |= rank_of(c) >= rank_of(first) && rank_of(c) <= rank_of(last);
    return NULL;
}

static size_t length_of_dash(const char *text) {
    if (*text == '-') return 1;
    bool is_typographic =
        starts_with(text, "\u2013") || starts_with(text, "\u2014") || starts_with(text, "\u2212");
    return is_typographic ? strlen("\u2013") : 0;
}

// Gives the words with spaces between them, and each range as one word with a plain hyphen.
static char *as_words(const char *names) {
    char *words = allocate(strlen(names) + 1);
    char *out = words;
    while (*names) {
        size_t spaces = strspn(names, " \t");
        size_t dash = length_of_dash(names + spaces);
        if (dash) {
            *out++ = '-';
            names += spaces + dash;
            names += strspn(names, " \t");
        } else {
            *out++ = (char)(strchr(",\t", *names) ? ' ' : *names);
            names++;
        }
    }
    return words;
}

const char *mark_chapters(chapter_list chapters, const char *names) {
    FOR_EACH(chapter, c, chapters) c->is_named = c->is_in_range = false;
    if (named(chapters, names))  // a file's name may hold spaces
        return mark_word(chapters, format("%s", names));
    for (char *rest = as_words(names); *rest;) {
        char *word = next_field(&rest, ' ');
        const char *problem = *word ? mark_word(chapters, word) : NULL;
        if (problem) return problem;
    }
    return NULL;
}
