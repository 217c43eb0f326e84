#include "checker.h"

ANSWER(double, replay, (vec2, before), (vec2, after), (vec2, w));

HINTS("Smooth ground changes only one component of the velocity. Which way is after - before?",
      "Now you have the normal. What are the two velocities relative to the ground?",
      "Restitution compares the components along the normal, not the whole speeds.");

static void draw(vec2 before, vec2 after, vec2 w, vec2 out, vec2 yours) {
    double size = 1.5 * fmax(fmax(vec2_length(before), vec2_length(after)), vec2_length(w));
    vec2 ball = vec2_scale(out, size / 20);
    checker_own_picture(size);
    checker_remark("Yours is how the ball would leave with your restitution.");
    checker_draw_ground(vec2_of(0, 0), out, "unseen ground");
    checker_draw_ball(ball, size / 20, "");
    checker_draw_arrival(ball, before, "before");
    checker_draw_arrow(
        INK_CAUSE, checker_along(vec2_scale(out, -size / 5), vec2_perp(out), -size / 2), w, "w");
    checker_draw_arrow(INK_MOTION, ball, after, "after, as expected");
    checker_draw_arrow(INK_FAULT | DASHED, ball, yours, "yours");
}

TRIALS(200) {
    // Choose the restitution, and play the bounce. The first trial suits a pencil.
    bool pencil = trial == 0;
    vec2 out = pencil ? vec2_of(0, -1) : vec2_normalize(any_vector());
    vec2 w = pencil ? vec2_of(0, -2) : vec2_scale(any_vector(), 0.02);
    vec2 slide = vec2_scale(vec2_perp(out), pencil ? 3 : any_number(-5, 5));
    double speed = pencil ? 8 : any_number(1, 9);
    double e = pencil ? 0.25 : any_number(0.1, 0.9);
    if (checker_special_case()) e = any_whole(0, 1);
    if (checker_special_case()) w = vec2_of(0, 0);
    if (checker_special_case()) slide = vec2_of(0, 0);
    vec2 arriving = vec2_sub(slide, vec2_scale(out, speed));
    vec2 leaving = vec2_add(slide, vec2_scale(out, e * speed));
    vec2 before = vec2_add(w, arriving), after = vec2_add(w, leaving);

    double got = replay(before, after, w);
    REQUIRE("the restitution", got, e);
    draw(before, after, w, out, checker_along(after, out, (got - e) * speed));

    double rise = vec2_dot(w, out);
    MISTAKE("slope", checker_failed_on_axis(out), CHECKER_SLOPE_ADVICE);
    MISTAKE("sign", NEAR(got, -e),
            "the sign is wrong. Closing and parting speeds are both positive.");
    MISTAKE("upside-down", NEAR(got, 1 / e), "the fraction is upside down. A bounce loses speed.");
    MISTAKE("still-ground", NEAR(got, (e * speed + rise) / (speed - rise)),
            "the ground moves too. A bounce depends only on relative velocities.");
    MISTAKE("whole-speeds",
            NEAR(got, vec2_length(leaving) / vec2_length(arriving)) ||
                NEAR(got, vec2_length(after) / vec2_length(before)),
            "these speeds include the motion along the ground, which a bounce leaves alone.");
    MISTAKE("level-ground", NEAR(got, -leaving.y / arriving.y), "the ground need not be level.");
}
