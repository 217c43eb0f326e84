#include "checker.h"

ANSWER(double, way_through, (vec2, a), (vec2, b), (vec2, c), (vec2, d));

HINTS("Draw a few pairs of walls, and mark the narrowest place. What is always at one side of it?",
      "The other side may be anywhere on the other wall.", "There are four ends to try.");

static void draw(vec2 a, vec2 b, vec2 c, vec2 d, vec2 middle, double got, double expected) {
    double size = fmax(fmax(vec2_distance(a, b), vec2_distance(c, d)), expected);
    checker_own_picture(size);
    draw_segment(INK_PLAIN, a, b, "wall");
    draw_segment(INK_PLAIN, c, d, "wall");
    SCENE_POINT(INK_PLAIN, a);
    SCENE_POINT(INK_PLAIN, b);
    SCENE_POINT(INK_PLAIN, c);
    SCENE_POINT(INK_PLAIN, d);
    draw_ball(INK_MOTION, middle, expected / 2);
    draw_arc(INK_MOTION, middle, expected / 2, 0, VEC2_TURN, "expected");
    if (got >= 0 && got <= 2 * size)
        draw_arc(INK_FAULT | DASHED, middle, got / 2, -VEC2_TURN / 2, VEC2_TURN, "yours");
    else checker_remark("yours: no ball that fits in the picture");
}

TRIALS(200) {
    // One wall stands off from a point of the other, and leads away from it.
    vec2 from = trial == 0 ? vec2_of(200, 400) : any_point();
    vec2 span = trial == 0 ? vec2_of(400, 0) : any_vector();
    vec2 out = vec2_scale(vec2_normalize(vec2_perp(span)), trial % 3 ? 1 : -1);
    double gap = trial == 0 ? 60 : any_number(5, 100);
    vec2 foot = vec2_add(from, vec2_scale(span, trial == 0 ? 0.25 : any_number(0.1, 0.9)));
    vec2 near = vec2_add(foot, vec2_scale(out, gap));
    vec2 far =
        vec2_add(near, vec2_rotate(vec2_scale(out, 200), trial == 0 ? 0.5 : any_number(-1.4, 1.4)));
    vec2 to = vec2_add(from, span);
    if (checker_special_case()) far = vec2_add(near, span);  // parallel
    if (checker_special_case()) {  // end to end, in one line
        foot = to;
        near = vec2_add(to, vec2_scale(vec2_normalize(span), gap));
        far = vec2_add(near, span);
    }
    vec2 ends[] = {near, far, from, to};
    int first = trial < 4 ? trial : any_whole(0, 3);
    vec2 a = ends[first], b = ends[first ^ 1], c = ends[first ^ 2], d = ends[first ^ 3];

    double got = way_through(a, b, c, d);
    REQUIRE("the widest ball's diameter", got, gap);
    draw(a, b, c, d, vec2_scale(vec2_add(foot, near), 0.5), got, gap);

    double between_ends = fmin(fmin(vec2_distance(a, c), vec2_distance(a, d)),
                               fmin(vec2_distance(b, c), vec2_distance(b, d)));
    MISTAKE("slope", checker_failed_on_axis(span), CHECKER_SLOPE_ADVICE);
    MISTAKE("radius", NEAR(got, gap / 2),
            "that is the ball's radius. The task asks for its diameter.");
    MISTAKE("one-way", first >= 2 && got > gap && checker_failed(),
            "here the narrowest place is at c or d. Try the ends of both walls.");
    MISTAKE("ends-only", NEAR(got, between_ends),
            "you measured from end to end. An end may be nearest to the middle of the other wall.");
    MISTAKE("swapped", CHECKER_GIVES(way_through(a, c, b, d), gap),
            "your walls join the wrong ends. One runs from a to b, and the other from c to d.");
}
