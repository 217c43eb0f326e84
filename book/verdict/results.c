#include "results.h"

#include "published.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool is_wrong(const result *r) { return same(r->verdict, "wrong"); }

value value_of(const char *text) {
    written read;
    return value_read(text, &read) ? (value){0} : read.value;
}

static void read_records(outcome *run, const char *path) {
    for (char *rest = read_file(path, SIZE_MAX, NULL); *rest;) {
        char *row = next_field(&rest, '\n');
        if (*row != '@') continue;  // a row of a sheet
        result r = {.kind = next_field(&row, '\t') + 1};
        r.verdict = next_field(&row, '\t');
        r.file = next_field(&row, '\t');
        r.line = (int)strtol(next_field(&row, '\t'), NULL, 10);
        r.subject = next_field(&row, '\t');
        r.expected = next_field(&row, '\t');
        r.got = next_field(&row, '\t');
        r.detail = row;
        if (!same(r.kind, "sheet")) PUSH(run->results, r);
    }
}

// Marks come in the order of the book.
static int by_place(const void *a, const void *b) {
    const mark *first = a;
    const mark *second = b;
    int order = strcmp(first->file, second->file);
    return order ? order : first->line - second->line;
}

outcome outcome_read(const char *markup_path, char **record_paths) {
    outcome run = {.marks = marks_find(web_read(markup_path))};
    run.result_of_mark = allocate(sizeof(void *) * (size_t)run.marks.count);
    while (*record_paths) read_records(&run, *record_paths++);
    for (result *r = run.results.items; r < run.results.items + run.results.count; r++) {
        if (!same(r->kind, "value")) continue;
        if (run.marks.count)
            r->mark = bsearch(&(mark){.file = r->file, .line = r->line}, run.marks.items,
                              (size_t)run.marks.count, sizeof(mark), by_place);
        if (!r->mark) fail(r->file, r->line, "write this value as a // => comment, not an EXPECT");
        const result **kept = &run.result_of_mark[r->mark - run.marks.items];
        if (*kept) r->detail = "this line runs more than once";
        if (!*kept || (is_wrong(r) && !is_wrong(*kept))) *kept = r;
    }
    return run;
}

// For the weave: file, line, name, tag, as printed, every digit, and what it was if it has moved.
int list_values(outcome run) {
    for (int i = 0; i < run.marks.count; i++) {
        const mark *m = &run.marks.items[i];
        const result *r = run.result_of_mark[i];
        if (!r) fail(m->file, m->line, "this // => is never reached, so it has no value to print");
        const published *article = published_find(m->written.tag);
        const written *old = article ? &article->written : &m->written;
        value got = value_of(r->got);
        bool moved = old->value.kind != VALUE_EMPTY && !value_matches(got, old);
        printf("%s\t%d\t%s\t%s\t%s\t%s\t%s\n", m->file, m->line, m->subject, m->written.tag,
               value_text_like(got, old), r->got, moved ? value_text_like(old->value, old) : "");
    }
    for (const result *r = run.results.items; r < run.results.items + run.results.count; r++)
        if (same(r->kind, "quote"))
            printf("%s\t0\t%s\t\t%s\t%s\t\n", r->file, r->subject, r->got, r->got);
    return 0;
}

bool is_chapter(const char *file, const char *wanted) {
    char *name;
    char *end;
    long number = strtol(file + strlen("chapters/"), &name, 10);
    if (!*wanted || (strtol(wanted, &end, 10) == number && !*end)) return true;
    const char *wanted_file = format("%s%s", wanted, ends_with(wanted, ".nw") ? "" : ".nw");
    return same(name + 1, wanted_file) || same(file, wanted_file) ||
           same(file + strlen("chapters/"), wanted_file);
}

void require_chapter(outcome run, const char *wanted) {
    for (int i = 0; i < run.results.count; i++)
        if (is_chapter(run.results.items[i].file, wanted)) return;
    fail("make", 0, "CHAPTER=%s names no chapter that has values", wanted);
}
