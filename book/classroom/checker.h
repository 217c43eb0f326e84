// All that an exercise's checker needs. The appendix for teachers shows each macro in use.
#ifndef CHECKER_H
#define CHECKER_H

#include "workbook.h"

// ANSWER(result type, name, (type, parameter), ...); declares the student's function. It takes up
// to eight parameters. Any type will do that holds no pointer.
#define ANSWER(type, function, ...)                                                                \
    const char *const judge_signature[] = {#type, #function, EACH(AS_TYPE_NAME, __VA_ARGS__),      \
                                           NULL};                                                  \
    static type function(EACH(AS_PARAMETER, __VA_ARGS__)) {                                        \
        type judge_reply;                                                                          \
        call_answer((judge_input[]){EACH(AS_INPUT, __VA_ARGS__), {0}}, &judge_reply,               \
                    sizeof judge_reply);                                                           \
        return judge_reply;                                                                        \
    }                                                                                              \
    extern int takes_a_semicolon

// For a task whose solution is in a library header: an answer that includes it does not compile.
#define WITHHOLD(header, guard) struct judge_header judge_withheld = {header, #guard}

#define HINTS(...) const char *const hints[] = {__VA_ARGS__, NULL}

// Heads a body that runs `count` times, with `trial` counting from 0. ASSUME skips a trial.
#define TRIALS(count)                                                                              \
    const int trial_count = count;                                                                 \
    void run_trial(__attribute__((unused)) int trial)

// Fails the trial unless `got` is near `expected`. `what` names the quantity for the student.
// An answer whose every miss is under one part in 10,000 passes with a remark, unless a MISTAKE
// explains the misses. REQUIRE_WITHIN allows nothing beyond its tolerance.
#define REQUIRE(what, got, expected) judge_require_roughly(what, VALUE(got), VALUE(expected))
#define REQUIRE_WITHIN(what, got, expected, tolerance)                                             \
    judge_require(what, VALUE(got), VALUE(expected), tolerance)

// In the second half of the trials, one input in each trial is special (an edge case), and the
// calls of these three functions take turns to supply it. A special vector lies along an axis or a
// diagonal. A special point shares its x or its y with the trial's previous point.
// checker_special_case returns true on its turn, so that the checker can use a zero or a boundary.
#undef any_vector
#undef any_point
#define any_vector() judge_special_vector(any_vector())
#define any_point() judge_special_point(any_point())
bool checker_special_case(void);

// The student is told of the first mistake whose symptom showed in every failed trial. Only trials
// of the same kind as the first failure count: all ordinary, or all with the same input special.
#define MISTAKE(name, symptom, advice) judge_suspect(name, symptom, advice)

// For use in a symptom: whether this trial has failed, by more than lost digits.
bool checker_failed(void);
// Whether a further call of the answer gives this result. The call is made only in a failed trial.
#define CHECKER_GIVES(call, result) (checker_failed() && NEAR(call, result))
// Whether the trial has failed and this vector is exactly vertical or horizontal.
bool checker_failed_on_axis(vec2 arrow);
#define CHECKER_SLOPE_ADVICE                                                                       \
    "it fails where a line is exactly vertical or level. A slope divides by zero there, and a "    \
    "test with < and > misses it. Work with the vector's x and y."
#define CHECKER_UNUSED_ADVICE(input)                                                               \
    "the result stays the same when " input " changes. Is a fixed number standing in for it?"

// For numbers or vectors. The tolerance is relative once the expected size is over 1.
#define NEAR(got, expected) values_near(VALUE(got), VALUE(expected), TOLERANCE)
#define TOLERANCE 1e-6

// In the picture of a wrong answer, a vec2 is drawn as a point, unless it is named as gravity or a
// velocity. This draws the parameter of that name, or "result", as an arrow from `start`. A trial
// may also add shapes of its own, with draw_point and the rest of scene.h.
#define ARROW_FROM(start, name) judge_arrow(name, start)

// Turns off the automatic picture, which is drawn from the inputs' types and cannot know what they
// stand for. The trial must then draw the question and both results. `size` is roughly the width of
// the question. The functions below use it to keep a huge result from shrinking all else.
void checker_own_picture(double size);
// Adds a line of text under the title, beside the results and the scalar inputs.
void checker_remark(const char *text);
// Gives a round factor that makes `longest` nearly fill `room`, and adds the remark "`what` × the
// factor".
double checker_magnify(const char *what, double longest, double room);
// If the vector is zero, or too short or too long to draw, its label says so.
void checker_draw_arrow(int style, vec2 start, vec2 reach, const char *name);
// These draw both results, labelled "yours" and "expected". Lengths are signed, and lie side by
// side along the unit vector `way`. Turns are in radians, clockwise from the angle `from`. Bars are
// scaled to fit `width`.
void checker_draw_points(vec2 got, vec2 expected);
void checker_draw_arrows(vec2 start, vec2 got, vec2 expected, double factor);
void checker_draw_lengths(vec2 start, vec2 way, double got, double expected);
void checker_draw_turns(vec2 centre, double radius, double from, double got, double expected);
void checker_draw_bars(vec2 start, double width, double got, double expected);
// An arc with an arrowhead.
void checker_draw_turn(int style, vec2 centre, double radius, double from, double turn,
                       const char *name);

// What the macros above are made of. EACH(f, (vec2, a), (double, b)) is f(vec2, a), f(double, b).
#define EACH(f, ...) EACH_PICK(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0)(f, __VA_ARGS__)
#define EACH_PICK(a, b, c, d, e, f, g, h, count, ...) EACH_##count
#define EACH_1(f, pair) f pair
#define EACH_2(f, pair, ...) f pair, EACH_1(f, __VA_ARGS__)
#define EACH_3(f, pair, ...) f pair, EACH_2(f, __VA_ARGS__)
#define EACH_4(f, pair, ...) f pair, EACH_3(f, __VA_ARGS__)
#define EACH_5(f, pair, ...) f pair, EACH_4(f, __VA_ARGS__)
#define EACH_6(f, pair, ...) f pair, EACH_5(f, __VA_ARGS__)
#define EACH_7(f, pair, ...) f pair, EACH_6(f, __VA_ARGS__)
#define EACH_8(f, pair, ...) f pair, EACH_7(f, __VA_ARGS__)
#define AS_PARAMETER(type, name) type name
#define AS_TYPE_NAME(type, name) #type

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
    // Either may be NULL: a type is then shown as a list of numbers, or left out of the picture.
    struct judge_type {
        const char *(*show)(const void *bytes);
        void (*draw)(const void *bytes, const char *name);
    } type;
} judge_input;

// clang-format off
#define JUDGE_TYPE(type, show, draw) type: (struct judge_type){show, draw},
#define AS_INPUT(type, name) {#name, &(name), sizeof(type), _Generic(name, \
    JUDGE_TYPE(double, judge_show_double, NULL) \
    JUDGE_TYPE(float, judge_show_float, NULL) \
    JUDGE_TYPE(bool, judge_show_bool, NULL) \
    JUDGE_TYPE(vec2, judge_show_vec2, judge_draw_vec2) \
    JUDGE_BOOK_TYPES default: (struct judge_type){NULL, NULL})}
// clang-format on

struct judge_header {
    const char *name, *guard;
};

extern const char *const judge_signature[];
extern const char *const hints[];
extern const int trial_count;
extern struct judge_header judge_withheld;
void run_trial(int trial);
void call_answer(const judge_input *given, void *result, size_t size);
void judge_require(const char *what, value got, value expected, double tolerance);
void judge_require_roughly(const char *what, value got, value expected);
vec2 judge_special_vector(vec2 drawn);
vec2 judge_special_point(vec2 drawn);
void judge_suspect(const char *name, bool symptom, const char *advice);
bool values_near(value got, value expected, double tolerance);

// inputs.c and picture.c
const char *judge_show(value v);
const char *judge_show_input(const judge_input *input);
const char *judge_show_double(const void *bytes);
const char *judge_show_float(const void *bytes);
const char *judge_show_bool(const void *bytes);
const char *judge_show_vec2(const void *bytes);
void judge_draw_vec2(const void *bytes, const char *name);
void judge_arrow(const char *name, vec2 start);
void judge_begin_picture(void);
const char *judge_end_picture(const judge_input *inputs, const char *what, value got,
                              value expected);

// For showing and drawing the book's own types. The anchor is where an arrow starts by default.
#define JUDGE_MEMBER(whole, name)                                                                  \
    format("\n                ." #name " = %s", judge_show(VALUE((whole)->name)))
vec2 judge_keep_in_view(vec2 point);
void judge_draw_cause(vec2 start, vec2 reach, const char *name);
void judge_suggest_anchor(vec2 point);
void judge_fix_anchor(vec2 point);  // no later suggestion moves it

// A book may have this header, and define there:
//   JUDGE_BOOK_TYPES   a JUDGE_TYPE for each of its types
//   JUDGE_JOINED       pairs of parameters between which a line is drawn, as "a-b from-to"
#if __has_include("for-checkers.h")
#include "for-checkers.h"
#endif
#ifndef JUDGE_BOOK_TYPES
#define JUDGE_BOOK_TYPES
#endif
#ifndef JUDGE_JOINED
#define JUDGE_JOINED ""
#endif

#endif
