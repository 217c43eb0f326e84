// make check's test of a question. For every seed tried, the answer must pass when it is typed back
// as it is shown, and each mistake must be recognised as that mistake.
#include "ask.h"
#include "tsv.h"

enum { SEEDS = 200, FEWEST_ANSWERS = 8 };

static judged judge_as_shown(const part *asked, value given) {
    part as_given = *asked;
    as_given.truth = given;
    return judge(asked, truth_text(&as_given));
}

static const char *fault_of_part(const part *asked) {
    if (judge_as_shown(asked, asked->truth).finding != RIGHT)
        return format("does not pass its own answer, %s", truth_text(asked));
    FOR_EACH(const mistake, one, asked->mistakes) {
        judged found = judge_as_shown(asked, one->gives);
        if (found.finding != WRONG || !same(found.remark, one->advice))
            return format("does not name the mistake: %s", one->advice);
    }
    return NULL;
}

static const char *fault_of(const exercise *asked) {
    LIST(const char *) answers = {0};
    for (int seed = PRINTED_SEED; seed <= SEEDS; seed++) {
        posed question = try_to_pose(asked, seed);
        const char *fault = question.flaw, *these = question.answers;
        FOR_EACH(const part, one, question.parts) {
            if (!fault) fault = fault_of_part(one);
        }
        if (fault && seed == PRINTED_SEED) return format("with the printed numbers it %s", fault);
        if (fault) return format("with seed %d it %s", seed, fault);
        if (!question.varies) return NULL;
        bool is_new = true;
        FOR_EACH(const char *, earlier, answers) is_new &= !same(*earlier, these);
        if (is_new) PUSH(answers, these);
    }
    if (answers.count >= FEWEST_ANSWERS) return NULL;
    return format("%d seeds give only %d different answers, and it needs %d", SEEDS, answers.count,
                  FEWEST_ANSWERS);
}

void prove(const exercise *asked) {
    const char *fault = fault_of(asked);
    tsv_write(stdout, "question\t%s\t%s\t%d\t%s\t\t\t%s\n", fault ? "wrong" : "ok", asked->file,
              asked->line, asked->name, fault ? fault : "");
}
