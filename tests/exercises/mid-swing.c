#include "checker.h"
#include "pendulum_timed.h"

ANSWER(double, mid_swing, (pendulum, p));

HINTS("The period depends on the amplitude, and the bob has not got there yet. Which quantity "
      "is conserved during a swing?",
      "Work out the energy now, with theta measured from the direction of gravity.",
      "At the amplitude A the bob is at rest, so the energy is k (1 - cos A). Solve for A.");

static double period_at(pendulum p, double amplitude) {
    double period = NAN;
    pendulum_period(p.length, vec2_length(p.gravity), amplitude, &period);
    return period;
}

static void draw(pendulum p, double amplitude, double got) {
    double down = vec2_angle(p.gravity);
    checker_own_picture(2.5 * p.length);
    checker_remark(format("length %.4g, gravity %.4g, angular velocity %.4g", p.length,
                          vec2_length(p.gravity), p.velocity + 0.0));
    checker_remark("The bars are the time to swing there and back.");
    checker_draw_rope(p.pivot, p.bob, "pivot", "bob");
    draw_arc(INK_GUIDE | DASHED, p.pivot, p.length, down - amplitude, 2 * amplitude, "");
    for (int side = -1; side <= 1; side += 2)
        draw_point(INK_GUIDE,
                   checker_along(p.pivot, vec2_from_angle(down + side * amplitude), p.length),
                   "turns back");
    checker_draw_direction(p.bob, p.gravity, 0.5 * p.length, "gravity");
    checker_draw_direction(p.bob, vec2_scale(vec2_perp(vec2_sub(p.bob, p.pivot)), p.velocity),
                           0.5 * p.length, "velocity");
    checker_draw_bars(checker_along(p.pivot, vec2_of(-1, 1.9), p.length), 2 * p.length, got,
                      period_at(p, amplitude));
}

TRIALS(200) {
    // Choose the swing, then a moment in it. The first trial is at the bottom, on the Earth.
    double amplitude = trial == 0 ? VEC2_TURN / 4 : any_number(0.1, 3);
    double theta = trial == 0 ? 0 : amplitude * any_number(-1, 1);
    double length = trial == 0 ? 1 : any_number(0.2, 5);
    vec2 gravity = trial == 0 ? vec2_of(0, 9.81) : vec2_scale(any_vector(), 0.05);
    if (checker_special_case()) theta = amplitude;  // at rest for a moment
    if (checker_special_case()) {  // at the very bottom
        theta = 0;
        gravity = vec2_scale(checker_any_axis(), 9.81);
    }
    double k = vec2_length(gravity) / length;
    vec2 pivot = vec2_of(trial % 7, trial % 3),
         rope = vec2_scale(vec2_rotate(gravity, theta), 1 / k);
    pendulum p = pendulum_make(pivot, vec2_add(pivot, rope), gravity);
    p.velocity = sqrt(2 * k * (cos(theta) - cos(amplitude))) * (trial % 2 ? -1 : 1);

    double got = mid_swing(p);
    REQUIRE("the period", got, period_at(p, amplitude));
    draw(p, amplitude, got);

    // Measured from the wrong direction, the energy may be too great for a swing at all.
    double mistaken = period_at(p, acos(sin(p.angle) - cos(theta) + cos(amplitude)));
    MISTAKE("slope", checker_failed_on_axis(gravity), CHECKER_SLOPE_ADVICE);
    MISTAKE("ignores-amplitude", NEAR(got, period_at(p, 0)),
            "that is the small-angle formula, which holds only for a tiny swing.");
    MISTAKE("ignores-velocity", NEAR(got, period_at(p, theta)),
            "the bob is still moving, so it will swing wider than it is now.");
    MISTAKE("down-is-y", (isnan(mistaken) && checker_failed()) || NEAR(got, mistaken),
            "theta is measured from gravity, which need not point down the screen.");
    pendulum upturned = p;
    upturned.gravity = vec2_scale(gravity, -1);
    MISTAKE("reversed", CHECKER_GIVES(mid_swing(upturned), period_at(p, amplitude)),
            "you measured theta from straight up. The rope is bob - pivot.");
    pendulum heavier = p;
    heavier.gravity = vec2_scale(gravity, 2);
    MISTAKE("fixed-gravity", CHECKER_GIVES(mid_swing(heavier), got),
            CHECKER_UNUSED_ADVICE("gravity's strength"));
}
