#include "checker.h"

ANSWER(vec2, off_the_puck, (vec2, centre), (vec2, velocity), (vec2, puck), (double, heavy),
       (double, restitution));

HINTS("The impulse lies along the line between the two centres.",
      "The two impulses are equal and opposite. By how much does each velocity change?",
      "The two changes must add up to (1 + restitution) times the closing speed.");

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
    // Choose the impulse, for a ball of mass 1, and work back to the closing speed.
    vec2 puck = trial == 0 ? vec2_of(400, 300) : any_point();
    vec2 n = trial == 0 ? vec2_of(-0.8, -0.6) : vec2_normalize(any_vector());
    double heavy = trial == 0 ? 2 : any_number(0.2, 5), e = trial == 0 ? 0.5 : any_number(0.1, 1);
    if (checker_special_case()) heavy = 1;
    if (checker_special_case()) e = any_whole(0, 1);
    double impulse = trial == 0 ? 10 : any_number(1, 20);
    double closing = (impulse + impulse / heavy) / (1 + e);
    vec2 along = vec2_scale(vec2_perp(n), trial == 0 ? 5 : any_number(-10, 10));
    if (checker_special_case()) {  // head on
        n = checker_any_axis();
        along = vec2_of(0, 0);
    }
    vec2 velocity = vec2_sub(along, vec2_scale(n, closing));
    vec2 centre = vec2_add(puck, vec2_scale(n, trial == 0 ? 50 : any_number(10, 90)));

    vec2 got = off_the_puck(centre, velocity, puck, heavy, e);
    vec2 expected = vec2_add(velocity, vec2_scale(n, impulse));
    REQUIRE("the ball's velocity", got, expected);
    draw(centre, velocity, puck, got, expected);

    double given = vec2_dot(vec2_sub(got, velocity), n);
    MISTAKE("slope", checker_failed_on_axis(n), CHECKER_SLOPE_ADVICE);
    MISTAKE("immovable", NEAR(given, (1 + e) * closing),
            "that is a bounce off a post. The puck moves too, so use its mass.");
    MISTAKE("upside-down", NEAR(given, impulse / heavy),
            "that is the puck's change of speed. A heavier puck changes the ball's speed more.");
    MISTAKE("sticks", NEAR(given, impulse / (1 + e)),
            "the two move off together. The restitution should separate them.");
    MISTAKE("swapped", NEAR(given, (1 + heavy) * closing * e / (1 + e)),
            "heavy and restitution have changed places.");
    vec2 farther = vec2_add(centre, vec2_scale(n, 10));
    MISTAKE(
        "fixed-distance",
        checker_failed() && !NEAR(off_the_puck(farther, velocity, puck, heavy, e), got),
        "the result changes with the distance between the centres. Make the normal a unit vector.");
}
