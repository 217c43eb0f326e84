#include "checker.h"

ANSWER(vec2, let_go, (vec2, pivot), (vec2, bob), (double, velocity));

HINTS("A bob at six o'clock has a positive angular velocity. Is it going left or right?",
      "Find the direction and the speed separately. How long is an arc of one radian?",
      "The direction is at right angles to the rope, and perp leaves a magnitude unchanged.");

TRIALS(200) {
    // Choose the flight, and put the pivot where a circle would give it.
    vec2 flight = trial == 0 ? vec2_of(-20, 0) : vec2_scale(any_vector(), 0.05);
    double velocity = trial == 0 ? 0.1 : any_number(-0.3, 0.3);
    ASSUME(fabs(velocity) > 0.02);
    vec2 bob = trial == 0 ? vec2_of(400, 300) : any_point();
    vec2 inwards = vec2_of(-flight.y / velocity, flight.x / velocity);
    if (checker_special_case()) {
        velocity = 0;
        flight = vec2_of(0, 0);
    }

    vec2 got = let_go(vec2_add(bob, inwards), bob, velocity);
    REQUIRE("the bob's velocity", got, flight);
    checker_draw_snap(vec2_add(bob, inwards), bob, velocity, got, flight);

    MISTAKE("at-rest", velocity == 0 && !vec2_is_finite(got),
            "this bob is at rest, and you divided by its speed.");
    MISTAKE("slope", checker_failed_on_axis(inwards), CHECKER_SLOPE_ADVICE);
    MISTAKE("reversed", NEAR(got, vec2_scale(flight, -1)),
            "the bob flies backwards. The rope is bob - pivot, and a positive turn is clockwise.");
    MISTAKE(
        "outwards", !vec2_is_zero(got) && NEAR(vec2_dot(got, flight), 0),
        "the bob leaves along the rope's line. Nothing flings it outwards; it goes on as it was.");
    MISTAKE("radians-for-pixels", NEAR(vec2_length(got), fabs(velocity)),
            "that speed is still in radians. On a longer rope, the same turn covers more pixels.");
    MISTAKE("chord", NEAR(got, vec2_sub(inwards, vec2_rotate(inwards, velocity))),
            "that leads to the next point of the circle. A free bob follows the tangent.");
    MISTAKE("fixed-length",
            !vec2_is_zero(got) &&
                CHECKER_GIVES(let_go(vec2_add(bob, vec2_scale(inwards, 2)), bob, velocity), got),
            CHECKER_UNUSED_ADVICE("the rope's length"));
}
