// What the parts of the program `ask` share. README.md describes its commands and its reply.
#ifndef ASK_H
#define ASK_H

#include "list.h"
#include "question.h"

enum { PRINTED_SEED = 0, LAST_SEED = 999999 };

// ---- main.c

typedef struct {
    const char *number, *name, *file, *check, *listing;
    int line;
} exercise;

// One row of the reply. `part` counts from 1, and is 0 for the whole exercise.
void reply(const exercise *about, int part, const char *key, const char *text);
// The last rows of a reply to `check`. README.md lists the outcomes.
void conclude(const exercise *about, const char *outcome, const char *headline);
// The value of `key=value` on the command line, or "".
const char *option(const char *key);
// A seed as it is typed, or -1.
int seed_in(const char *text);

// ---- pose.c

typedef enum { PART_VALUE, PART_POINT, PART_CHOICE } part_kind;

typedef struct {
    value gives;
    const char *advice;
} mistake;

typedef struct {
    part_kind kind;
    const char *text, *because;
    const char *setting;  // the text that SAY gave before this part
    value truth;
    LIST(const char *) choices;
    LIST(mistake) mistakes;
    bool has_start;
    vec2 start;
} part;

// A question with one set of numbers.
typedef struct {
    const exercise *exercise;
    int seed;
    bool varies, has_paper;
    vec2 top_left, bottom_right;
    const char *text, *answers;
    LIST(part) parts;
    const char *flaw;  // why these numbers will not do, or NULL
} posed;

// Poses the question from a seed. It leaves the question's scene open, with its figure drawn.
posed try_to_pose(const exercise *asked, int seed);
// The same, but a flaw is an error.
posed pose(const exercise *asked, int seed);
// Tries seeds from this one on, for a question whose answers differ from those of all the `others`.
// It gives up after a limited number of tries.
posed pose_unlike(const exercise *asked, int seed, const posed others[], int count);
bool repeats(const posed *question, const posed others[], int count);
// A checksum of all that the question says, and of its answers.
const char *fingerprint(const posed *question);
const char *truth_text(const part *asked);

// ---- typed.c

typedef struct {
    value value;
    double rounding[2];  // half a unit in the last place of each component; 0 if it is exact
} typed;

// Reads an answer as a person types it. Gives NULL, or why it cannot be read.
const char *read_typed(const part *asked, const char *text, typed *out);

// ---- judge.c

typedef enum { BLANK, UNREADABLE, TOO_ROUND, WRONG, RIGHT } finding;

typedef struct {
    finding finding;
    value read;
    const char *remark;  // why it has no verdict, or the likely mistake, or ""
    bool is_named;  // whether the answer matches one of the question's MISTAKEs
} judged;

judged judge(const part *asked, const char *text);
// Whether the values differ enough that no typed answer could match both.
bool are_told_apart(value a, value b);

// ---- form.c

typedef struct {
    const char *key, *text;
    int line;
} entry;

typedef struct {
    const char *path;
    LIST(entry) entries;
} form;

form read_form(const char *path);
// Appends to the form, and saves it as UTF-8 whatever encoding an editor had used.
void add_to_form(const char *path, const char *lines);
// The last entry of this key that is not empty. Its text is "" if there is none.
entry form_entry(const form *filled, const char *key);
// The key for a part: "answer" if there is only one part, or else such as "answer 2".
const char *key_for(const char *word, int number, int count);
const char *form_title(const exercise *about);
const char *form_remark(const char *text);
const char *form_line(const char *key, const char *text);

// ---- picture.c: rows for figures/scene.gp, or "" if there is nothing to draw.

const char *figure_of(const posed *question);
const char *picture_of(const posed *question, int part_index, value given);

// ---- predict.c, tweak.c and written.c

typedef struct {
    const char *check;  // as in the table of exercises
    const char *(*blank)(const exercise *about);
    void (*view)(const exercise *about, const form *filled);  // `filled` is NULL in print
    void (*judge)(const exercise *about, const form *filled);
} way_to_check;

extern const way_to_check by_question, by_goals, by_teacher;

// What a question says, and with `truths` its answers too.
void reply_with_question(const posed *question, bool truths);

// ---- prove.c

// Prints a record of whether the question is fair for every seed tried.
void prove(const exercise *asked);

#endif
