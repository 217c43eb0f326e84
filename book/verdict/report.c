// The verdicts of `make check` and `make try`.
#include "verdict.h"

#include <stdlib.h>
#include <string.h>

enum { VALUES, ARTICLE, CHECKPOINTS, LAWS, COLUMNS };

typedef struct {
    const char *file;
    int passed[COLUMNS], total[COLUMNS];
    int moved;
    const result *first_moved;
} tally;

static LIST(tally) chapters;
static tally book;
static int near_count;

static tally *tally_of(const char *file) {
    for (int i = chapters.count; i--;)
        if (same(chapters.items[i].file, file)) return &chapters.items[i];
    PUSH(chapters, (tally){.file = file});
    return &chapters.items[chapters.count - 1];
}

static void count(const char *file, int column, bool passed) {
    tally *chapter = tally_of(file);
    chapter->total[column]++;
    chapter->passed[column] += passed;
    book.total[column]++;
    book.passed[column] += passed;
}

static const char *plural(int n) { return n == 1 ? "" : "s"; }

static const char *expected_text(const result *r) {
    return r->mark ? *r->expected ? r->expected : "nothing yet" : r->expected;
}

static const char *got_text(const result *r) {
    return r->mark ? value_text_like(value_of(r->got), &r->mark->written) : r->got;
}

static void explain(const result *r, const char *headline) {
    complain(r->file, r->line, "%s\n    %s", headline, r->mark ? r->mark->statement : r->subject);
    if (!*r->got) return;
    const char *difference = value_difference(value_of(r->got), value_of(r->expected));
    fprintf(stderr, "    expected    %s\n    got         %s\n", expected_text(r), got_text(r));
    if (*difference) fprintf(stderr, "    difference  %s\n", difference);
}

static void explain_moved(const tally *chapter) {
    const result *r = chapter->first_moved;
    if (!r->mark) explain(r, format("the run misses its checkpoint at %s", r->detail));
    else if (!*r->expected) explain(r, "this // => is empty; make accept fills it in");
    else if (!*r->mark->written.tag) explain(r, "the value is not the one written");
    else explain(r, format("the value is not the one written for %s", r->mark->written.tag));
    if (r->mark && *r->detail) fprintf(stderr, "    %s\n", r->detail);
    if (chapter->moved > 1)
        fprintf(stderr, "    %d more value%s moved after it in this chapter\n", chapter->moved - 1,
                plural(chapter->moved - 1));
}

// Counts the laws and checkpoints, and explains each chapter's first broken law.
static void count_results(outcome run) {
    FOR_EACH(result, r, run.results) {
        if (!r->mark && !same(r->kind, "law") && !same(r->kind, "checkpoint")) continue;
        tally *chapter = tally_of(r->file);
        book.moved += is_moved(r);
        if (is_moved(r) && !chapter->moved++) chapter->first_moved = r;
        if (same(r->kind, "checkpoint")) count(r->file, CHECKPOINTS, !is_wrong(r));
        if (!same(r->kind, "law")) continue;
        char *inputs = copy(r->detail, strlen(r->detail));
        const char *headline = next_field(&inputs, '\t');
        if (is_wrong(r) && chapter->passed[LAWS] < chapter->total[LAWS]) {
            complain(r->file, r->line, "%s", headline);
        } else if (is_wrong(r)) {
            explain(r, headline);
            if (*inputs) fprintf(stderr, "    inputs      %s\n", inputs);
        }
        count(r->file, LAWS, !is_wrong(r));
    }
}

// Whether the mark is the one claim on a published value, and agrees with it.
static bool claim_holds(const mark *m, const mark **claims) {
    const char *id = m->written.tag;
    const published *article = published_find(id);
    if (!article) {
        complain(m->file, m->line, "[%s] is not in " PUBLISHED_FILE, id);
        return false;
    }
    const mark **claim = &claims[article - published_values().items];
    if (*claim) {
        complain(m->file, m->line, "[%s] is already claimed at %s:%d", id, (*claim)->file,
                 (*claim)->line);
        return false;
    }
    *claim = m;
    if (!m->written.rounded && value_matches(m->written.value, &article->written)) return true;
    complain(m->file, m->line, "[%s] must be written as " PUBLISHED_FILE ":%d has it: %s", id,
             article->line, value_text(article->written.value));
    return false;
}

static void count_marks(outcome run) {
    published_list articles = published_values();
    const mark **claims = allocate(sizeof(void *) * (size_t)articles.count);
    FOR_EACH(mark, m, run.marks) {
        const result *r = m->result;
        if (!r) complain(m->file, m->line, "this // => is never reached\n    %s", m->statement);
        bool passed = (!*m->written.tag || claim_holds(m, claims)) && r && !is_wrong(r);
        count(m->file, VALUES, passed);
        if (*m->written.tag) count(m->file, ARTICLE, passed);
        near_count += passed && same(r->verdict, "near");
    }
    for (int i = 0; i < articles.count; i++) {
        if (claims[i]) continue;
        complain(PUBLISHED_FILE, articles.items[i].line, "no chapter claims [%s]",
                 articles.items[i].id);
        book.total[VALUES]++;
    }
    if (articles.count != PUBLISHED_COUNT) {
        complain(PUBLISHED_FILE, 0, "it holds %d values, but the articles publish %d",
                 articles.count, PUBLISHED_COUNT);
        book.total[VALUES]++;
    }
}

static void say_whether_laws_hold(void) {
    int broken = book.total[LAWS] - book.passed[LAWS];
    if (broken)
        printf("%d of %d laws broke: the code is wrong, whatever its inputs.\n", broken,
               book.total[LAWS]);
    else printf("All %d laws still hold.\n", book.total[LAWS]);
}

static int by_file(const void *a, const void *b) {
    return strcmp(((const tally *)a)->file, ((const tally *)b)->file);
}

static void print_table(void) {
    printf("%-28s%9s%9s%13s%9s\n", "chapter", "values", "article", "checkpoints", "laws");
    FOR_EACH(tally, t, chapters) {
        const char *name = strrchr(t->file, '/') ? strrchr(t->file, '/') + 1 : t->file;
        printf("%-28.*s", (int)strcspn(name, "."), name);
        for (int c = 0; c < COLUMNS; c++)
            printf("%*s", c == CHECKPOINTS ? 13 : 9,
                   !t->total[c]                  ? "-"
                   : t->passed[c] == t->total[c] ? format("%d", t->total[c])
                                                 : format("%d/%d", t->passed[c], t->total[c]));
        putchar('\n');
    }
}

void report_check(outcome run) {
    count_results(run);
    FOR_EACH(tally, t, chapters)
        if (t->moved) explain_moved(t);
    count_marks(run);
    if (chapters.count) qsort(chapters.items, (size_t)chapters.count, sizeof(tally), by_file);
    int passed = book.passed[VALUES] + book.passed[CHECKPOINTS] + book.passed[LAWS];
    int failed = book.total[VALUES] + book.total[CHECKPOINTS] + book.total[LAWS] - passed;
    if (failed) putchar('\n');
    print_table();
    if (failed) say_whether_laws_hold();
    if (book.moved)
        puts("If you changed an input on purpose, make try shows every value, old beside new.");
    if (near_count)
        printf("%d within rounding only: this maths library rounds sin, cos or atan2 differently\n",
               near_count);
    printf("%d of %d article values\n", book.passed[ARTICLE], PUBLISHED_COUNT);
    printf("%d passed, %d failed\n", passed, failed);
    complaints += failed;
}

void report_try(outcome run) {
    int shown = 0;
    int elsewhere = 0;
    FOR_EACH(result, r, run.results) {
        if (!is_moved(r)) continue;
        if (!is_chosen(run, r->file)) {
            elsewhere++;
            continue;
        }
        shown++;
        const char *what = r->mark ? r->mark->subject : format("%s at %s", r->subject, r->detail);
        const char *line = format("%s:%d: %s", r->file, r->line, what);
        const char *change = format("%s -> %s", expected_text(r), got_text(r));
        printf(strlen(line) + strlen(change) < 98 ? "%s  %s\n" : "%s\n    %s\n", line, change);
    }
    FOR_EACH(mark, m, run.marks) {
        if (!m->result && is_chosen(run, m->file))
            printf("%s:%d: %s  is no longer reached\n", m->file, m->line, m->subject);
    }
    count_results(run);
    printf("%d value%s moved%s. ", shown, plural(shown),
           elsewhere ? format(", and %d in other chapters", elsewhere) : "");
    say_whether_laws_hold();
}
