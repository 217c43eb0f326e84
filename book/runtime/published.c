#include "published.h"

#include "files.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define ROUNDING_FILE "tests/article-rounding.tsv"

// Below the header. A book need not have the file.
static char *rows_of(const char *path) {
    char *rest = access(path, F_OK) == 0 ? read_clean(path) : allocate(1);
    next_field(&rest, '\n');
    return rest;
}

published_list published_values(void) {
    static published_list all;
    static bool is_read;
    if (is_read) return all;
    is_read = true;
    char *rest = rows_of(PUBLISHED_FILE);
    for (int line = 2; *rest; line++) {
        char *row = next_field(&rest, '\n');
        if (!*row) continue;
        published entry = {.id = next_field(&row, '\t'), .line = line};
        entry.name = next_field(&row, '\t');
        entry.uses_trigonometry = same(next_field(&row, '\t'), "yes");
        const char *problem = *row ? value_read(row, &entry.written) : "it has no value";
        if (problem) fail(PUBLISHED_FILE, line, "%s: %s", entry.id, problem);
        PUSH(all, entry);
    }
    return all;
}

const published *published_find(const char *id) {
    published_list all = published_values();
    for (int i = 0; i < all.count; i++)
        if (same(all.items[i].id, id)) return &all.items[i];
    return NULL;
}

// How far a value of that kind may move: not at all, unless one of the listed calls differs here.
static double allowance_for(const char *kind) {
    bool library_differs = false;
    double units = 0;
    char *rest = rows_of(ROUNDING_FILE);
    for (int line = 2; *rest; line++) {
        char *row = next_field(&rest, '\n');
        const char *what = next_field(&row, '\t');
        double x = strtod(next_field(&row, '\t'), NULL);
        double y = strtod(next_field(&row, '\t'), NULL);
        double listed = strtod(next_field(&row, '\t'), NULL);
        if (same(what, "sin")) library_differs |= sin(x) != listed;
        else if (same(what, "cos")) library_differs |= cos(x) != listed;
        else if (same(what, "atan2")) library_differs |= atan2(y, x) != listed;
        else if (same(what, kind)) units = listed;
        else if (*what && !same(what, "number") && !same(what, "vector"))
            fail(ROUNDING_FILE, line, "a row begins with sin, cos, atan2, number or vector");
    }
    return library_differs ? ldexp(units, -53) : 0;
}

bool published_excuses(value got, const char *id) {
    const published *article = *id ? published_find(id) : NULL;
    if (!article || !article->uses_trigonometry) return false;
    value printed = article->written.value;
    double allowance = allowance_for(got.kind == VALUE_VECTOR ? "vector" : "number");
    return allowance > 0 && got.kind == printed.kind && fabs(got.x - printed.x) <= allowance &&
           fabs(got.y - printed.y) <= allowance;
}
