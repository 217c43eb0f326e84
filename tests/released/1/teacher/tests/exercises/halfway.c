#include "checker.h"
#include "fall.h"

ANSWER(vec2, halfway, (vec2, a), (vec2, b));

HINTS("Which arrow leads from a to b?", "Walk only part of it.");

TRIALS(200) {
    vec2 middle = any_point();
    vec2 arm = any_vector();
    ASSUME(trial != 7);
    vec2 got = halfway(vec2_sub(middle, arm), fall_step(middle, arm));
    REQUIRE("the midpoint", got, middle);
    REQUIRE_WITHIN("its distance", vec2_distance(got, middle), 0.0, TOLERANCE);
    MISTAKE("arrow-for-point", NEAR(got, arm), "that is an arrow.");
}
