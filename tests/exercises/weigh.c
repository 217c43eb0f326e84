#include "checker.h"

ANSWER(double, weigh, (vec2, a), (vec2, b), (vec2, e));

HINTS(
    "From the three points you can measure the rope's length and the angle that it turned.",
    "Those two fix the right triangle a, b, d. How long is its side bd?",
    "That side is only the projection of gravity. What fraction of gravity is it, for this rope?");

static void draw(vec2 a, vec2 b, vec2 e, double got, double expected) {
    double length = vec2_distance(a, b);
    checker_own_picture(fmax(1.3 * length, expected));
    checker_remark("The arrows are gravity, which took the bob from b to e.");
    checker_draw_rope(a, b, "a", "b");
    draw_segment(INK_GUIDE | THIN, a, e, "");
    draw_point(INK_PLAIN, e, "e");
    draw_arc(INK_GUIDE | DASHED, a, length, vec2_angle_to_point(a, b),
             vec2_angle_between(vec2_sub(b, a), vec2_sub(e, a)), "");
    checker_draw_lengths(b, vec2_of(0, 1), got, expected);
}

TRIALS(200) {
    // Choose gravity, and let the library's pendulum take one step from rest.
    double g = trial == 0 ? 100 : any_number(5, 400);
    vec2 a = trial == 0 ? vec2_of(320, 60) : any_point();
    vec2 rope = trial == 0 ? vec2_of(160, 120) : any_vector();
    if (checker_special_case()) {  // no gravity
        g = 0;
        rope = vec2_of(200, 0);
    }
    if (checker_special_case()) rope = vec2_of(copysign(21, rope.x), rope.y);  // nearly vertical
    ASSUME(fabs(rope.x) > 20);
    pendulum p = pendulum_make(a, vec2_add(a, rope), vec2_of(0, g));
    vec2 b = p.bob;
    pendulum_step(&p, PENDULUM_AD);

    double got = weigh(a, b, p.bob);
    REQUIRE("the magnitude of gravity", got, g);
    draw(a, b, p.bob, got, g);

    double share = fabs(got / g * tan(p.velocity));
    bool lost = g == 0 && !isfinite(got);
    MISTAKE("zero-vector", lost && isfinite(weigh(a, b, vec2_add(b, vec2_of(0, 1)))),
            "this bob did not move, so its step has no direction.");
    MISTAKE("slope", checker_failed_on_axis(rope), CHECKER_SLOPE_ADVICE);
    MISTAKE("y-up", NEAR(got, -g), "the sign is wrong. Straight down is (0, 1) on a screen.");
    MISTAKE("arc", NEAR(share, fabs(p.velocity)) || NEAR(share, vec2_distance(b, p.bob) / p.length),
            "you measured from b to e. The projection of gravity reaches further, to d.");
    MISTAKE("shadow", NEAR(fabs(got), g * fabs(rope.x) / p.length),
            "that is the magnitude of bd, which is only one component of gravity.");
    MISTAKE("from-three", NEAR(fabs(got * rope.y), fabs(g * rope.x)),
            "theta is measured from straight down, and the rope's own angle from three o'clock.");
    MISTAKE("swapped", CHECKER_GIVES(weigh(a, p.bob, b), g),
            "b and e have changed places. The bob started at b.");
    MISTAKE("fixed-length",
            got != 0 && CHECKER_GIVES(
                            weigh(a, vec2_add(b, rope), vec2_add(p.bob, vec2_sub(p.bob, a))), got),
            CHECKER_UNUSED_ADVICE("the rope's length"));
}
