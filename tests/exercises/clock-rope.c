#include "checker.h"
#include "pendulum_timed.h"

ANSWER(double, clock_rope, (double, period), (double, gravity), (double, amplitude));

HINTS("A wide swing is slower than a narrow one. Must its rope be longer or shorter?",
      "Keep the amplitude and make the rope four times as long. What happens to the period?",
      "Ask pendulum_period about a rope of length 1, and compare that with the period you want.");

static double period_of(double length, double gravity, double amplitude) {
    double period = NAN;
    pendulum_period(length, gravity, amplitude, &period);
    return period;
}

// The two ropes are at opposite ends of their swings.
static void draw(double gravity, double amplitude, double got, double expected) {
    vec2 pivot = {0, 0};
    double down = VEC2_TURN / 4;
    checker_own_picture(1.5 * expected);
    draw_point(INK_PLAIN, pivot, "pivot");
    draw_segment(INK_GUIDE | THIN, pivot, vec2_of(0, 1.1 * expected), "");
    checker_draw_turn(INK_CAUSE, pivot, 0.4 * expected, down, -amplitude, "amplitude");
    for (int i = 0; i < 2; i++) {
        int ink = i ? INK_FAULT : INK_MOTION;
        double length = i ? got : expected, shown = fmin(length, 2.5 * expected);
        if (!(length > 0)) continue;
        vec2 bob = vec2_scale(vec2_from_angle(down + (i ? amplitude : -amplitude)), shown);
        draw_arc(ink | DASHED, pivot, shown, down - amplitude, 2 * amplitude, "");
        draw_segment(ink, pivot, bob, "");
        draw_ball(ink, bob, expected / 16);
        draw_point(ink, bob, shown < length ? "yours, but longer" : i ? "yours" : "expected");
    }
    if (got > 0)
        checker_remark(format("your rope takes %.4g s", period_of(got, gravity, amplitude)));
}

TRIALS(200) {
    // Choose the rope, then time it.
    double length = trial == 0 ? 4 : any_number(0.1, 10);
    double gravity = trial == 0 ? 9.81 : any_number(1, 25);
    double amplitude = trial == 0 ? VEC2_TURN / 4 : any_number(0.05, 3);
    if (checker_special_case()) amplitude = trial % 2 ? 0 : VEC2_TURN / 4;
    double period = period_of(length, gravity, amplitude);

    double got = clock_rope(period, gravity, amplitude);
    REQUIRE("the rope's length", got, length);
    draw(gravity, amplitude, got, length);

    MISTAKE("ignores-amplitude", NEAR(period_of(got, gravity, 0), period),
            "that rope is right for a tiny swing. At this amplitude the clock would run slow.");
    MISTAKE("half-amplitude", NEAR(period_of(got, gravity, amplitude / 2), period),
            "the amplitude is halved once too often. It is already measured from the bottom.");
    MISTAKE("not-squared", NEAR(got * got, length),
            "twice the period needs four times the rope, not twice.");
    MISTAKE("upside-down", NEAR(got * length, 1.0), "a longer period needs a longer rope.");
    MISTAKE("swapped", NEAR(got * gravity * gravity, length),
            "pendulum_period takes the length first, and then gravity.");
    MISTAKE("fixed-gravity",
            got != 0 && CHECKER_GIVES(clock_rope(period, 2 * gravity, amplitude), got),
            CHECKER_UNUSED_ADVICE("gravity"));
}
