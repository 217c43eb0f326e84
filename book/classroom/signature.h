// A checker and an answer are separate programs, so an answer can reach neither the expected
// values nor the verdict. Both expand the checker's ANSWER line; arguments and results cross
// between them as bytes.
#ifndef SIGNATURE_H
#define SIGNATURE_H

#include "ground.h"
#include "pendulum.h"

#include <stddef.h>

enum { ANSWER_CHANNEL = 3 };  // the answer's end of the socket

// EACH(f, (vec2, a), (double, b)) is f(vec2, a), f(double, b). It takes up to eight pairs.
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

// The answer's side, in serve.c. An argument says which it is, since C evaluates them in any order.
void answer_serve(void);
const void *answer_argument(const char *name);
void answer_return(const void *result, size_t size);

typedef struct {
    char name[32];
    double bytes[16];
} answer_arguments[8];

#ifdef ANSWER_SIDE
#define AS_ARGUMENT(type, name) *(const type *)answer_argument(#name)
#define ANSWER(type, function, ...)                                                                \
    type function(EACH(AS_PARAMETER, __VA_ARGS__));                                                \
    void answer_serve(void) {                                                                      \
        type result = function(EACH(AS_ARGUMENT, __VA_ARGS__));                                    \
        answer_return(&result, sizeof result);                                                     \
    }                                                                                              \
    extern int takes_a_semicolon
// The student's own functions must not take the place of those that serve.c needs.
#define main students_own_main
#define send students_own_send
#define recv students_own_recv
#endif

#endif
