// Times each form of projection beside a yardstick, taking turns in short rounds.
//     projection COUNT ROUNDS YARDSTICK FORM...
// Prints "form,bytes,ns,ratio,low,high" for each: the median time, then the median and the
// quartiles of its ratio to the yardstick's time in the same round.
#include "../../tangled/tests/stopwatch.h"
#include "vec2.h"
#include "vec2_batch.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 1001, MOST_FORMS = 16, ITEMS_A_ROUND = 200000, BYTES_AN_ITEM = 48 };

// The same arrows as pairs and as separate arrays. `spoilt` has a v of zero every 64 items.
static size_t count;
static vec2 *vs, *ns, *shadows;
static vec2_batch batch, spoilt;
static char *original, *duplicate;

static inline vec2 by_chipmunk(vec2 v, vec2 n) {
    cpVect shadow = cpvproject(cpv(v.x, v.y), cpv(n.x, n.y));
    return vec2_of(shadow.x, shadow.y);
}

static void chipmunk(void) {
    for (size_t i = 0; i < count; i++) shadows[i] = by_chipmunk(vs[i], ns[i]);
}

static void normalize_first(void) {
    for (size_t i = 0; i < count; i++) shadows[i] = vec2_project_unit(vs[i], vec2_normalize(ns[i]));
}

static void bare(void) {
    for (size_t i = 0; i < count; i++) shadows[i] = vec2_project(vs[i], ns[i]);
}

static void checked(void) {
    const vec2 *v = vs, *n = ns;
    vec2 *shadow = shadows;
    for (size_t i = 0, end = count; i < end; i++)
        if (!vec2_try_project(v[i], n[i], &shadow[i])) abort();
}

static void chipmunk_split(void) {
    for (size_t i = 0; i < count; i++) {
        vec2 v = {batch.vx[i], batch.vy[i]};
        vec2 shadow = by_chipmunk(v, vec2_of(batch.nx[i], batch.ny[i]));
        batch.x[i] = shadow.x;
        batch.y[i] = shadow.y;
    }
}

static void fastest_batch(void) { vec2_project_batch(batch, count); }
static void portable_batch(void) { vec2_project_batch_portable(batch, count); }
static void spoilt_batch(void) { vec2_project_batch(spoilt, count); }

// A copy reads and writes each byte, so half the bytes make the same traffic.
static void copy_bytes(void) { memcpy(duplicate, original, count * BYTES_AN_ITEM / 2); }

static void read_clock(void) {
    for (size_t i = 0; i < count; i++) stopwatch_now();
}

typedef struct {
    const char *name;
    void (*pass)(void);
    enum { UNCHECKED, PAIRS, SPLIT } output;
} form;

static const form forms[] = {
    {"Chipmunk2D", chipmunk, PAIRS},
    {"Chipmunk2D split", chipmunk_split, SPLIT},
    {"normalize first", normalize_first, PAIRS},
    {"bare", bare, PAIRS},
    {"checked", checked, PAIRS},
    {"batch", fastest_batch, SPLIT},
    {"portable batch", portable_batch, SPLIT},
    {"spoilt batch", spoilt_batch, UNCHECKED},
    {"memcpy", copy_bytes, UNCHECKED},
    {"clock", read_clock, UNCHECKED},
};

static _Noreturn void give_up(const char *why, const char *what) {
    fprintf(stderr, "projection: %s%s\n", why, what);
    exit(1);
}

// Random numbers of screen size, written so that every page is real memory.
static void *numbers(size_t each) {
    double *array = aligned_alloc(64, (count * each + 7) / 8 * 64);
    if (!array) give_up("out of memory", "");
    for (size_t i = 0; i < count * each; i++) array[i] = 1000.0 * drand48() - 500.0;
    return array;
}

static void make_data(void) {
    double *vx = numbers(1), *vy = numbers(1), *resting_x = numbers(1), *resting_y = numbers(1);
    batch = (vec2_batch){vx, vy, numbers(1), numbers(1), numbers(1), numbers(1), numbers(1)};
    vs = numbers(2), ns = numbers(2), shadows = numbers(2);
    original = numbers(3), duplicate = numbers(3);
    for (size_t i = 0; i < count; i++) {
        vs[i] = vec2_of(vx[i], vy[i]);
        ns[i] = vec2_of(batch.nx[i], batch.ny[i]);
        if (i % 64 == 0) resting_x[i] = resting_y[i] = 0.0;
    }
    spoilt = batch;
    spoilt.vx = resting_x;
    spoilt.vy = resting_y;
}

// A form is timed only once it has been seen to do the work.
static form find_and_try(const char *name) {
    const form *f = forms;
    while (strcmp(f->name, name) != 0)
        if (++f == forms + sizeof forms / sizeof *forms) give_up("no form is named ", name);
    for (size_t i = 0; i < count; i++) shadows[i].x = batch.x[i] = NAN;
    f->pass();
    for (size_t i = 0; i < count && f->output != UNCHECKED; i++) {
        vec2 got = f->output == PAIRS ? shadows[i] : vec2_of(batch.x[i], batch.y[i]);
        if (!(vec2_distance(got, by_chipmunk(vs[i], ns[i])) < 1e-9))
            give_up("a wrong shadow from ", name);
    }
    return *f;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    int chosen = argc - 3;
    long items = chosen > 0 ? strtol(argv[1], NULL, 10) : 0;
    long rounds = chosen > 0 ? strtol(argv[2], NULL, 10) : 0;
    if (items < 1 || items > 100000000 || rounds < 1 || rounds > MOST_ROUNDS || chosen > MOST_FORMS)
        give_up("usage: projection COUNT ROUNDS YARDSTICK FORM...", "");
    count = (size_t)items;
    make_data();

    form timed[MOST_FORMS];
    static double times[MOST_FORMS][MOST_ROUNDS], ratios[MOST_FORMS][MOST_ROUNDS];
    for (int f = 0; f < chosen; f++) timed[f] = find_and_try(argv[3 + f]);
    for (int round = 0; round < rounds; round++)
        for (int f = 0; f < chosen; f++) {
            times[f][round] =
                stopwatch_time(timed[f].pass, (int)(ITEMS_A_ROUND / count) + 1, count);
            ratios[f][round] = times[f][round] / times[0][round];
        }
    for (int f = 0; f < chosen; f++) {
        qsort(times[f], (size_t)rounds, sizeof(double), ascending);
        qsort(ratios[f], (size_t)rounds, sizeof(double), ascending);
        printf("%s,%zu,%.3f,%.3f,%.3f,%.3f\n", timed[f].name, count * BYTES_AN_ITEM,
               times[f][rounds / 2], ratios[f][rounds / 2], ratios[f][rounds / 4],
               ratios[f][rounds * 3 / 4]);
    }
    return 0;
}
