// The macros for writing a question. chapters/README.md has an example.
#ifndef QUESTION_H
#define QUESTION_H

#include "scene.h"
#include "text.h"
#include "value.h"
#include "workbook.h"

// The body runs once for each set of numbers. ASSUME(condition) in it asks for another set.
#define QUESTION                                                                                   \
    static void pose_question(void);                                                               \
    __attribute__((constructor)) static void enlist_question(void) {                               \
        question_enlist(QUESTION_NAME, pose_question);                                             \
    }                                                                                              \
    static void pose_question(void)
void question_enlist(const char *name, void (*body)(void));

// ---- Choosing the numbers. The first argument is the one that the book prints.

#define ONE_OF(...) QUESTION_PICK(double, __VA_ARGS__)
#define ONE_VECTOR_OF(...) QUESTION_PICK(vec2, __VA_ARGS__)
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in parentheses
#define QUESTION_PICK(type, ...)                                                                   \
    (((type[]){__VA_ARGS__})[question_pick(sizeof((type[]){__VA_ARGS__}) / sizeof(type))])
int question_pick(size_t count);
double whole_between(int printed, int least, int most);
// The vector with its components swapped or not, and each given either sign.
vec2 turned_any_way(vec2 printed);

// Whether a number or a vector can be written with two decimals or fewer.
#define PENCIL(...) question_suits_pencil(VALUE(__VA_ARGS__))
bool question_suits_pencil(value v);

// ---- Asking. The texts are plain, and take printf's arguments.

// A number or a vector as text, for %s.
#define SHOWN(...) question_show(VALUE(__VA_ARGS__))
const char *question_show(value v);

// Text that introduces the question's parts.
#define SAY(...) question_say(format(__VA_ARGS__))
void question_say(const char *text);

// Each of these begins a part. A point is placed on the squared paper. A choice counts from 0.
#define ASK(truth, ...) question_ask(VALUE(truth), format(__VA_ARGS__))
#define ASK_POINT(truth, ...) question_ask_point(truth, format(__VA_ARGS__))
#define ASK_CHOICE(truth, text, ...)                                                               \
    question_ask_choice(truth, text, (const char *[]){__VA_ARGS__, NULL})
void question_ask(value truth, const char *text);
void question_ask_point(vec2 truth, const char *text);
void question_ask_choice(int truth, const char *text, const char *const choices[]);

// These apply to the preceding part: the result of a mistake, and how the answer is worked out.
#define MISTAKE(gives, ...) question_mistake(VALUE(gives), format(__VA_ARGS__))
#define BECAUSE(...) question_because(format(__VA_ARGS__))
void question_mistake(value gives, const char *advice);
void question_because(const char *text);

// ---- Drawing. With squared paper, what the body draws through scene.h is the question's figure.

void squared_paper(vec2 top_left, vec2 bottom_right);
// Draws the last part's answers on that figure, as arrows from here.
void answer_starts_at(vec2 start);

#endif
