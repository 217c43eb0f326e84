// An exercise that is a question: its form, how it is shown, and its verdict.
#include "ask.h"

static const char *answer_key(const posed *question, int index) {
    return key_for("answer", index + 1, question->parts.count);
}

static const char *kind_of(const part *asked) {
    if (asked->kind != PART_VALUE) return asked->kind == PART_POINT ? "point" : "choice";
    return asked->truth.kind == VALUE_VECTOR ? "vector" : "number";
}

static void reply_with_truth(const posed *question, int index) {
    const part *asked = &question->parts.items[index];
    reply(question->exercise, index + 1, "truth", truth_text(asked));
    reply(question->exercise, index + 1, "because", asked->because);
}

void reply_with_question(const posed *question, bool truths) {
    const exercise *about = question->exercise;
    reply(about, 0, "seed", format("%d", question->seed));
    reply(about, 0, "text", question->text);
    reply(about, 0, "varies", question->varies ? "yes" : "no");
    reply(about, 0, "figure", figure_of(question));
    if (question->has_paper)
        reply(about, 0, "paper",
              format("%g %g %g %g", question->top_left.x, question->top_left.y,
                     question->bottom_right.x, question->bottom_right.y));
    for (int i = 0; i < question->parts.count; i++) {
        const part *asked = &question->parts.items[i];
        reply(about, i + 1, "kind", kind_of(asked));
        reply(about, i + 1, "key", answer_key(question, i));
        reply(about, i + 1, "text", asked->text);
        FOR_EACH(const char *, choice, asked->choices) reply(about, i + 1, "choice", *choice);
        if (truths) reply_with_truth(question, i);
    }
}

static const char *part_on_form(const posed *question, int index) {
    const part *asked = &question->parts.items[index];
    const char *text = form_remark(asked->text);
    for (int i = 0; i < asked->choices.count; i++)
        text =
            format("%s%s", text, form_remark(format("  %c. %s", 'A' + i, asked->choices.items[i])));
    if (asked->truth.kind == VALUE_VECTOR) text = format("%s# Write it as (x, y).\n", text);
    return format("\n%s%s", text, form_line(answer_key(question, index), ""));
}

// The numbers differ from the printed ones, whose answers are in the book, and from the last ones.
static const char *blank(const exercise *about) {
    int seed = seed_in(option("seed")), last = seed_in(option("after"));
    if (seed < 1) fail("ask", 0, "a blank form needs a seed from 1 to %d", LAST_SEED);
    posed seen[] = {pose(about, PRINTED_SEED), pose(about, last < 0 ? PRINTED_SEED : last)};
    posed question = pose_unlike(about, seed, seen, 2);
    const char *text = format("%sseed = %d\nnumbers = %s\n\n%s", form_title(about), question.seed,
                              fingerprint(&question), form_remark(question.text));
    for (int i = 0; i < question.parts.count; i++)
        text = format("%s%s", text, part_on_form(&question, i));
    return format("%s\n# Why? Say it in a sentence, if you like.\n%s", text, form_line("why", ""));
}

// Gives NULL, or why the form's own question cannot be asked again.
static const char *pose_again(const exercise *about, const form *filled, posed *question) {
    entry seed = form_entry(filled, "seed");
    if (seed_in(seed.text) < 1)
        return format("%s:%d: the line `seed =` needs the number that it came with.", filled->path,
                      seed.line ? seed.line : 1);
    *question = pose(about, seed_in(seed.text));
    if (!same(fingerprint(question), form_entry(filled, "numbers").text))
        return "The question, or its seed, has changed since these numbers were drawn.";
    return NULL;
}

static void refuse(const exercise *about, const char *why) {
    reply(about, 0, "spent", "yes");
    conclude(about, "untested", why);
}

static void view(const exercise *about, const form *filled) {
    posed question = pose(about, PRINTED_SEED);
    const char *trouble = filled ? pose_again(about, filled, &question) : NULL;
    if (trouble) refuse(about, trouble);
    else reply_with_question(&question, !filled);
}

// No part is marked until all can be, since one verdict may give away the next answer.
static void withhold_verdict(const posed *question, const judged parts[], int blanks) {
    for (int i = 0; i < question->parts.count; i++) {
        if (parts[i].finding >= WRONG) continue;
        reply(question->exercise, i + 1, "verdict", "open");
        reply(question->exercise, i + 1, "details", parts[i].remark);
    }
    if (blanks == question->parts.count) conclude(question->exercise, "todo", "No answer yet.");
    else conclude(question->exercise, "untested", "Not checked yet, so these numbers still count.");
}

static void reply_with_finding(const posed *question, int index, judged found) {
    const exercise *about = question->exercise;
    part as_read = question->parts.items[index];
    as_read.truth = found.read;
    reply(about, index + 1, "verdict", found.finding == RIGHT ? "right" : "wrong");
    reply(about, index + 1, "read", truth_text(&as_read));
    reply(about, index + 1, "details", found.remark);
    reply(about, index + 1, "named", found.is_named ? "yes" : "");
    reply_with_truth(question, index);
    if (found.finding == WRONG)
        reply(about, index + 1, "picture", picture_of(question, index, found.read));
}

static void give_verdict(const posed *question, const form *filled, int wrongs) {
    const exercise *about = question->exercise;
    int count = question->parts.count;
    bool is_marked_shown = *form_entry(filled, "shown").text;
    bool is_spent = question->varies && (wrongs > 0 || is_marked_shown || *option("shown"));
    if (is_spent) reply(about, 0, "spent", "yes");
    if (is_spent && !is_marked_shown) reply(about, 0, "addition", form_line("shown", "yes"));
    if (wrongs == count) conclude(about, "failed", "Wrong.");
    else if (wrongs > 0)
        conclude(about, "failed", format("%d of %d parts right.", count - wrongs, count));
    else if (is_spent) conclude(about, "shown", "Right, but the answer had been shown.");
    else conclude(about, "passed", "Right.");
}

static void judge_form(const exercise *about, const form *filled) {
    posed question = {0};
    const char *trouble = pose_again(about, filled, &question);
    if (trouble) {
        refuse(about, trouble);
        return;
    }
    reply_with_question(&question, false);
    int count = question.parts.count, found[RIGHT + 1] = {0};
    judged *parts = allocate((size_t)count * sizeof *parts);
    for (int i = 0; i < count; i++) {
        entry answer = form_entry(filled, answer_key(&question, i));
        parts[i] = judge(&question.parts.items[i], answer.text);
        found[parts[i].finding]++;
        reply(about, i + 1, "line", format("%d", answer.line));
    }
    if (found[RIGHT] + found[WRONG] < count) {
        withhold_verdict(&question, parts, found[BLANK]);
        return;
    }
    for (int i = 0; i < count; i++) reply_with_finding(&question, i, parts[i]);
    give_verdict(&question, filled, found[WRONG]);
}

const way_to_check by_question = {"question", blank, view, judge_form};
