#include "checker.h"

ANSWER(double, kick, (vec2, pivot), (vec2, bob), (double, velocity), (vec2, blow));

HINTS("What happens if blow points straight at the pivot? And if it points along the tangent?",
      "Find how many pixels per frame the bob gains along the tangent, with a sign.",
      "The same speed in pixels turns a short rod faster than a long one. How many pixels make a "
      "radian?");

static void draw(vec2 pivot, vec2 rod, double velocity, vec2 blow, double got, double expected) {
    vec2 bob = vec2_add(pivot, rod);
    double length = vec2_length(rod);
    checker_own_picture(1.3 * length);
    double fastest = fmax(fmax(fabs(velocity), fabs(expected)), vec2_length(blow) / length);
    double factor = checker_magnify("the turns and blow are drawn", fastest, 0.9);
    checker_draw_rope(pivot, bob, "pivot", "bob");
    checker_draw_arrow(INK_CAUSE, bob, vec2_scale(blow, factor), "blow");
    checker_draw_turn(INK_GUIDE, pivot, 0.35 * length, vec2_angle(rod), velocity * factor,
                      "velocity");
    checker_draw_turns(pivot, 0.85 * length, vec2_angle(rod), got * factor, expected * factor);
}

TRIALS(200) {
    // Choose the gain for a rod at three o'clock, then turn the whole picture.
    double gain = trial == 0 ? 0.05 : any_number(-0.3, 0.3);
    double wasted = trial == 0 ? 0.1 : any_number(-0.3, 0.3);
    double velocity = trial == 0 ? 0.02 : any_number(-0.1, 0.1);
    vec2 pivot = trial == 0 ? vec2_of(400, 300) : any_point();
    vec2 rod = trial == 0 ? vec2_of(200, 0) : any_vector();
    if (checker_special_case()) velocity = 0;
    if (checker_special_case()) gain = wasted = 0;
    if (checker_special_case()) {  // straight along the rod, or straight across it
        rod = vec2_scale(checker_any_axis(), 200);
        if (any_whole(0, 1)) gain = 0;
        else wasted = 0;
    }
    double length = vec2_length(rod);
    vec2 blow = checker_turned(vec2_of(wasted * length, gain * length), vec2_normalize(rod));

    double got = kick(pivot, vec2_add(pivot, rod), velocity, blow);
    REQUIRE("the new angular velocity", got, velocity + gain);
    draw(pivot, rod, velocity, blow, got, velocity + gain);

    double gained = got - velocity;
    MISTAKE("zero-vector", vec2_is_zero(blow) && !isfinite(got),
            "blow is the zero vector here, which has no direction to normalize.");
    MISTAKE("slope", checker_failed_on_axis(rod), CHECKER_SLOPE_ADVICE);
    MISTAKE(
        "length-for-square", NEAR(gained, gain * length),
        "you added pixels per frame to radians per frame. Divide by the rod's length once more.");
    MISTAKE("reversed", NEAR(gained, -gain),
            "the change is backwards. The rod is bob - pivot, and a positive turn is clockwise.");
    MISTAKE("forgets-velocity", NEAR(got, gain), "the pendulum was already moving.");
    MISTAKE("whole-blow", NEAR(fabs(gained), hypot(gain, wasted)),
            "you used all of blow. The rod absorbs the component along the rod.");
    MISTAKE("arctangent", NEAR(gained, atan(gain)),
            "that is the construction's arctangent. Doubling blow must add twice as much.");
    MISTAKE("fixed-length",
            CHECKER_GIVES(kick(pivot, vec2_add(pivot, vec2_scale(rod, 2)), velocity, blow), got) &&
                gained != 0,
            CHECKER_UNUSED_ADVICE("the rod's length"));
}
