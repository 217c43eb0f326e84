#include "checker.h"

ANSWER(double, ramp_time, (vec2, top), (vec2, bottom), (double, g));

HINTS("Which component of gravity speeds the ball up?",
      "How far does the ball have to go in that direction?",
      "From rest, a constant acceleration a carries it a t^2 / 2 in the time t.");

static void draw(vec2 top, vec2 bottom, double got, double expected) {
    vec2 ramp = vec2_sub(bottom, top), foot = {top.x, bottom.y};
    double length = vec2_length(ramp), share = got / expected;
    checker_own_picture(length);
    checker_remark("Each dot is where the ball is after that many frames.");
    draw_segment(INK_PLAIN, top, bottom, "ramp");
    draw_segment(INK_GUIDE | THIN, top, foot, "");
    draw_segment(INK_GUIDE | THIN, foot, bottom, "");
    checker_draw_ball(top, length / 25, "top");
    draw_point(INK_PLAIN, bottom, "bottom");
    checker_draw_direction(top, vec2_of(0, 1), length / 4, "g");
    vec2 yours = checker_along(top, ramp, share >= 0 ? share * share : NAN);
    if (share > 1 && share < 1.7) draw_segment(INK_GUIDE | DASHED, bottom, yours, "");
    checker_draw_points(yours, bottom);
}

TRIALS(200) {
    // Choose the time and the slope, and make the ramp as long as the slide.
    double t = trial == 0 ? 40 : any_number(5, 60);
    double g = trial == 0 ? 0.5 : any_number(0.1, 1);
    vec2 along = trial == 0 ? vec2_of(0.8, 0.6) : vec2_normalize(any_vector());
    along.y = fabs(along.y);
    ASSUME(along.y > 0.1);
    vec2 top = trial == 0 ? vec2_of(100, 100) : any_point();
    vec2 bottom = vec2_add(top, vec2_scale(along, g * along.y * t * t / 2));

    double got = ramp_time(top, bottom, g);
    REQUIRE("the frames that it takes", got, t);
    draw(top, bottom, got, t);

    MISTAKE("slope", checker_failed_on_axis(along), CHECKER_SLOPE_ADVICE);
    MISTAKE("free-fall", NEAR(got, t * along.y),
            "that is a free fall through the same height. The ramp cancels some of gravity.");
    MISTAKE("whole-gravity", NEAR(got, t * sqrt(along.y)),
            "only the component of gravity along the ramp speeds the ball up.");
    MISTAKE("no-half", NEAR(got * sqrt(2), t),
            "the ball's average speed is only half of its final speed.");
    MISTAKE("no-root", NEAR(got, t * t), "that is the square of the time.");
    MISTAKE("reversed", CHECKER_GIVES(ramp_time(bottom, top, g), t),
            "top and bottom have changed places. On a screen, the lower point has the greater y.");
    MISTAKE("fixed-gravity", got != 0 && CHECKER_GIVES(ramp_time(top, bottom, 2 * g), got),
            CHECKER_UNUSED_ADVICE("g"));
}
