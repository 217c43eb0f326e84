#include "checker.h"

ANSWER(vec2, expose, (vec2, ab), (double, by_ad), (double, by_ac));

HINTS("Split gravity into components along the rope and across it. Which one does rule ad use?",
      "The points c and d are equally far from the rope's line. Find that distance first.",
      "Now by_ac says how far along that line c lies from a. Gravity starts at b, not at a.");

static void draw(vec2 ab, double by_ad, double by_ac, vec2 got, vec2 expected) {
    vec2 a = {0, 0}, c = vec2_add(ab, expected);
    vec2 d = checker_along(ab, vec2_perp(ab), tan(by_ad));
    double length = vec2_length(ab);
    checker_own_picture(fmax(length, vec2_length(expected)));
    checker_draw_rope(a, ab, "a", "b");
    draw_line(INK_AXIS | THIN, ab, vec2_perp(ab), "tangent");
    draw_segment(INK_GUIDE | DASHED, a, c, "");
    draw_segment(INK_GUIDE | DASHED, a, d, "");
    draw_point(INK_GUIDE, c, "c");
    draw_point(INK_GUIDE, d, "d");
    checker_draw_turn(INK_SHADOW | THIN, a, 0.8 * length, vec2_angle(ab), by_ad, "by_ad");
    checker_draw_turn(INK_CAUSE | THIN, a, 0.3 * length, vec2_angle(ab), by_ac, "by_ac");
    checker_draw_arrows(ab, got, expected, 1);
}

TRIALS(200) {
    // Choose gravity, and ask the library what the two rules make of it.
    vec2 ab = trial == 0 ? vec2_of(0, -200) : any_vector();
    vec2 gravity = trial == 0 ? vec2_of(200, 400) : any_vector();
    vec2 across = vec2_project(gravity, vec2_perp(ab));
    if (checker_special_case()) gravity = across;  // the rules agree
    if (checker_special_case()) gravity = vec2_sub(across, ab);  // by_ac is a quarter turn
    pendulum p = pendulum_make(vec2_of(0, 0), ab, gravity);
    double by_ad = 0, by_ac = 0;
    pendulum_acceleration(&p, PENDULUM_AD, &by_ad);
    pendulum_acceleration(&p, PENDULUM_AC, &by_ac);
    ASSUME(fabs(by_ad) > 0.05 && fabs(by_ad) < 1.4);

    vec2 got = expose(ab, by_ad, by_ac);
    REQUIRE("gravity", got, gravity);
    draw(ab, by_ad, by_ac, got, gravity);

    vec2 held = vec2_project(gravity, ab);
    MISTAKE("slope", checker_failed_on_axis(ab), CHECKER_SLOPE_ADVICE);
    MISTAKE("ac-looks-right", NEAR(vec2_add(got, held), gravity),
            "your c is d, so the rules agree. Gravity needs a component along the rope.");
    MISTAKE("ac-for-bc", NEAR(vec2_sub(got, ab), gravity), "that is the vector ac. Gravity is bc.");
    MISTAKE("y-up", NEAR(vec2_add(got, gravity), vec2_scale(held, 2)),
            "it is on the wrong side of the rope. With y down, a positive turn is clockwise.");
    MISTAKE("swapped", CHECKER_GIVES(expose(ab, by_ac, by_ad), gravity),
            "by_ad and by_ac have changed places.");
    MISTAKE("fixed-length",
            !vec2_is_zero(got) && CHECKER_GIVES(expose(vec2_scale(ab, 2), by_ad, by_ac), got),
            CHECKER_UNUSED_ADVICE("the rope's length"));
}
