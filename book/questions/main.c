// ask: poses and judges the exercises that are not code. README.md lists its commands.
#include "ask.h"
#include "tsv.h"

#include <stdlib.h>
#include <string.h>

#define EXERCISES "build/tables/course-exercises.tsv"

static char **arguments;
static LIST(exercise) exercises;

const char *option(const char *key) {
    const char *prefix = format("%s=", key);
    for (char **word = arguments; *word; word++)
        if (starts_with(*word, prefix)) return *word + strlen(prefix);
    return "";
}

int seed_in(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return digits >= 1 && digits <= 6 && !text[digits] ? (int)strtol(text, NULL, 10) : -1;
}

void reply(const exercise *about, int part, const char *key, const char *text) {
    if (*text) tsv_write(stdout, "%s\t%d\t%s\t%s\n", about->name, part, key, text);
}

void conclude(const exercise *about, const char *outcome, const char *headline) {
    reply(about, 0, "outcome", outcome);
    reply(about, 0, "headline", headline);
}

static void read_exercises(void) {
    enum { NUMBER, NAME, FILE_NAME, TAUGHT, KIND, CHECK, LINE, LISTING, COLUMNS };
    char *rows = tsv_rows(EXERCISES);
    for (char *cell[COLUMNS]; tsv_next(&rows, cell, COLUMNS);)
        PUSH(exercises, (exercise){cell[NUMBER], cell[NAME], cell[FILE_NAME], cell[CHECK],
                                   cell[LISTING], (int)strtol(cell[LINE], NULL, 10)});
}

// NULL for a code exercise.
static const way_to_check *way_of(const exercise *about) {
    const way_to_check *ways[] = {&by_question, &by_goals, &by_teacher, NULL};
    const way_to_check **way = ways;
    while (*way && !same((*way)->check, about->check)) way++;
    return *way;
}

static const exercise *named(const char *name) {
    FOR_EACH(const exercise, one, exercises) {
        if (same(one->name, name) && way_of(one)) return one;
    }
    fail("ask", 0, "no exercise called %s is answered on a form", name);
}

static void print_all(void) {
    FOR_EACH(const exercise, one, exercises) {
        if (way_of(one)) way_of(one)->view(one, NULL);
    }
}

static void prove_all(void) {
    puts("kind\tverdict\tfile\tline\tsubject\texpected\tgot\tdetail");
    FOR_EACH(const exercise, one, exercises) {
        if (way_of(one) == &by_question) prove(one);
    }
}

// Each sheet's answers must also differ from the printed question's, which are in the book.
static void deal(const exercise *about, int seed, int copies) {
    LIST(posed) dealt = {0};
    PUSH(dealt, pose(about, PRINTED_SEED));
    for (int copy = 1; copy <= copies; copy++) {
        int start = 1 + (int)(checksum(format("%d %d", seed, copy)) % LAST_SEED);
        posed question = pose_unlike(about, start, dealt.items, dealt.count);
        if (copy > 1 && repeats(&question, dealt.items, dealt.count)) {
            // The distinct answers have run out. They may now repeat, but not on consecutive
            // sheets.
            dealt.items[1] = dealt.items[dealt.count - 1];
            dealt.count = 2;
            question = pose_unlike(about, start, dealt.items, dealt.count);
        }
        PUSH(dealt, question);
        reply(about, 0, "copy", format("%d", copy));
        reply(about, 0, "number", about->number);
        reply_with_question(&question, true);
    }
}

static void answer(const char *command, const exercise *about) {
    const way_to_check *way = way_of(about);
    if (same(command, "blank")) {
        reply(about, 0, "form", way->blank(about));
    } else if (same(command, "add")) {
        add_to_form(option("form"), option("text"));
    } else if (same(command, "deal") && way == &by_question) {
        deal(about, seed_in(option("seed")), seed_in(option("copies")));
    } else if (same(command, "view") || same(command, "check")) {
        form filled = read_form(option("form"));
        (same(command, "view") ? way->view : way->judge)(about, &filled);
    } else {
        fail("ask", 0, "cannot %s %s", command, about->name);
    }
}

int main(int argc, char **argv) {
    arguments = argv;
    if (argc < 2) fail("ask", 0, "usage: ask print | prove | COMMAND NAME [KEY=VALUE]...");
    read_exercises();
    if (same(argv[1], "prove")) {
        prove_all();
        return 0;
    }
    puts("name\tpart\tkey\tvalue");
    if (same(argv[1], "print")) print_all();
    else answer(argv[1], named(argc > 2 ? argv[2] : ""));
    return 0;
}
