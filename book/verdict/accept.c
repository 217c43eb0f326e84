// `make accept`: writes the computed values into the marks that an author added.
#include "files.h"
#include "verdict.h"

#include <stdlib.h>
#include <string.h>

// Works on the file's own bytes, so that its line ends, tabs and BOM stay as they were saved.
static void rewrite(const mark *m, const char *fresh) {
    char *text = read_file(m->file, SOURCE_LIMIT, NULL);
    const char *line = text;
    for (int n = 1; n < m->line && *line; n++) {
        line += strcspn(line, "\r\n");
        line += starts_with(line, "\r\n") ? 2 : *line != '\0';
    }
    const char *end = line + strcspn(line, "\r\n");
    const char *start = strstr(comment_start(line), "=>");
    if (!start || start >= end)
        fail(m->file, m->line, "the file has changed; run make accept again");
    start += strlen("=>");
    const char *gap = *start == ' ' || *start == '\t' ? "" : " ";
    start += strspn(start, " \t");
    if (start < end) gap = "";
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) end--;
    const char *target = realpath(m->file, NULL);  // a linked chapter stays a link
    write_file(target ? target : m->file,
               format("%.*s%s%s%s", (int)(start - text), text, gap, fresh, end));
}

void accept_values(outcome run) {
    FOR_EACH(result, r, run.results)
        if (same(r->kind, "law") && is_wrong(r))
            fail(r->file, r->line, "a law is broken, so no value was accepted; see make try");
    int accepted = 0;
    int published = 0;
    FOR_EACH(mark, m, run.marks) {
        const result *r = m->result;
        if ((r && !is_wrong(r)) || !is_chosen(run, m->file)) continue;
        if (!r) {
            complain(m->file, m->line, "this // => is never reached, so it has no value");
        } else if (*m->written.tag) {
            published++;
        } else if (m->varies) {
            complain(m->file, m->line, "this line runs more than once, with different values");
        } else {
            const char *fresh = value_text_like(value_of(r->got), &m->written);
            rewrite(m, fresh);
            printf("%s:%d: %s  => %s\n", m->file, m->line, m->subject, fresh);
            accepted++;
        }
    }
    printf("%d accepted.\n", accepted);
    if (published)
        printf("%d published values have moved too; those are never rewritten.\n", published);
}
