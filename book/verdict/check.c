// The report of `make check`.
#include "report.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NOTES = 5 };
static int near_count;

static const char *how_it_moved(const result *r) {
    if (!r->mark) return format("the run misses its checkpoint at %s", r->detail);
    if (!*r->expected) return "this // => is empty; make accept fills it in";
    if (!*r->mark->written.tag) return "the value is not the one written";
    return format("the value is not the one written for %s", r->mark->written.tag);
}

static void explain_moved(const tally *chapter) {
    const result *r = chapter->first_moved;
    const char *more = r->mark && *r->detail ? format("\n    %s", r->detail) : "";
    int others = chapter->moved - 1;
    if (others)
        more = format("%s\n    %d more value%s moved after it in this chapter", more, others,
                      plural(others));
    explain(r, how_it_moved(r), more);
}

// Whether the mark is the only one that cites its published value, and agrees with that value.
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

// book.txt states the count separately, so that a value cannot be dropped unnoticed from both the
// list and its chapter.
static int published_count(void) {
    const char *stated = book_fact("published");
    return *stated ? (int)strtol(stated, NULL, 10) : published_values().count;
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
    if (articles.count != published_count()) {
        complain(PUBLISHED_FILE, 0, "it holds %d values, but the articles publish %d",
                 articles.count, published_count());
        book.total[VALUES]++;
    }
}

// Finds CHECKs that never ran. A broken law stops early, so this looks only if all laws hold.
static void count_idle_checks(outcome run) {
    if (book.passed[LAWS] < book.total[LAWS]) return;
    char *cell[4];
    for (char *rows = tsv_rows("build/tables/checks.tsv"); tsv_next(&rows, cell, 4);) {
        long first = strtol(cell[1], NULL, 10), last = strtol(cell[2], NULL, 10);
        int ran = 0;
        FOR_EACH(result, r, run.results)
            ran += r->line >= first && r->line <= last && same(r->kind, "check") &&
                   same(r->file, cell[0]);
        if (ran >= strtol(cell[3], NULL, 10)) continue;
        complain(cell[0], (int)first, "a CHECK on this line is never reached, so it cannot fail");
        count(cell[0], LAWS, false);
    }
}

// Gives how many formulas are unchecked. A law's first false formula is not reported here, since it
// has been reported as the failure of that law.
static int count_formulas(outcome run) {
    bool laws_hold = book.passed[LAWS] == book.total[LAWS];
    int unchecked = 0;
    char *cell[5];
    for (char *rows = tsv_rows("build/tables/formulas.tsv"); tsv_next(&rows, cell, 5);) {
        int line = (int)strtol(cell[1], NULL, 10), tried = 0, failed = 0, doubted = 0;
        if (same(cell[2], "unchecked") && unchecked++ < MOST_NOTES)
            printf("%s:%d: note: nothing checks this formula; see chapters/README.md\n", cell[0],
                   line);
        if (!same(cell[2], "checked")) continue;
        FOR_EACH(result, r, run.results) {
            if (r->line != line || !same(r->kind, "formula") || !same(r->file, cell[0]) ||
                !same(r->subject, cell[4]))
                continue;
            tried++;
            failed += is_wrong(r);
            if (is_wrong(r) && *r->detail) complain(r->file, line, "%s", in_brief(r));
            if (same(r->verdict, "unchecked") && !doubted++) warn_of_doubt(r);
        }
        if (doubted && !failed) unchecked++;
        else count(cell[0], FORMULAS, tried && !failed);
        if (tried || !laws_hold) continue;
        complain(cell[0], line, "this formula is never reached, so it cannot fail");
        count(cell[0], LAWS, false);
    }
    return unchecked;
}

// A fault in the library fails many solutions, so only the first is explained.
static void count_solutions(outcome run) {
    FOR_EACH(result, r, run.results) {
        if (!same(r->kind, "solution")) continue;
        if (is_wrong(r) && book.passed[SOLUTIONS] == book.total[SOLUTIONS])
            complain(r->file, r->line, "this solution fails its checker\n%s", r->detail);
        count(r->file, SOLUTIONS, !is_wrong(r));
    }
}

static void count_questions(outcome run) {
    FOR_EACH(result, r, run.results) {
        if (!same(r->kind, "question")) continue;
        if (is_wrong(r))
            complain(r->file, r->line, "the question %s is not fair: %s", r->subject, r->detail);
        count(r->file, QUESTIONS, !is_wrong(r));
    }
}

static int by_file(const void *a, const void *b) {
    return strcmp(((const tally *)a)->file, ((const tally *)b)->file);
}

static void print_table(void) {
    printf("%-28s%9s%9s%13s%9s%10s\n", "chapter", "values", "article", "checkpoints", "laws",
           "formulas");
    FOR_EACH(tally, t, chapters) {
        const char *name = strrchr(t->file, '/') ? strrchr(t->file, '/') + 1 : t->file;
        printf("%-28.*s", (int)strcspn(name, "."), name);
        for (int c = 0; c <= FORMULAS; c++)
            printf("%*s",
                   c == CHECKPOINTS ? 13
                   : c == FORMULAS  ? 10
                                    : 9,
                   !t->total[c]                  ? "-"
                   : t->passed[c] == t->total[c] ? format("%d", t->total[c])
                                                 : format("%d/%d", t->passed[c], t->total[c]));
        putchar('\n');
    }
}

void report_check(outcome run) {
    count_results(run, true);
    FOR_EACH(tally, t, chapters)
        if (t->moved) explain_moved(t);
    count_marks(run);
    int unchecked = count_formulas(run);
    count_idle_checks(run);
    count_solutions(run);
    count_questions(run);
    if (chapters.count) qsort(chapters.items, (size_t)chapters.count, sizeof(tally), by_file);
    const int summed[] = {VALUES, CHECKPOINTS, LAWS, SOLUTIONS, QUESTIONS};
    int passed = 0, failed = 0;
    for (size_t i = 0; i < sizeof summed / sizeof *summed; i++) {
        passed += book.passed[summed[i]];
        failed += book.total[summed[i]] - book.passed[summed[i]];
    }
    if (failed) putchar('\n');
    print_table();
    if (failed) puts(whether_laws_hold());
    if (book.moved)
        puts("If you changed an input on purpose, make try shows the values, old beside new.");
    if (near_count)
        printf("%d within rounding only: this maths library rounds sin, cos or atan2 differently\n",
               near_count);
    if (book.total[SOLUTIONS])
        printf("%d of %d solutions\n", book.passed[SOLUTIONS], book.total[SOLUTIONS]);
    if (book.total[QUESTIONS])
        printf("%d of %d questions\n", book.passed[QUESTIONS], book.total[QUESTIONS]);
    printf("%d of %d formulas%s\n", book.passed[FORMULAS], book.total[FORMULAS],
           unchecked ? format(", and %d unchecked", unchecked) : "");
    if (published_count())
        printf("%d of %d article values\n", book.passed[ARTICLE], published_count());
    printf("%d passed, %d failed\n", passed, failed);
    complaints += failed;
}
