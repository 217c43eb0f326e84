#include "checker.h"

ANSWER(double, time_to_post, (vec2, centre), (vec2, velocity), (vec2, post), (double, radius));
WITHHOLD("world.h", WORLD_H);

HINTS("Project the post onto the ball's path. How near would the centre pass?",
      "The touch comes before that nearest point. Draw the triangle of centre, post and nearest "
      "point.",
      "There are two ways to miss: the path is too wide of the post, or the post is behind.");

static void draw(ground_ball ball, vec2 post, double got, double expected) {
    double size = vec2_distance(ball.centre, post) + ball.radius;
    checker_own_picture(size);
    checker_remark("Each ring is the ball after that many frames.");
    double factor = checker_magnify("the arrow is drawn", vec2_length(ball.velocity), size / 3);
    draw_line(INK_GUIDE | DASHED, ball.centre, ball.velocity, "");
    checker_draw_ball(ball.centre, ball.radius, "ball");
    draw_point(INK_PLAIN, post, "post");
    checker_draw_arrow(INK_CAUSE, ball.centre, vec2_scale(ball.velocity, factor), "velocity");
    checker_draw_ball_after(INK_MOTION, ball, expected, 2.5 * size);
    checker_draw_ball_after(INK_FAULT, ball, got, 2.5 * size);
}

TRIALS(200) {
    // Choose the touch, and wind time back. Then spoil two shots in five.
    vec2 post = trial == 0 ? vec2_of(500, 300) : any_point();
    vec2 velocity = trial == 0 ? vec2_of(10, 0) : vec2_scale(any_vector(), 0.03);
    bool is_head_on = checker_special_case();
    if (is_head_on) velocity = vec2_scale(checker_any_axis(), 10);
    vec2 way = vec2_normalize(velocity);
    double radius = trial == 0 ? 50 : any_number(5, 60), t = trial == 0 ? 30 : any_number(1, 40);
    double slant = trial == 0 ? asin(0.6) : any_number(-1.4, 1.4), speed = vec2_length(velocity);
    if (is_head_on) slant = 0;
    if (trial % 10 == 7) radius = 0.5, t = 0.4 / speed;  // as in metres
    vec2 centre = vec2_sub(vec2_sub(post, vec2_rotate(vec2_scale(way, radius), slant)),
                           vec2_scale(velocity, t));
    bool is_behind = trial % 5 == 3, is_wide = trial % 5 == 4;
    if (is_behind) velocity = vec2_scale(velocity, -1);
    if (is_wide)
        centre = vec2_add(centre, vec2_scale(vec2_perp(way), (trial % 2 ? 2.1 : -2.1) * radius));

    double got = time_to_post(centre, velocity, post, radius);
    double frames = is_behind || is_wide ? INFINITY : t;
    REQUIRE("the frames until it touches", got, frames);
    draw((ground_ball){centre, velocity, radius, 1}, post, got, frames);

    double inside = radius * cos(slant) / speed;
    MISTAKE("slope", checker_failed_on_axis(velocity), CHECKER_SLOPE_ADVICE);
    MISTAKE("past", is_behind, "this ball is moving away from the post.");
    MISTAKE("misses", is_wide,
            "this path passes wide of the post, and there is no square root to take.");
    MISTAKE("far-side", NEAR(got, t + 2 * inside),
            "that is when the ball would come out on the far side.");
    MISTAKE("head-on", NEAR(got, t + inside - radius / speed),
            "that holds only head on. Off centre, the ball gets further before it touches.");
    MISTAKE("pixels", NEAR(got, t * speed), "that is the distance. The task asks for frames.");
    MISTAKE("reversed", CHECKER_GIVES(time_to_post(post, velocity, centre, radius), frames),
            "ahead and behind are swapped. The vector from a to b is b - a.");
    MISTAKE("fixed-radius",
            got != 0 && CHECKER_GIVES(time_to_post(centre, velocity, post, radius / 2), got),
            CHECKER_UNUSED_ADVICE("the radius"));
}
