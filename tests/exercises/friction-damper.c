#include "checker.h"

ANSWER(vec2, damped_spring, (vec2, r), (vec2, v), (double, rest), (double, k), (double, b));

HINTS("Start with Hooke's law alone. Which unit vector does it need?",
      "A ball that circles the anchor does not change the spring's length, and feels no damper.",
      "The dot product of v with that unit vector is how fast the spring grows.");

static void draw(vec2 r, vec2 v, vec2 got, vec2 expected) {
    double length = vec2_length(r);
    checker_own_picture(1.5 * length);
    checker_draw_rope(vec2_of(0, 0), r, "anchor", "ball");
    checker_draw_direction(r, v, length / 3, "v");
    double factor = checker_magnify("the forces are drawn", vec2_length(expected), length / 2);
    checker_draw_arrows(r, got, expected, factor);
}

TRIALS(200) {
    // Build the velocity from its components along the spring and across it.
    vec2 unit = trial == 0 ? vec2_of(0.8, 0.6) : vec2_normalize(any_vector());
    double rest = trial == 0 ? 100 : any_number(60, 150);
    double stretch = trial == 0 ? 50 : any_number(-40, 80);
    double rate = trial == 0 ? 5 : any_number(-8, 8);
    double across = trial == 0 ? -10 : any_number(-8, 8);
    double k = trial == 0 ? 0.1 : any_number(0.02, 0.2);
    double b = trial == 0 ? 0.4 : any_number(0.1, 0.9);
    vec2 r = vec2_scale(unit, rest + stretch), v = checker_turned(vec2_of(rate, across), unit);
    vec2 spring = vec2_scale(unit, -k * stretch), damper = vec2_scale(unit, -b * rate);
    vec2 force = vec2_add(spring, damper);

    vec2 got = damped_spring(r, v, rest, k, b);
    REQUIRE("the force on the ball", got, force);
    draw(r, v, got, force);

    MISTAKE("no-damper", NEAR(got, spring), "that is the spring alone. Add the damper's force.");
    MISTAKE("drag", NEAR(got, checker_along(spring, v, -b)),
            "that is drag, which opposes all of v. Project v onto the spring first.");
    MISTAKE("feeds", NEAR(got, vec2_sub(spring, damper)),
            "your damper helps the motion. It must oppose the change of length.");
    MISTAKE("backwards", NEAR(got, vec2_scale(force, -1)),
            "that is the force on the anchor. A stretched spring pulls the ball against r.");
    MISTAKE("no-rest", NEAR(got, checker_along(damper, r, -k)),
            "the stretch is the spring's length minus its rest length.");
    MISTAKE("not-unit", NEAR(got, checker_along(spring, damper, rest + stretch)),
            "the damper is too strong by the spring's length. Project onto a unit vector.");
    MISTAKE("never-pushes", stretch < 0 && NEAR(got, damper),
            "here the spring is shorter than its rest length, so it pushes.");
}
