// An exercise whose goals are met by editing a listing. A run of the chapter records which goals
// are met.
#include "ask.h"
#include "files.h"
#include "tsv.h"

#define PRINTED_GOALS "build/questions/goals.records"

typedef struct {
    const char *task, *result, *predict;
    bool is_met;
} goal;
typedef LIST(goal) goal_list;

static goal_list goals_in(const char *records, const exercise *about) {
    enum { KIND, VERDICT, FILE_NAME, LINE, SUBJECT, EXPECTED, GOT, DETAIL, COLUMNS };
    goal_list goals = {0};
    char *rows = tsv_rows(records);
    for (char *cell[COLUMNS]; tsv_next(&rows, cell, COLUMNS);)
        if (same(cell[KIND], "goal") && same(cell[SUBJECT], about->name))
            PUSH(goals,
                 (goal){cell[EXPECTED], cell[GOT], cell[DETAIL], same(cell[VERDICT], "met")});
    return goals;
}

static goal_list goals_of(const exercise *about) {
    goal_list goals = goals_in(*option("wording") ? option("wording") : PRINTED_GOALS, about);
    if (goals.count == 0)
        fail(about->file, about->line, "no example reaches a GOAL(\"%s\", ...)", about->name);
    return goals;
}

static const char *blank(const exercise *about) {
    goal_list goals = goals_of(about);
    const char *text = form_title(about);
    if (*about->listing) text = format("%s# The listing to edit is at %s.\n", text, about->listing);
    for (int i = 0; i < goals.count; i++) {
        const goal *one = &goals.items[i];
        text = format("%s\n%s", text, form_remark(format("Goal: %s", one->task)));
        if (*one->predict)
            text = format("%s%s%s", text, form_remark(format("Predict first: %s", one->predict)),
                          form_line(key_for("prediction", i + 1, goals.count), ""));
    }
    return text;
}

static void view(const exercise *about, const form *filled) {
    goal_list goals = goals_of(about);
    for (int i = 0; i < goals.count; i++) {
        reply(about, i + 1, "kind", "goal");
        reply(about, i + 1, "key", key_for("prediction", i + 1, goals.count));
        reply(about, i + 1, "text", goals.items[i].task);
        reply(about, i + 1, "predict", goals.items[i].predict);
    }
    (void)filled;
}

// `seen` is the goal as the last run left it, or NULL. A goal that was once met stays met.
static bool judge_goal(const exercise *about, const form *filled, const goal_list *goals, int index,
                       const goal *seen) {
    int number = index + 1;
    const char *result_key = key_for("result", number, goals->count);
    const char *prediction = form_entry(filled, key_for("prediction", number, goals->count)).text;
    const char *result = form_entry(filled, result_key).text;
    const char *edit = *option("edit") ? trim(read_clean(option("edit"))) : "";
    bool is_met = *result;
    reply(about, number, "read", prediction);
    if (!is_met && *goals->items[index].predict && !*prediction) {
        reply(about, number, "verdict", "open");
        reply(about, number, "details", "Write your prediction first.");
        return false;
    }
    if (!is_met && seen) {
        result = *seen->result ? seen->result : "The goal is met.";
        is_met = seen->is_met;
        if (is_met)
            reply(about, 0, "addition",
                  format("%s%s", form_line(result_key, result),
                         form_line(key_for("edit", number, goals->count), edit)));
        else result = seen->result;
    }
    reply(about, number, "verdict", is_met ? "met" : "unmet");
    reply(about, number, "details", result);
    return is_met;
}

static void judge_form(const exercise *about, const form *filled) {
    goal_list goals = goals_of(about), seen = {0};
    if (*option("records")) seen = goals_in(option("records"), about);
    bool is_reached = seen.count == goals.count;
    int met = 0;
    view(about, filled);
    for (int i = 0; i < goals.count; i++)
        met += judge_goal(about, filled, &goals, i, is_reached ? &seen.items[i] : NULL);
    if (met == goals.count) conclude(about, "passed", met == 1 ? "Goal met." : "All goals met.");
    else if (*option("records") && !is_reached)
        conclude(about, "untested", "The run stopped before it reached the goal.");
    else if (goals.count == 1) conclude(about, "todo", "The goal is not met yet.");
    else conclude(about, "todo", format("%d of %d goals met.", met, goals.count));
}

const way_to_check by_goals = {"goals", blank, view, judge_form};
