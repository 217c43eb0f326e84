#include "checker.h"

ANSWER(vec2, mirror, (vec2, point), (vec2, from), (vec2, to));
WITHOUT_TOOLBOX;

HINTS("Split the vector from a point of the mirror to your point into two components. Which one "
      "does a mirror change?",
      "That component is a projection onto a vector that is not a unit vector.",
      "Removing that component once puts you on the mirror. The image is as far behind it.");

static void draw(vec2 point, vec2 from, vec2 to, vec2 got, vec2 expected) {
    checker_own_picture(fmax(vec2_distance(from, to), 2 * vec2_distance(from, point)));
    draw_line(INK_PLAIN, from, vec2_sub(to, from), "mirror");
    draw_point(INK_PLAIN, from, "from");
    draw_point(INK_PLAIN, to, "to");
    draw_point(INK_CAUSE, point, "point");
    draw_segment(INK_GUIDE | DASHED, point, expected, "");
    checker_draw_points(got, expected);
}

TRIALS(200) {
    // Choose a spot on the mirror, and step out from it both ways.
    vec2 from = trial == 0 ? vec2_of(100, 100) : any_point();
    vec2 span = trial == 0 ? vec2_of(40, 30) : any_vector();
    vec2 foot = vec2_add(from, vec2_scale(span, trial == 0 ? 2 : any_number(-2, 2)));
    vec2 out = vec2_scale(vec2_perp(span), trial == 0 ? 1 : any_number(-2, 2));
    if (checker_special_case()) foot = from;
    if (checker_special_case()) {  // on the mirror
        out = vec2_of(0, 0);
        if (any_whole(0, 1)) foot = from;
    }
    vec2 point = vec2_add(foot, out), image = vec2_sub(foot, out);

    vec2 got = mirror(point, from, vec2_add(from, span));
    REQUIRE("the image", got, image);
    draw(point, from, vec2_add(from, span), got, image);

    double length = vec2_length(span);
    vec2 far_foot = vec2_add(from, vec2_scale(vec2_sub(foot, from), length));
    MISTAKE("zero-vector", vec2_is_zero(out) && !vec2_is_finite(got),
            "this point is on the mirror, so its vector from there has no direction.");
    MISTAKE("slope", checker_failed_on_axis(span), CHECKER_SLOPE_ADVICE);
    MISTAKE("length-for-square",
            NEAR(got, vec2_sub(point, vec2_scale(out, 2 * length))) ||
                NEAR(vec2_add(got, point), vec2_scale(far_foot, 2)),
            "you divided by the magnitude instead of its square. The direction is used twice.");
    MISTAKE("foot", NEAR(got, foot), "that point is on the mirror, half-way to the image.");
    MISTAKE("origin",
            NEAR(vec2_length(got), vec2_length(point)) &&
                NEAR(vec2_dot(vec2_sub(got, point), span), 0) && !NEAR(got, point),
            "your mirror passes through (0, 0). Measure from a point that is on the real one.");
    MISTAKE("reversed", NEAR(got, vec2_add(foot, vec2_scale(out, 3))),
            "the point moved away from the mirror. The vector from a to b is b - a.");
    MISTAKE("along", NEAR(vec2_add(got, image), vec2_scale(from, 2)),
            "you reversed the component along the mirror. A mirror reverses the one across it.");
    MISTAKE("level-mirror", NEAR(got, vec2_of(point.x, 2 * from.y - point.y)),
            "the mirror need not be level.");
}
