#include "checker.h"
#include "ground.h"
#include "pendulum.h"

ANSWER(vec2, strike, (pendulum, paddle), (ground_ball, ball));

HINTS("After pendulum_step, treat the line from pivot to bob as moving ground. How fast is it?",
      "Only the point of contact matters. Project the ball's centre onto the rope to find it.",
      "That point moves at right angles to the rope. Its speed is its distance from the pivot "
      "times the angular velocity, paddle.velocity.",
      "Now use rule bounce. Take the normal on the ball's side, and apply an impulse only if the "
      "ball and the paddle are approaching.");

// Speeds are across the paddle, clockwise, and so is `side`: 1 or -1.
typedef struct {
    double side, speed, restitution;
} contact;

static double parts_at(contact c, double paddle_speed) {
    double gaining = c.speed - paddle_speed;
    return gaining * c.side >= 0 ? c.speed : paddle_speed - c.restitution * gaining;
}

static void draw(pendulum before, pendulum swung, ground_ball ball, vec2 got, vec2 expected) {
    checker_own_picture(swung.length);
    checker_remark(
        format("paddle.velocity = %.4g, restitution = %.4g", before.velocity, ball.restitution));
    double fastest = fmax(vec2_length(ball.velocity), vec2_length(expected));
    double factor = checker_magnify("arrows are drawn", fastest, 0.6 * swung.length);
    draw_segment(INK_GUIDE | DASHED, before.pivot, before.bob, "");
    draw_point(INK_GUIDE, before.bob, "a frame ago");
    draw_segment(INK_PLAIN, swung.pivot, swung.bob, "");
    draw_point(INK_PLAIN, swung.pivot, "pivot");
    draw_point(INK_PLAIN, swung.bob, "paddle");
    checker_draw_ball(ball.centre, ball.radius, "ball");
    checker_draw_arrival(ball.centre, vec2_scale(ball.velocity, factor), "velocity");
    checker_draw_arrows(ball.centre, got, expected, factor);
}

TRIALS(300) {
    // The first trial suits a pencil: with no gravity, the paddle arrives hanging straight down.
    bool pencil = trial == 0;
    vec2 pivot = pencil ? vec2_of(400, 100) : any_point();
    vec2 start = vec2_from_angle(pencil ? VEC2_TURN / 4 - 0.05 : any_number(-3, 3));
    double length = pencil ? 200 : any_number(150, 300);
    vec2 gravity = vec2_scale(any_vector(), pencil ? 0 : 0.004);
    pendulum paddle = pendulum_make(pivot, vec2_add(pivot, vec2_scale(start, length)), gravity);
    paddle.velocity = pencil ? 0.05 : any_number(-0.08, 0.08);
    if (checker_special_case()) {  // held still along an axis
        start = checker_any_axis();
        paddle = pendulum_make(pivot, vec2_add(pivot, vec2_scale(start, length)), vec2_of(0, 0));
    }
    pendulum swung = paddle;
    pendulum_step(&swung, PENDULUM_AD);

    vec2 along = vec2_from_angle(swung.angle), across = vec2_perp(along);
    double reach = pencil ? 100 : any_number(0.3, 0.9) * length;
    double slide = pencil ? 0 : any_number(-5, 5);
    contact c = {trial % 2 ? -1 : 1, pencil ? 0 : any_number(-9, 9), 0.5};
    if (!pencil) c.restitution = any_number(0, 1);
    if (checker_special_case()) c.restitution = any_whole(0, 1);
    if (checker_special_case()) c.speed = slide = 0;
    double radius = pencil ? 20 : any_number(5, 40);
    vec2 offset = vec2_add(vec2_scale(along, reach), vec2_scale(across, radius * c.side));
    vec2 kept = vec2_scale(along, slide);
    ground_ball ball = {vec2_add(pivot, offset), vec2_add(kept, vec2_scale(across, c.speed)),
                        radius, c.restitution};
    double speed = reach * swung.velocity;

    vec2 got = strike(paddle, ball);
    vec2 expected = vec2_add(kept, vec2_scale(across, parts_at(c, speed)));
    REQUIRE("the ball's velocity", got, expected);
    draw(paddle, swung, ball, got, expected);

    double leaves = vec2_dot(got, across);
    contact other_side = {-c.side, c.speed, c.restitution};
    MISTAKE("slope", checker_failed_on_axis(vec2_sub(swung.bob, pivot)), CHECKER_SLOPE_ADVICE);
    MISTAKE("one-sided", c.side < 0 && NEAR(leaves, parts_at(other_side, speed)),
            "it fails on one side of the paddle. The normal must point towards the ball.");
    MISTAKE("while-parting", NEAR(leaves, parts_at(other_side, speed)) && !NEAR(leaves, c.speed),
            "this ball is already moving away from the paddle, and needs no impulse.");
    MISTAKE("still-paddle", NEAR(leaves, parts_at(c, 0)),
            "that is a bounce off a still paddle. Use the velocity relative to it.");
    MISTAKE("bob-speed", NEAR(leaves, parts_at(c, length * swung.velocity)),
            "that uses the speed of the bob. Nearer the pivot, the paddle moves more slowly.");
    MISTAKE("angle-for-speed", NEAR(leaves, parts_at(c, swung.velocity)),
            "paddle.velocity is an angular velocity. Multiply it by the distance from the pivot.");
    MISTAKE("backwards", NEAR(leaves, parts_at(c, -speed)),
            "the paddle moves the wrong way. A positive velocity is clockwise, as vec2_perp is.");
    MISTAKE("not-swung", NEAR(vec2_dot(vec2_sub(got, ball.velocity), start), 0.0),
            "the impulse is along the paddle's old normal. Advance the paddle by one frame first.");
    ground_ball softer = ball;
    softer.restitution /= 2;
    MISTAKE("fixed-restitution", !vec2_is_zero(got) && CHECKER_GIVES(strike(paddle, softer), got),
            CHECKER_UNUSED_ADVICE("the restitution"));
    ground_ball larger = ball;
    larger.radius *= 2;
    larger.centre = vec2_add(ball.centre, vec2_scale(across, radius * c.side));
    MISTAKE(
        "fixed-radius", checker_failed() && !NEAR(strike(paddle, larger), got),
        "the result changes with the ball's size. Is a fixed number standing in for its radius?");
}
