#include "checker.h"

ANSWER(vec2, aim_at, (vec2, red), (vec2, pocket), (double, radius));

HINTS("A smooth ball is pushed only along the normal. Which way must the normal lie?",
      "How far apart are the centres of two balls that touch?",
      "Start at the red ball, and go that far directly away from the pocket.");

static void draw(vec2 red, vec2 pocket, double radius, vec2 got, vec2 expected) {
    checker_own_picture(vec2_distance(expected, pocket) + radius);
    checker_draw_ball(red, radius, "red");
    draw_arrow(INK_GUIDE | DASHED, red, pocket, "");
    draw_point(INK_PLAIN, pocket, "pocket");
    draw_circle(INK_MOTION, expected, radius);
    checker_draw_points(got, expected);
}

TRIALS(200) {
    // Choose the impact, and put the pocket where the red ball will go.
    vec2 white = trial == 0 ? vec2_of(200, 300) : any_point();
    vec2 way = trial == 0 ? vec2_of(0.8, -0.6) : vec2_normalize(any_vector());
    double radius = trial == 0 ? 30 : any_number(5, 40);
    vec2 red = checker_along(white, way, 2 * radius);
    vec2 pocket = checker_along(red, way, trial == 0 ? 200 : any_number(60, 300));

    vec2 got = aim_at(red, pocket, radius);
    REQUIRE("the white ball's centre", got, white);
    draw(red, pocket, radius, got, white);

    MISTAKE("slope", checker_failed_on_axis(way), CHECKER_SLOPE_ADVICE);
    MISTAKE("one-radius", NEAR(got, checker_along(red, way, -radius)),
            "that is where the balls touch. The white ball's centre is one radius further back.");
    MISTAKE("near-side", NEAR(got, checker_along(red, way, 2 * radius)),
            "from there, the white ball would push the red one away from the pocket.");
    MISTAKE("not-unit", NEAR(got, checker_along(red, vec2_sub(pocket, red), -2 * radius)),
            "normalize the vector to the pocket before you scale it.");
    MISTAKE("offset", NEAR(got, vec2_sub(white, red)),
            "that is the vector from the red ball to the point. Add it to the red ball's centre.");
    MISTAKE("fixed-radius", !NEAR(got, red) && CHECKER_GIVES(aim_at(red, pocket, radius / 2), got),
            CHECKER_UNUSED_ADVICE("the radius"));
}
