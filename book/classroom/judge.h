// What the parts of a checker's main program share. A checker itself does not see this.
#ifndef JUDGE_H
#define JUDGE_H

#include "checker.h"
#include "wire.h"

typedef struct {
    const char *word, *explanation, *mistake;
    const char *inputs, *printed, *findings;
} judgement;

// judge.c
typedef struct {
    const wire_request *request;
    judge_input inputs[MOST_ARGUMENTS + 1];
    const char *shown_inputs, *printed;
} judge_call;
judge_call judge_last_call(void);
void judge_save_failure(const judge_call *call, const char *scene);

// special.c. `place` says which of a trial's candidate inputs is the special one, counting from 0.
enum { NOTHING_SPECIAL = -1 };
typedef struct {
    int place;
    bool is_direction;
} special_input;
void judge_choose_special(int trial);
special_input judge_special_input(void);

// misses.c
bool judge_end_trial(void);  // whether the trial reached a REQUIRE
judgement judge_weigh_misses(int tried);

#endif
