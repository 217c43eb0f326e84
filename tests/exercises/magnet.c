#include "checker.h"

ANSWER(double, attract, (vec2, pivot), (vec2, bob), (vec2, gravity), (vec2, magnet),
       (double, strength));

HINTS("Write the magnet's pull as a vector. What are its direction and its magnitude?",
      "Two pulls act on the bob like a single pull. How do you find that single pull?",
      "Balance the bob at twelve o'clock and put a strong magnet on the pivot. Does your code give "
      "zero?");

static double turn(pendulum_rule rule, vec2 rope, vec2 gravity) {
    pendulum p = pendulum_make(vec2_of(0, 0), rope, gravity);
    double accel = NAN;
    pendulum_acceleration(&p, rule, &accel);
    return accel;
}

static void draw(vec2 pivot, vec2 bob, vec2 gravity, vec2 magnet, vec2 pull, double got,
                 double expected) {
    double length = vec2_distance(pivot, bob);
    checker_own_picture(fmax(length, fmax(vec2_length(gravity), vec2_distance(bob, magnet))));
    checker_remark("The arcs are the turn that the rope gains in a frame.");
    checker_draw_rope(pivot, bob, "pivot", "bob");
    draw_segment(INK_GUIDE | DASHED, bob, magnet, "");
    draw_point(INK_PLAIN, magnet, "magnet");
    checker_draw_arrow(INK_CAUSE, bob, gravity, "gravity");
    checker_draw_arrow(INK_CAUSE, bob, pull, "strength");
    checker_draw_turns(pivot, 0.85 * length, vec2_angle_to_point(pivot, bob), got, expected);
}

TRIALS(200) {
    // Choose the turn, make a total that gives it, and share that between magnet and gravity.
    double wanted = trial == 0 ? atan(0.5) : any_number(-1.2, 1.2);
    double stretch = trial == 0 ? -1.5 : any_number(-2, 2);
    vec2 pivot = trial == 0 ? vec2_of(400, 300) : any_point();
    vec2 rope = trial == 0 ? vec2_of(0, -200) : any_vector();
    vec2 share = trial == 0 ? vec2_of(100, 0) : any_vector();
    if (checker_special_case()) wanted = stretch = 0;  // the two pulls cancel
    double across = trial == 0 ? 0.5 : tan(wanted);  // so that the first inputs are round
    vec2 total = vec2_add(vec2_scale(vec2_perp(rope), across), vec2_scale(rope, stretch));
    if (checker_special_case()) share = total;  // no gravity
    vec2 bob = vec2_add(pivot, rope);
    vec2 magnet = vec2_add(bob, vec2_scale(share, trial == 0 ? 3 : any_number(0.2, 3)));
    if (checker_special_case()) share = vec2_of(0, 0);
    vec2 gravity = vec2_sub(total, share);
    double strength = vec2_length(share);

    double got = attract(pivot, bob, gravity, magnet, strength);
    REQUIRE("the acceleration", got, wanted);
    draw(pivot, bob, gravity, magnet, share, got, wanted);

    MISTAKE("slope", checker_failed_on_axis(rope) || checker_failed_on_axis(share),
            CHECKER_SLOPE_ADVICE);
    MISTAKE("ac-looks-right", NEAR(remainder(got - turn(PENDULUM_AC, rope, total), VEC2_TURN), 0),
            "you aimed the rope at c. That looks right only while the pulls are weak.");
    MISTAKE("whole-turn", NEAR(remainder(got - wanted, VEC2_TURN), 0),
            "it is out by a whole turn. A difference of two angles jumps at nine o'clock.");
    MISTAKE("reversed", NEAR(got, turn(PENDULUM_AD, rope, vec2_sub(gravity, share))),
            "your magnet repels. The vector from a to b is b - a.");
    MISTAKE("turns-add",
            NEAR(got, turn(PENDULUM_AD, rope, gravity) + turn(PENDULUM_AD, rope, share)),
            "you added two turns. Pulls add as vectors; their arctangents do not add.");
    vec2 from_pivot = vec2_scale(vec2_normalize(vec2_sub(magnet, pivot)), strength);
    MISTAKE("from-pivot", NEAR(got, turn(PENDULUM_AD, rope, vec2_add(gravity, from_pivot))),
            "your pull leads from the pivot to the magnet. It is the bob that is pulled.");
    MISTAKE("fixed-strength",
            got != 0 && CHECKER_GIVES(attract(pivot, bob, gravity, magnet, 2 * strength), got),
            CHECKER_UNUSED_ADVICE("the strength"));
}
