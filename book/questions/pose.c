// Runs a question's body until its numbers make a fair question.
#include "ask.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DRAWS = 1000, SEEDS_TO_DIFFER = 200, MOST_CHOICES = 26 };

typedef struct {
    const char *name;
    void (*body)(void);
} enlisted;

static LIST(enlisted) questions;
static posed now;

void question_enlist(const char *name, void (*body)(void)) {
    PUSH(questions, (enlisted){name, body});
}

static _Noreturn void misuse(const char *what) {
    fail(now.exercise->file, now.exercise->line, "the question %s %s", now.exercise->name, what);
}

// POSIX fixes drand48's sequence, so a seed means the same in a terminal and in the page.
int question_pick(size_t count) {
    now.varies = true;
    return now.seed == PRINTED_SEED ? 0 : (int)(drand48() * (double)count);
}

double whole_between(int printed, int least, int most) {
    if (most < least) misuse("has a whole_between whose least is above its most");
    int picked = least + question_pick((size_t)most - (size_t)least + 1);
    return now.seed == PRINTED_SEED ? printed : picked;
}

vec2 turned_any_way(vec2 printed) {
    int way = question_pick(8);
    vec2 v = way & 4 ? (vec2){printed.y, printed.x} : printed;
    return (vec2){way & 1 ? -v.x : v.x, way & 2 ? -v.y : v.y};
}

// Rounds off the last bits, in which one machine's sine differs from another's.
static double tidy_number(double x) { return round(x * 1e9) / 1e9 + 0.0; }

static value tidy(value v) {
    return (value){v.kind == VALUE_VECTOR ? v.kind : VALUE_NUMBER, tidy_number(v.x),
                   tidy_number(v.y)};
}

static bool is_whole(double x) { return fabs(x - round(x)) < 1e-6; }

bool question_suits_pencil(value v) { return is_whole(100 * v.x) && is_whole(100 * v.y); }

static const char *show_number(double x) {
    x = tidy_number(x);
    const char *digits = format(is_whole(1e4 * x) || fabs(x) >= 1e4 ? "%.10g" : "%.4g", fabs(x));
    return format("%s%s", x < 0 ? "−" : "", digits);
}

const char *question_show(value v) {
    if (v.kind != VALUE_VECTOR) return show_number(v.x);
    return format("(%s, %s)", show_number(v.x), show_number(v.y));
}

const char *truth_text(const part *asked) {
    if (asked->kind == PART_CHOICE) return asked->choices.items[(int)asked->truth.x];
    return question_show(asked->truth);
}

void question_say(const char *text) {
    now.text = *now.text ? format("%s %s", now.text, text) : text;
}

static part *last_part(void) {
    if (now.parts.count == 0) misuse("explains a part before it asks one");
    return &now.parts.items[now.parts.count - 1];
}

void question_ask(value truth, const char *text) {
    PUSH(now.parts, (part){.text = text, .because = "", .setting = now.text, .truth = tidy(truth)});
}

void question_ask_point(vec2 truth, const char *text) {
    question_ask(VALUE(truth), text);
    last_part()->kind = PART_POINT;
}

void question_ask_choice(int truth, const char *text, const char *const choices[]) {
    question_ask(VALUE(truth), text);
    part *asked = last_part();
    asked->kind = PART_CHOICE;
    for (; *choices; choices++) {
        if (strlen(*choices) == 1 && isalpha((unsigned char)**choices))
            misuse("has a choice of one letter, which would be taken for another's letter");
        PUSH(asked->choices, *choices);
    }
    if (asked->choices.count > MOST_CHOICES) misuse("has more choices than there are letters");
    if (truth < 0 || truth >= asked->choices.count) misuse("has an answer that is not a choice");
}

// A choice that is a mistake with some numbers may be the answer with others, and is then not
// listed as a mistake.
void question_mistake(value gives, const char *advice) {
    part *asked = last_part();
    gives = tidy(gives);
    if (gives.kind != asked->truth.kind) misuse("has a mistake of another type than its answer");
    if (asked->kind == PART_CHOICE && (gives.x < 0 || gives.x >= asked->choices.count))
        misuse("has a mistake that is not a choice");
    if (asked->kind != PART_CHOICE || gives.x != asked->truth.x)
        PUSH(asked->mistakes, (mistake){gives, advice});
}

void question_because(const char *text) { last_part()->because = text; }

void squared_paper(vec2 top_left, vec2 bottom_right) {
    vec2 size = vec2_sub(bottom_right, top_left);
    if (!(size.x >= 1 && size.x <= 40 && size.y >= 1 && size.y <= 40))
        misuse("needs squared paper of 1 to 40 squares each way");
    now.has_paper = true;
    now.top_left = top_left;
    now.bottom_right = bottom_right;
}

void answer_starts_at(vec2 start) {
    last_part()->has_start = true;
    last_part()->start = start;
}

static bool is_on_a_dot(value v) {
    return now.has_paper && is_whole(v.x) && is_whole(v.y) && v.x >= now.top_left.x &&
           v.y >= now.top_left.y && v.x <= now.bottom_right.x && v.y <= now.bottom_right.y;
}

static const char *flaw_of(const part *asked) {
    if (!isfinite(asked->truth.x + asked->truth.y)) return "has an answer that is not finite";
    if (asked->kind == PART_POINT && !is_on_a_dot(asked->truth))
        return "asks for a point that is not on a dot of its squared paper";
    FOR_EACH(const mistake, one, asked->mistakes) {
        if (!isfinite(one->gives.x + one->gives.y))
            return format("has a mistake that is not finite: %s", one->advice);
        if (!are_told_apart(one->gives, asked->truth))
            return format("cannot tell its answer from the mistake: %s", one->advice);
        for (const mistake *other = asked->mistakes.items; other < one; other++)
            if (!are_told_apart(one->gives, other->gives))
                return format("cannot tell two mistakes apart: %s / %s", other->advice,
                              one->advice);
    }
    return NULL;
}

// Gives whether the body got as far as asking.
static bool run_body(const exercise *asked, int seed) {
    now = (posed){.exercise = asked, .seed = seed, .text = ""};
    scene_begin(asked->name);
    FOR_EACH(const enlisted, question, questions) {
        if (same(question->name, asked->name)) question->body();
    }
    FOR_EACH(const part, one, now.parts) {
        if (!now.flaw) now.flaw = flaw_of(one);
    }
    return now.parts.count > 0;
}

posed try_to_pose(const exercise *asked, int seed) {
    srand48((long)(checksum(format("%s %d", asked->name, seed)) & 0x7fffffff));
    const char *flaw = "asks nothing, or never gets past an ASSUME";
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        if (run_body(asked, seed)) flaw = now.flaw;
        if (!flaw || !now.varies || seed == PRINTED_SEED) break;
    }
    now.flaw = flaw;
    now.answers = "";
    FOR_EACH(const part, one, now.parts)
        now.answers = format("%s%s\n", now.answers, truth_text(one));
    return now;
}

posed pose(const exercise *asked, int seed) {
    posed question = try_to_pose(asked, seed);
    if (question.flaw) misuse(question.flaw);
    return question;
}

const char *fingerprint(const posed *question) {
    const char *text = format("%s\n%s", question->text, question->answers);
    FOR_EACH(const part, one, question->parts) text = format("%s%s\n", text, one->text);
    return format("%06x", (unsigned)(checksum(text) & 0xffffff));
}

bool repeats(const posed *question, const posed others[], int count) {
    for (int i = 0; i < count; i++)
        if (same(question->answers, others[i].answers)) return true;
    return false;
}

posed pose_unlike(const exercise *asked, int seed, const posed others[], int count) {
    posed question = pose(asked, seed);
    for (int i = 0; i < SEEDS_TO_DIFFER && question.varies && repeats(&question, others, count);
         i++)
        question = pose(asked, 1 + question.seed % LAST_SEED);
    return question;
}
