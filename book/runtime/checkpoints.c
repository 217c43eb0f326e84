// Compares a run with the states that the articles' own listings reach.
#include "files.h"
#include "runner.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// In pixels. Equivalent formulas stay within 5e-8 of each other over these runs.
static const double tolerance = 1e-6;

bool checkpoint_next(checkpoint *c) {
    if (!c->header) {
        c->rest = read_clean(c->path);
        c->header = next_field(&c->rest, '\n');
        c->line = 1;
        if (!c->rest[strspn(c->rest, "\n")]) fail(c->path, 1, "it holds no checkpoint");
    }
    do {
        c->row = next_field(&c->rest, '\n');
        c->line++;
    } while (!*c->row && *c->rest);
    return *c->row;
}

const char *checkpoint_text(const checkpoint *c, const char *column) {
    char *names = copy(c->header, strlen(c->header));
    char *cells = copy(c->row, strlen(c->row));
    while (*names) {
        const char *cell = next_field(&cells, ',');
        if (same(next_field(&names, ','), column)) return cell;
    }
    fail(c->path, 1, "there is no column named %s", column);
}

double checkpoint_number(const checkpoint *c, const char *column) {
    const char *text = checkpoint_text(c, column);
    char *end;
    double number = strtod(text, &end);
    if (end == text || *end) fail(c->path, c->line, "%s is \"%s\", not a number", column, text);
    return number;
}

void checkpoint_compare(place at, const checkpoint *c, const char *x, const char *y, value got) {
    value expected = {got.kind, checkpoint_number(c, x), y ? checkpoint_number(c, y) : 0};
    bool close = hypot(got.x - expected.x, got.y - expected.y) <= tolerance;
    runner_record("checkpoint", close ? "ok" : "wrong", at, y ? format("(%s, %s)", x, y) : x,
                  value_text(expected), value_text(got), format("%s:%d", c->path, c->line));
}
