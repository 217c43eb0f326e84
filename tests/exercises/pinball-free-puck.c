#include "checker.h"

ANSWER(vec2, off_the_puck, (vec2, centre), (vec2, velocity), (vec2, puck), (double, heavy),
       (double, restitution));

HINTS("The kick lies along the line between the two centres.",
      "If the ball gets the kick k, how much does the puck get?",
      "Together the two must take (1 + restitution) times the closing speed away.");

// The task gives no radii. Any two that touch will do.
static void draw(vec2 centre, vec2 velocity, vec2 puck, vec2 got, vec2 expected) {
    double apart = vec2_distance(centre, puck);
    checker_own_picture(2 * apart);
    double factor = checker_magnify("arrows are drawn", vec2_length(velocity), 1.8 * apart);
    checker_draw_ball(centre, 0.4 * apart, "ball");
    checker_draw_ball(puck, 0.6 * apart, "puck");
    checker_draw_arrival(centre, vec2_scale(velocity, factor), "velocity");
    checker_draw_arrows(centre, got, expected, factor);
}

TRIALS(200) {
    // Choose the kick. Momentum gives the puck's speed, and the two give the closing speed.
    vec2 puck = trial == 0 ? vec2_of(400, 300) : any_point();
    vec2 n = trial == 0 ? vec2_of(-0.8, -0.6) : vec2_normalize(any_vector());
    double heavy = trial == 0 ? 2 : any_number(0.2, 5), e = trial == 0 ? 0.5 : any_number(0.1, 1);
    if (checker_special_case()) heavy = 1;
    if (checker_special_case()) e = any_whole(0, 1);
    double kick = trial == 0 ? 10 : any_number(1, 20), closing = (kick + kick / heavy) / (1 + e);
    vec2 along = vec2_scale(vec2_perp(n), trial == 0 ? 5 : any_number(-10, 10));
    if (checker_special_case()) {  // head on
        n = checker_any_axis();
        along = vec2_of(0, 0);
    }
    vec2 velocity = vec2_sub(along, vec2_scale(n, closing));
    vec2 centre = vec2_add(puck, vec2_scale(n, trial == 0 ? 50 : any_number(10, 90)));

    vec2 got = off_the_puck(centre, velocity, puck, heavy, e);
    vec2 expected = vec2_add(velocity, vec2_scale(n, kick));
    REQUIRE("the ball's velocity", got, expected);
    draw(centre, velocity, puck, got, expected);

    double given = vec2_dot(vec2_sub(got, velocity), n);
    MISTAKE("slope", checker_failed_on_axis(n), CHECKER_SLOPE_ADVICE);
    MISTAKE("immovable", NEAR(given, (1 + e) * closing),
            "that is a bounce off a post. The puck gives way.");
    MISTAKE("upside-down", NEAR(given, kick / heavy),
            "that is the puck's share. A heavier puck gives the ball more of a kick.");
    MISTAKE("sticks", NEAR(given, kick / (1 + e)),
            "the two move off together. The restitution should part them.");
    MISTAKE("swapped", NEAR(given, (1 + heavy) * closing * e / (1 + e)),
            "heavy and restitution have changed places.");
    vec2 farther = vec2_add(centre, vec2_scale(n, 10));
    MISTAKE("fixed-distance",
            checker_failed() && !NEAR(off_the_puck(farther, velocity, puck, heavy, e), got),
            "the result changes with the distance between the centres. Kick along a unit vector.");
}
