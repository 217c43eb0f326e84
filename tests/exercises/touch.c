#include "checker.h"

ANSWER(double, touch, (ground_line, ground), (ground_ball, ball));

HINTS("A time is a distance over a speed. Which distance has to shrink to nothing?",
      "By how much does that distance shrink in one frame? Both velocities count.",
      "Sliding closes no gap. And what does it mean if the gap shrinks by a negative amount?");

// What a gap that closes at this speed would give, with or without a test of the sign.
static bool timed_as(double got, double gap, double speed) {
    return NEAR(got, gap / speed) || (speed <= 0 && isinf(got));
}

static void draw(ground_line ground, ground_ball ball, double gap, double got, double expected) {
    vec2 span = vec2_sub(ground.to, ground.from), open_side = vec2_normalize(vec2_perp(span));
    vec2 under = checker_along(ball.centre, open_side, -gap - ball.radius);
    double size = gap + 2 * ball.radius;
    if (isfinite(expected)) size = fmax(size, expected * vec2_length(ball.velocity));
    checker_own_picture(2 * size);
    checker_remark("A ring and its line are the ball and the ground after that many frames.");
    double fastest = fmax(vec2_length(ball.velocity), vec2_length(ground.velocity));
    double factor = checker_magnify("arrows are drawn", fastest, 0.8 * size);
    checker_draw_ground(under, open_side, "ground");
    checker_draw_ball(ball.centre, ball.radius, "ball");
    checker_draw_arrow(INK_CAUSE, ball.centre, vec2_scale(ball.velocity, factor), "velocity");
    checker_draw_arrow(INK_CAUSE, checker_along(under, vec2_perp(open_side), -0.6 * size),
                       vec2_scale(ground.velocity, factor), "ground's velocity");
    for (int i = 0; i < 2; i++) {
        int ink = i ? INK_FAULT : INK_MOTION;
        double frames = i ? got : expected;
        if (checker_draw_ball_after(ink, ball, frames, 3 * size))
            draw_line(ink | (i ? DASHED : THIN), checker_along(under, ground.velocity, frames),
                      span, "");
    }
}

TRIALS(200) {
    // Choose the moment of contact on level ground, wind time back, and tilt the whole picture.
    double frames = trial == 0 ? 20 : any_number(1, 100);
    vec2 tilt = trial == 0 ? vec2_of(1, 0) : vec2_normalize(any_vector());
    double radius = trial == 0 ? 50 : any_number(5, 150);
    vec2 own = trial == 0 ? vec2_of(0, 3) : vec2_scale(any_vector(), 0.02);
    vec2 belt = trial == 0 ? vec2_of(-12, -2) : vec2_scale(any_vector(), 0.02);
    if (checker_special_case()) own = vec2_of(0, 0);
    if (checker_special_case()) belt = vec2_of(0, 0);
    double fall = own.y - belt.y, gap = fabs(fall) * frames;
    ASSUME(fabs(fall) > 0.1);
    if (checker_special_case()) {  // the gap stays as it is, with or without sliding
        tilt = checker_any_axis();
        own = vec2_of(belt.x + any_whole(0, 1), belt.y);
        fall = 0;
    }
    vec2 from = trial == 0 ? vec2_of(700, 500) : any_point();
    vec2 span = checker_turned(vec2_of(trial == 0 ? -600 : -any_number(1, 600), 0), tilt);
    vec2 offset = vec2_of(trial == 0 ? -300 : any_number(-600, 600), -gap - radius);
    ground_line ground = {from, vec2_add(from, span), checker_turned(belt, tilt)};
    ground_ball ball = {vec2_add(from, checker_turned(offset, tilt)), checker_turned(own, tilt),
                        radius, 1};

    double got = touch(ground, ball);
    if (fall == 0 && got > 1e9) got = INFINITY;  // rounding may leave a trace of speed
    REQUIRE("the frames until they touch", got, fall > 0 ? frames : INFINITY);
    draw(ground, ball, gap, got, fall > 0 ? frames : INFINITY);

    MISTAKE("keeps-pace", fall == 0, "this gap neither shrinks nor grows, so they never touch.");
    MISTAKE("slope", checker_failed_on_axis(span), CHECKER_SLOPE_ADVICE);
    MISTAKE("past", fall < 0 && NEAR(fabs(got), frames),
            "these two are moving apart. They touched in the past, and never will again.");
    MISTAKE("radius", timed_as(got, gap + radius, fall),
            "that is when the centre arrives. The ball's edge gets there sooner.");
    MISTAKE("drags", NEAR(got, gap / vec2_distance(own, belt)),
            "you used the whole speed. The component along the ground closes no gap.");
    MISTAKE("reversed", timed_as(got, gap, -fall),
            "approaching and parting are swapped. The normal points from the ground to the ball.");
    MISTAKE("one-moves", timed_as(got, gap, own.y) || timed_as(got, gap, -belt.y),
            "you used only one of the two velocities. Ball and ground both move.");
    ground_ball smaller = ball;
    smaller.radius /= 2;
    MISTAKE("fixed-radius", got != 0 && CHECKER_GIVES(touch(ground, smaller), got),
            CHECKER_UNUSED_ADVICE("the radius"));
}
