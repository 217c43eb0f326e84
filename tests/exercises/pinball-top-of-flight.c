#include "checker.h"

ANSWER(vec2, top_of_flight, (vec2, centre), (vec2, velocity), (vec2, gravity));

HINTS("Find the time first. What is true of the velocity at the top, and only there?",
      "Each frame adds gravity to the velocity. When is their dot product zero?",
      "Over that time the ball moves at its average velocity. And what if the time is negative?");

// The path is flown in small steps, to a little past the top.
static void draw(vec2 centre, vec2 velocity, vec2 gravity, double rise, vec2 got, vec2 expected) {
    enum { STEPS = 60 };
    double step = fmax(1.6 * rise, 15) / STEPS, size = 0;
    vec2 at = centre, going = checker_along(velocity, gravity, step / 2);
    for (int i = 0; i < STEPS; i++) {
        vec2 next = checker_along(at, going, step);
        draw_segment(INK_GUIDE | THIN, at, next, i == STEPS - 1 ? "path" : "");
        at = next;
        going = checker_along(going, gravity, step);
        size = fmax(size, vec2_distance(centre, at));
    }
    checker_own_picture(size);
    double factor = checker_magnify("the velocity is drawn", vec2_length(velocity), size / 2);
    checker_draw_ball(centre, size / 30, "centre");
    checker_draw_arrow(INK_CAUSE, centre, vec2_scale(velocity, factor), "velocity");
    checker_draw_direction(centre, gravity, size / 4, "gravity");
    checker_draw_points(got, expected);
}

TRIALS(200) {
    // Choose the top, where the ball moves across gravity, and wind time back.
    vec2 top = trial == 0 ? vec2_of(400, 100) : any_point();
    vec2 gravity = trial == 0 ? vec2_of(0, 0.5) : vec2_scale(any_vector(), 0.002);
    vec2 across = vec2_scale(vec2_perp(gravity), trial == 0 ? -8 : any_number(-10, 10));
    double t = trial == 0 ? 20 : any_number(-15, 40);
    if (checker_special_case()) across = vec2_of(0, 0);  // straight up or down
    if (checker_special_case()) t = 0;
    if (checker_special_case()) {  // at rest
        across = vec2_of(0, 0);
        t = 0;
    }
    vec2 velocity = vec2_sub(across, vec2_scale(gravity, t));
    vec2 centre = vec2_add(vec2_sub(top, vec2_scale(across, t)), vec2_scale(gravity, t * t / 2));

    vec2 got = top_of_flight(centre, velocity, gravity);
    REQUIRE("the highest point", got, t > 0 ? top : centre);
    draw(centre, velocity, gravity, t, got, t > 0 ? top : centre);

    MISTAKE("zero-vector", vec2_is_zero(velocity) && !vec2_is_finite(got),
            "this ball is at rest, and you divided by its speed.");
    MISTAKE("slope", checker_failed_on_axis(gravity), CHECKER_SLOPE_ADVICE);
    MISTAKE("past", t < 0 && NEAR(got, top),
            "this ball is already falling. That top is in its past.");
    MISTAKE("no-gravity", NEAR(got, vec2_add(centre, vec2_scale(velocity, t))),
            "the time is right, but the ball does not keep its first velocity for all of it.");
    MISTAKE("final-velocity", NEAR(got, vec2_add(centre, vec2_scale(across, t))),
            "you moved it at its final velocity. The average is the velocity at half time.");
    MISTAKE("arrow-for-point", NEAR(vec2_add(got, centre), top),
            "that is the displacement from the start. The task asks for a point.");
    MISTAKE("swapped",
            CHECKER_GIVES(top_of_flight(centre, gravity, velocity), t > 0 ? top : centre),
            "velocity and gravity have changed places.");
    double late = fmax(-velocity.y / gravity.y, 0) - t;
    vec2 past_top = vec2_add(vec2_scale(across, late), vec2_scale(gravity, late * late / 2));
    MISTAKE("down-is-y", NEAR(got, vec2_add(top, past_top)),
            "that is highest on the screen. Gravity need not point down the screen.");
}
