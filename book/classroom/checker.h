// All that an exercise's checker needs. The appendix for teachers shows each macro in use.
#ifndef CHECKER_H
#define CHECKER_H

#include "signature.h"
#include "workbook.h"

// ANSWER(result type, name, (type, parameter), ...); declares the student's function. A parameter
// has one of the types in SHOWN. The result may have any type of the library's but a pointer.
#define ANSWER(type, function, ...)                                                                \
    static type function(EACH(AS_PARAMETER, __VA_ARGS__)) {                                        \
        type reply;                                                                                \
        call_answer((input[]){EACH(AS_INPUT, __VA_ARGS__), {0}}, &reply, sizeof reply);            \
        return reply;                                                                              \
    }                                                                                              \
    extern int takes_a_semicolon

#define HINTS(...) const char *const hints[] = {__VA_ARGS__, NULL}

// Heads a body that runs `count` times, with `trial` counting from 0. ASSUME skips a trial.
#define TRIALS(count)                                                                              \
    const int trial_count = count;                                                                 \
    void run_trial(__attribute__((unused)) int trial)

// Fails the trial unless `got` is near `expected`. `what` names the quantity for the student.
#define REQUIRE(what, got, expected) REQUIRE_WITHIN(what, got, expected, TOLERANCE)
#define REQUIRE_WITHIN(what, got, expected, tolerance)                                             \
    judge_require(what, VALUE(got), VALUE(expected), tolerance)

// The student is told of the first mistake whose symptom showed in every failed trial.
#define MISTAKE(name, symptom, advice) judge_suspect(name, symptom, advice)

// For numbers or vectors. The tolerance is relative once the expected size is over 1.
#define NEAR(got, expected) values_near(VALUE(got), VALUE(expected), TOLERANCE)
#define TOLERANCE 1e-6

// What the macros above are made of.
typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
    const char *(*show)(const void *bytes);
} input;

// clang-format off
#define SHOWN(x) _Generic(x, double: show_double, int: show_int, bool: show_bool, vec2: show_vec2, \
    pendulum: show_pendulum, ground_line: show_ground, ground_ball: show_ball)
#define AS_INPUT(type, name) {#name, &(name), sizeof(type), SHOWN(name)}
// clang-format on
const char *show_double(const void *x), *show_int(const void *n), *show_bool(const void *truth),
    *show_vec2(const void *v), *show_pendulum(const void *bytes), *show_ground(const void *bytes),
    *show_ball(const void *bytes);

extern const char *const hints[];
extern const int trial_count;
void run_trial(int trial);
void call_answer(const input *inputs, void *result, size_t size);
void judge_require(const char *what, value got, value expected, double tolerance);
void judge_suspect(const char *name, bool symptom, const char *advice);
bool values_near(value got, value expected, double tolerance);

#endif
