#include "published.h"

#include "files.h"
#include "text.h"

#include <math.h>

published_list published_values(void) {
    static published_list all;
    if (all.count) return all;
    char *rest = read_clean(PUBLISHED_FILE);
    next_field(&rest, '\n');  // the header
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

// These are all the calls that the published values depend on, with glibc's results.
static bool trigonometry_differs(void) {
    volatile double one = 1;  // keeps the compiler from answering for the library
    return atan2(120 * one, 160) != 0.6435011087932844 ||
           atan2(248 * one, 64) != 1.3182420510168371 ||
           cos(1.3182420510168371 * one) != 0.24987801902176965 ||
           sin(1.3182420510168371 * one) != 0.9682773237093576 ||
           cos(0.6747409422235527 * one) != 0.7808688094430303 ||
           sin(0.6747409422235527 * one) != 0.6246950475544243 ||
           cos(4.71238898038469 * one) != -1.8369701987210297e-16 ||
           sin(4.71238898038469 * one) != -1;
}

// How far the published values can move, in units of 2^-53, if each sin, cos and atan2 is one of
// the two doubles beside the true result. An ulp is 1 unit below 1.0, and doubles with the number.
enum {
    ACCEL = 1 + 2,  // the exact difference of two angles, 0.64 and 1.32
    ANY_ANGLE = ACCEL + 1,  // damping it rounds once more
    SINE = ACCEL + 2,  // of that acceleration: its error, and each library's own
    ROTATED = (160 + 120) * SINE + 2 * 128 + 256,  // two products under 128, and their sum
    ANY_POINT = ROTATED + 512  // adding the pivot rounds a number under 512
};

bool published_excuses(value got, const char *id) {
    const published *article = *id ? published_find(id) : NULL;
    if (!article || !article->uses_trigonometry || !trigonometry_differs()) return false;
    value printed = article->written.value;
    double allowance = ldexp(got.kind == VALUE_VECTOR ? ANY_POINT : ANY_ANGLE, -53);
    return got.kind == printed.kind && fabs(got.x - printed.x) <= allowance &&
           fabs(got.y - printed.y) <= allowance;
}
