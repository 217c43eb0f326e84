// Writes the table of exercises: how each is checked, and which listing it edits.
#include "tangle.h"
#include "tsv.h"

#include <string.h>

#define GOALS_CHUNK "goals: "

bool checks_an_exercise(const char *chunk_name) {
    return starts_with(chunk_name, QUESTION_FOLDER) || starts_with(chunk_name, GOALS_CHUNK);
}

static const chunk *first_chunk(web book, const char *name) {
    FOR_EACH(chunk, c, book.chunks)
        if (same(c->name, name)) return c;
    return NULL;
}

static const char *check_of(web book, const char *name) {
    if (first_chunk(book, format(QUESTION_FOLDER "%s.c", name))) return "question";
    return first_chunk(book, format(GOALS_CHUNK "%s", name)) ? "goals" : "written";
}

// The name in the block's edit="...", or NULL.
static const char *listing_named(const prose_line *block) {
    const char *name = strstr(block->text, " edit=\"");
    if (!name) return NULL;
    name += strlen(" edit=\"");
    return copy(name, strcspn(name, "\""));
}

static bool is_exercise(const prose_line *p) { return same(word_of(p, 1), "exercise"); }

void write_exercises_table(web book) {
    FILE *table = tsv_begin("number\tname\tfile\tline\tkind\tcheck\tlisting");
    int count = 0;
    FOR_EACH(prose_line, p, book.prose) {
        if (p > book.prose.items && p->file != p[-1].file) count = 0;
        if (!is_exercise(p)) continue;
        const chunk *listing = listing_named(p) ? first_chunk(book, listing_named(p)) : NULL;
        tsv_write(table, "%s.%d\t%s\t%s\t%d\t%s\t%s\t%s\n", label_of(p->file, book), ++count,
                  word_of(p, 2), p->file, p->line, word_of(p, 3), check_of(book, word_of(p, 2)),
                  listing ? format("%s:%d", listing->file, listing->line) : "");
    }
    tsv_end("build/tables/exercises.tsv");
}

static bool has_its_exercise(web book, const chunk *check) {
    FOR_EACH(prose_line, p, book.prose) {
        const char *name = is_exercise(p) ? word_of(p, 2) : NULL;
        if (name && (same(check->name, format(QUESTION_FOLDER "%s.c", name)) ||
                     same(check->name, format(GOALS_CHUNK "%s", name))))
            return true;
    }
    return false;
}

void refuse_loose_checks(web book) {
    FOR_EACH(prose_line, p, book.prose)
        if (is_exercise(p) && listing_named(p) && !first_chunk(book, listing_named(p)))
            complain(p->file, p->line, "this exercise edits <<%s>>, but there is no such chunk",
                     listing_named(p));
    FOR_EACH(chunk, c, book.chunks)
        if (checks_an_exercise(c->name) && !has_its_exercise(book, c))
            complain(c->file, c->line, "<<%s>> is named after no exercise", c->name);
    if (complaints) stop();
}
