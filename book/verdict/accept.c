// `make accept`: writes the computed values into the marks that an author added.
#include "files.h"
#include "verdict.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const mark *mark;
    const char *fresh;
} change;

// Line numbers mean something only in the text that was tangled and run.
static void require_unchanged(const char *file) {
    if (!same(read_clean(file), read_file(format(CLEAN_COPIES "/%s", file), SIZE_MAX, NULL)))
        fail(file, 0, "it was saved again while make accept ran, and is left as it is; try again");
}

// The name goes in the environment, so that the shell never reads it as a command.
static void back_up(const char *file) {
    fflush(stdout);
    if (setenv("FILE", file, 1) != 0 || system("sh book/make/back-up.sh \"$FILE\"") != 0)
        fail(file, 0, "it cannot be backed up, so it is left as it is");
}

// Works on the file's own bytes, so that its line ends, tabs and BOM stay as they were saved.
// Applies the changes that are in the same file as `c`, and gives the first change in another file.
static const change *rewrite(const change *c, const change *end) {
    const char *file = c->mark->file;
    const char *old = read_file(file, SOURCE_LIMIT, NULL);
    const char *kept = old, *line = old;
    size_t size = strlen(old) + 1;
    for (const change *other = c; other < end; other++) size += strlen(other->fresh) + 1;
    char *text = allocate(size), *out = text;
    require_unchanged(file);
    for (int number = 1; c < end && same(c->mark->file, file); number++) {
        const char *stop = line + strcspn(line, "\r\n");
        if (number == c->mark->line) {
            const char *start = strstr(comment_start(line), "=>") + strlen("=>");
            const char *digits = start + strspn(start, " \t");
            const char *gap = digits == start && digits == stop ? " " : "";
            out += sprintf(out, "%.*s%s%s", (int)(digits - kept), kept, gap, c->fresh);
            for (kept = stop; kept > digits && strchr(" \t", kept[-1]);) kept--;
            printf("%s:%d: %s  => %s\n", file, number, c->mark->subject, c->fresh);
            c++;
        }
        line = stop + (starts_with(stop, "\r\n") ? 2 : *stop != '\0');
    }
    sprintf(out, "%s", kept);

    back_up(file);
    require_unchanged(file);
    char *target = realpath(file, NULL);  // a linked chapter stays a link
    write_file(target ? target : file, text);
    free(target);
    return c;
}

static bool is_truth(const mark *m) {
    return m->compares || m->written.value.kind == VALUE_TRUTH ||
           value_of(m->result->got).kind == VALUE_TRUTH;
}

void accept_values(outcome run) {
    const result *tweaked = NULL;  // the first published value or checkpoint that differs
    FOR_EACH(result, r, run.results) {
        if (is_law(r) && is_wrong(r))
            fail(r->file, r->line, "%s, so no value was accepted; see make try",
                 same(r->kind, "law") ? "a law is broken" : "a formula fails");
        if (!tweaked && is_moved(r) && (!r->mark || *r->mark->written.tag)) tweaked = r;
    }
    LIST(change) changes = {0};
    int left = 0;
    FOR_EACH(mark, m, run.marks) {
        const result *r = m->result;
        if ((r && !is_wrong(r)) || !is_chosen(run, m->file)) continue;
        bool is_empty = m->written.value.kind == VALUE_EMPTY && !*m->written.tag;
        written style = m->written;
        if (m->compares) style.value.kind = VALUE_TRUTH;
        if (tweaked && !is_empty) left++;
        else if (!r) complain(m->file, m->line, "this // => is never reached, so it has no value");
        else if (m->varies)
            complain(m->file, m->line, "this line runs more than once, with different values");
        else if (!is_empty && is_truth(m))
            complain(m->file, m->line,
                     "this claim no longer holds, and a truth is never flipped\n    %s",
                     m->statement);
        else PUSH(changes, (change){m, value_text_like(value_of(r->got), &style)});
    }
    FOR_EACH(change, c, changes)
        if (c == changes.items || !same(c->mark->file, c[-1].mark->file))
            require_unchanged(c->mark->file);
    for (const change *c = changes.items; c && c < changes.items + changes.count;)
        c = rewrite(c, changes.items + changes.count);
    printf("%d accepted.\n", changes.count);
    if (left)
        printf("%d left as written: while a published value differs, as at %s:%d,\n"
               "the others are never rewritten. make try shows what moved.\n",
               left, tweaked->file, tweaked->line);
}
