#include "checker.h"

ANSWER(vec2, chase, (vec2, hunter), (vec2, prey), (double, stride));
WITHOUT_TOOLBOX;

HINTS("Draw the two points. Which vector leads from the hunter to the prey?",
      "That vector has the right direction and the wrong magnitude. How long should the step be?",
      "A unit vector can be scaled to any magnitude. Deal with a prey within reach before you "
      "make one.");

static void draw(vec2 hunter, vec2 prey, double stride, vec2 got, vec2 expected) {
    checker_own_picture(fmax(vec2_distance(hunter, prey), 2 * stride));
    draw_arc(INK_GUIDE | DASHED, hunter, stride, 0, VEC2_TURN, "one stride");
    draw_segment(INK_GUIDE | THIN, hunter, prey, "");
    draw_point(INK_PLAIN, hunter, "hunter");
    draw_point(INK_PLAIN, prey, "prey");
    checker_draw_points(got, expected);
}

TRIALS(200) {
    // Choose the step, then put the prey somewhere along it. The first trials suit a pencil.
    vec2 hunter = trial < 2 ? vec2_of(100, 200) : any_point();
    vec2 step = trial < 2 ? vec2_of(30, 40) : any_vector();
    double strides_away = trial == 0 ? 5 : trial == 1 ? 0 : any_number(0, 4);
    if (checker_special_case()) strides_away = 1;
    vec2 gap = vec2_scale(step, strides_away);
    vec2 prey = vec2_add(hunter, gap);
    if (checker_special_case()) step = vec2_of(0, 0);
    double stride = vec2_length(step);

    vec2 got = chase(hunter, prey, stride);
    vec2 expected = strides_away < 1 && stride > 0 ? prey : vec2_add(hunter, step);
    REQUIRE("where the hunter ends up", got, expected);
    draw(hunter, prey, stride, got, expected);

    vec2 moved = vec2_sub(got, hunter);
    bool lost = vec2_is_zero(gap) && !vec2_is_finite(got);
    MISTAKE("zero-vector", lost, "a hunter on its prey has no direction to normalize.");
    MISTAKE("slope", checker_failed_on_axis(gap), CHECKER_SLOPE_ADVICE);
    MISTAKE("half-slope", lost || (gap.x < 0 && NEAR(moved, vec2_scale(step, -1))),
            "the hunter runs away only from a prey on its left. A slope, y / x, is the same for "
            "a vector and its opposite, so work with the vector itself.");
    MISTAKE("reversed", lost || NEAR(moved, vec2_scale(step, -1)),
            "the hunter runs away. The vector from a to b is b - a.");
    MISTAKE("not-normalized", NEAR(moved, vec2_scale(gap, stride)),
            "the step grows with the distance. Normalize first, and then multiply by stride.");
    MISTAKE("arrow-for-point", lost || NEAR(got, step),
            "that is the step. The task asks for the point where the step ends.");
    MISTAKE("overshoots", lost || NEAR(moved, step), "the hunter runs past a prey within reach.");
    bool heads_for_prey = NEAR(vec2_normalize(moved), vec2_normalize(gap));
    MISTAKE("fixed-stride", heads_for_prey && CHECKER_GIVES(chase(hunter, prey, stride / 2), got),
            CHECKER_UNUSED_ADVICE("the stride"));
}
