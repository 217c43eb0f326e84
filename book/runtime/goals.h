// What a tweak exercise asks the reader to bring about. chapters/README.md has an example.
#ifndef GOALS_H
#define GOALS_H

#include "workbook.h"

struct goal {
    const char *task;
    bool is_met;
    const char *predict;  // what the reader must say before the run, if anything
    const char *result;  // what the run gave, whether or not the goal is met
};

// A number or a vector to four digits, for a result's %s.
#define BRIEFLY(...) goal_briefly(VALUE(__VA_ARGS__))
static inline const char *goal_briefly(value v) {
    if (v.kind != VALUE_VECTOR) return format("%.4g", v.x + 0.0);
    return format("(%.4g, %.4g)", v.x + 0.0, v.y + 0.0);
}

static inline void goal_record(struct runner_place at, const char *exercise, struct goal goal) {
    runner_record("goal", goal.is_met ? "met" : "unmet", at, exercise, goal.task,
                  goal.result ? goal.result : "", goal.predict ? goal.predict : "");
}

#ifdef HOST_ONLY_LIVE  // so the goals add nothing to what every page loads
#define GOAL(exercise, ...) (void)sizeof((struct goal){__VA_ARGS__})
#else
#define GOAL(exercise, ...) goal_record(HERE, exercise, (struct goal){__VA_ARGS__})
#endif

#endif
