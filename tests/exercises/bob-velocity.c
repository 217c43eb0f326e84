#include "checker.h"
#include "pendulum.h"

ANSWER(vec2, bob_velocity, (pendulum, p));

HINTS("There are two jobs: find the angular velocity that the player sees, and make it a vector.",
      "remainder(x, VEC2_TURN) drops the whole turns from x, whichever its sign.",
      "A turn of one radian carries the bob one rope's length, at right angles to the rope.");

TRIALS(200) {
    // Choose the flight, then hang a pendulum across it. The first trial suits a pencil.
    vec2 flight = trial == 0 ? vec2_of(-10, 0) : vec2_scale(any_vector(), 0.1);
    double seen = trial == 0 ? 0.1 : any_number(0.15, 0.5) * (trial % 2 ? -1 : 1);
    if (checker_special_case()) seen = copysign(3.1, seen);  // just under half a turn
    vec2 pivot = trial == 0 ? vec2_of(400, 300) : any_point();
    vec2 rope = vec2_of(flight.y / seen, -flight.x / seen);
    if (checker_special_case()) {
        seen = 0;
        flight = vec2_of(0, 0);
    }
    pendulum p = pendulum_make(pivot, vec2_add(pivot, rope), vec2_of(0, 0.6));
    p.velocity = seen + (trial == 0 || seen == 0 ? 0 : any_whole(-2, 2)) * VEC2_TURN;

    vec2 got = bob_velocity(p);
    REQUIRE("the bob's velocity", got, flight);
    checker_remark(format("p.velocity = %.4g, seen as a turn of %.4g", p.velocity, seen));
    checker_draw_snap(p.pivot, p.bob, seen, got, flight);

    MISTAKE("at-rest", seen == 0 && !vec2_is_finite(got),
            "this bob is at rest, and you divided by its speed.");
    MISTAKE("slope", checker_failed_on_axis(rope), CHECKER_SLOPE_ADVICE);
    MISTAKE("hidden-turns", NEAR(got, vec2_scale(flight, p.velocity / seen)),
            "the whole turns hidden in p.velocity have launched the bob.");
    MISTAKE("fmod", NEAR(got, vec2_scale(flight, fmod(p.velocity, VEC2_TURN) / seen)),
            "fmod keeps the sign, so a little less than a whole turn stays nearly a whole turn.");
    MISTAKE("radians-for-pixels", NEAR(got, vec2_scale(flight, 1 / p.length)),
            "that is an angular velocity. Multiply it by the rope's length to get a speed.");
    MISTAKE("along-the-rope", NEAR(got, vec2_scale(rope, seen)),
            "the bob leaves along the tangent, at right angles to the rope.");
    MISTAKE("reversed", NEAR(got, vec2_scale(flight, -1)),
            "the bob flies backwards. A positive angular velocity is clockwise.");
    pendulum longer = pendulum_make(pivot, vec2_add(p.bob, rope), p.gravity);
    longer.velocity = p.velocity;
    MISTAKE("fixed-length",
            NEAR(vec2_normalize(got), vec2_normalize(flight)) &&
                CHECKER_GIVES(bob_velocity(longer), got),
            CHECKER_UNUSED_ADVICE("the rope's length"));
}
