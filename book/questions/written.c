// An exercise with no check. Its answer is written for a person to read.
#include "ask.h"

static const char *blank(const exercise *about) {
    return format("%s# The exercise is at %s:%d. An answer may go on over several lines.\n%s",
                  form_title(about), about->file, about->line, form_line("answer", ""));
}

static void view(const exercise *about, const form *filled) {
    reply(about, 1, "kind", "written");
    reply(about, 1, "key", "answer");
    (void)filled;
}

static void judge_form(const exercise *about, const form *filled) {
    view(about, filled);
    if (!*form_entry(filled, "answer").text) conclude(about, "todo", "No answer yet.");
    else conclude(about, "written", "Kept for your teacher. Nothing checks a written answer.");
}

const way_to_check by_teacher = {"written", blank, view, judge_form};
