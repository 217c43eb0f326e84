// All that a chapter's test file needs. chapters/README.md shows each macro in use.
#ifndef WORKBOOK_H
#define WORKBOOK_H

#include "runner.h"
#include "scene.h"
#include "text.h"
#include "vec2.h"

#include <math.h>
#include <stddef.h>

#define HERE ((struct runner_place){__FILE__, __LINE__})

#define DEFINE_TEST(name, trials)                                                                  \
    static void test_##name(void);                                                                 \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        runner_add((test){#name, HERE, test_##name, trials});                                      \
    }                                                                                              \
    static void test_##name(void)

// An example runs once, on the book's inputs. A law is a property-based test: it runs many times,
// on random inputs.
#define EXAMPLE(name) DEFINE_TEST(name, 0)
#define LAW(name) DEFINE_TEST(name, 1000)
#define SLOW_LAW(name, trials) DEFINE_TEST(name, trials)

static inline value runner_vector(vec2 v) { return (value){VALUE_VECTOR, v.x, v.y}; }
static inline value runner_number(double x) { return (value){VALUE_NUMBER, x, 0}; }
static inline value runner_whole(long long n) { return (value){VALUE_WHOLE, (double)n, 0}; }
static inline value runner_truth(bool b) { return (value){VALUE_TRUTH, b, 0}; }
#define vector_value(...) runner_vector(__VA_ARGS__)
#define number_value(...) runner_number(__VA_ARGS__)
#define whole_value(...) runner_whole(__VA_ARGS__)
#define truth_value(...) runner_truth(__VA_ARGS__)

// A chapter may name a variable `place`, or even `vec2`, so the macros use no such word.
typedef vec2 runner_vec2;
// clang-format off
#define RUNNER_BY_TYPE(prefix, ...) _Generic((__VA_ARGS__), \
    runner_vec2: prefix##vector, bool: prefix##truth, \
    double: prefix##number, float: prefix##number, long double: prefix##number, \
    default: prefix##whole)
// clang-format on
#define VALUE(...) RUNNER_BY_TYPE(runner_, __VA_ARGS__)(__VA_ARGS__)

// What a `// =>` comment is tangled into.
#define EXPECT(got, expected) EXPECT_AT(__LINE__, got, expected)
#define EXPECT_AT(line, got, expected)                                                             \
    RUNNER_BY_TYPE(runner_expect_, got)(__FILE__, line, got, expected)
void runner_expect_vector(const char *file, int line, vec2 got, const char *expected);
void runner_expect_number(const char *file, int line, double got, const char *expected);
void runner_expect_whole(const char *file, int line, long long got, const char *expected);
void runner_expect_truth(const char *file, int line, bool got, const char *expected);

// For the prose, the tables and the graphs.
#define QUOTE(variable) runner_quote(HERE, #variable, VALUE(variable))
#define SHEET(name) runner_sheet(HERE, name)
// A row of a graph, as {"name", number} for each column. New names begin a new gnuplot `index`.
#define SHEET_CELLS(...) runner_cells((struct runner_cell[]){__VA_ARGS__, {NULL, 0}})
#define TEXT(x) value_text(VALUE(x))

// Marks a point that the reader of the HTML book may drag.
#define DRAGGABLE(point) (void)(point)
#define RUNNER_INPUT(key, point) (void)0  // the tangler puts this where the point gets its value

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

// A vector of magnitude 1 to 500, in any direction.
static inline vec2 any_vector(void) {
    vec2 v;
    do {
        v.x = 1000 * law_random() - 500;
        v.y = 1000 * law_random() - 500;
    } while (v.x * v.x + v.y * v.y < 1 || v.x * v.x + v.y * v.y > 500 * 500);
    law_note_input(vector_value(v));
    return v;
}

// Records the line that draws each input, so that a failure's report can name the input.
#define any_number(...) (law_note_place(HERE), any_number(__VA_ARGS__))
#define any_whole(...) (law_note_place(HERE), any_whole(__VA_ARGS__))
#define any_point() (law_note_place(HERE), any_point())
#define any_vector() (law_note_place(HERE), any_vector())

#endif
