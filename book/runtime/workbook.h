// All that a chapter's test file needs. chapters/README.md shows each macro in use.
#ifndef WORKBOOK_H
#define WORKBOOK_H

#include "runner.h"
#include "scene.h"
#include "text.h"
#include "vec2.h"

#include <math.h>
#include <stddef.h>

#define HERE ((place){__FILE__, __LINE__})

#define DEFINE_TEST(name, trials)                                                                  \
    static void test_##name(void);                                                                 \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        runner_add((test){#name, HERE, test_##name, trials});                                      \
    }                                                                                              \
    static void test_##name(void)

// An example runs once, on the book's inputs. A law runs many times, on random ones.
#define EXAMPLE(name) DEFINE_TEST(name, 0)
#define LAW(name) DEFINE_TEST(name, 1000)
#define SLOW_LAW(name, trials) DEFINE_TEST(name, trials)

static inline value vector_value(vec2 v) { return (value){VALUE_VECTOR, v.x, v.y}; }
static inline value number_value(double x) { return (value){VALUE_NUMBER, x, 0}; }
static inline value whole_value(long long n) { return (value){VALUE_WHOLE, (double)n, 0}; }
static inline value truth_value(bool b) { return (value){VALUE_TRUTH, b, 0}; }

// clang-format off
#define VALUE(...) _Generic((__VA_ARGS__), \
    vec2: vector_value, bool: truth_value, \
    double: number_value, float: number_value, long double: number_value, \
    default: whole_value)(__VA_ARGS__)
// clang-format on

// What a `// =>` comment is tangled into.
#define EXPECT(got, expected) EXPECT_AT(__LINE__, got, expected)
#define EXPECT_AT(line, got, expected) runner_expect((place){__FILE__, line}, VALUE(got), expected)

// For the prose, the tables and the graphs.
#define QUOTE(variable) runner_quote(HERE, #variable, VALUE(variable))
#define SHEET(name) runner_sheet(HERE, name)
#define TEXT(x) value_text(VALUE(x))

// Marks a point that the reader of the HTML book may drag.
#define DRAGGABLE(point) (void)(point)

// The frame to draw: `still` in print, and each of 0 to `last` in turn in the HTML book.
#define PLAYHEAD(still, last) (still)

#define ASSUME(condition)                                                                          \
    if (!(condition)) return
#define CHECK(condition)                                                                           \
    law_check(HERE, "CHECK(" #condition ")", truth_value(condition), truth_value(true), 0)
#define CHECK_NEAR(got, expected, tolerance)                                                       \
    law_check(HERE, "CHECK_NEAR(" #got ", " #expected ", " #tolerance ")", VALUE(got),             \
              VALUE(expected), fabs((double)(tolerance)))
#define CHECK_SAME(got, expected)                                                                  \
    law_check(HERE, "CHECK_SAME(" #got ", " #expected ")", VALUE(got), VALUE(expected), -1)

#define CHECKPOINT(row, column, got) checkpoint_compare(HERE, row, column, NULL, number_value(got))
#define CHECKPOINT_XY(row, x, y, got) checkpoint_compare(HERE, row, x, y, vector_value(got))

// Random inputs, which a broken law prints. They call no library function, so they stay the same
// when the library is wrong.
static inline double any_number(double low, double high) {
    double x = low + (high - low) * law_random();
    law_note_input(number_value(x));
    return x;
}

static inline int any_whole(int low, int high) {
    int n = low + (int)((high - low + 1) * law_random());
    law_note_input(whole_value(n));
    return n;
}

// A point in the 800 by 600 window.
static inline vec2 any_point(void) {
    vec2 p;
    p.x = 800 * law_random();
    p.y = 600 * law_random();
    law_note_input(vector_value(p));
    return p;
}

// A vector from 1 to 500 long, pointing anywhere.
static inline vec2 any_vector(void) {
    vec2 v;
    do {
        v.x = 1000 * law_random() - 500;
        v.y = 1000 * law_random() - 500;
    } while (v.x * v.x + v.y * v.y < 1 || v.x * v.x + v.y * v.y > 500 * 500);
    law_note_input(vector_value(v));
    return v;
}

#endif
