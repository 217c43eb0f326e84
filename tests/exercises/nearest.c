#include "checker.h"

ANSWER(vec2, nearest, (vec2, point), (vec2, from), (vec2, to));
WITHOUT_TOOLBOX;

HINTS(
    "Draw a wall, and shade the places whose nearest point is one of its ends.",
    "Write the foot as from + t (to - from). For which t is it on the wall?",
    "That t is the scalar in the projection's formula. What is its divisor if the ends are equal?");

static void draw(vec2 point, vec2 from, vec2 to, vec2 got, vec2 expected) {
    checker_own_picture(fmax(vec2_distance(from, to), vec2_distance(from, point)));
    draw_segment(INK_PLAIN, from, to, vec2_distance(from, to) > 0 ? "wall" : "wall of no length");
    draw_point(INK_PLAIN, from, "from");
    draw_point(INK_PLAIN, to, "to");
    draw_point(INK_CAUSE, point, "point");
    draw_segment(INK_GUIDE | DASHED, point, expected, "");
    checker_draw_points(got, expected);
}

TRIALS(200) {
    // Choose the nearest point, and step away from it in a direction that keeps it so.
    static const double places[] = {0.25, 0, 1};
    double place = trial < 3 || trial % 2 ? places[trial % 3] : any_number(0, 1);
    double beyond = place == 0 ? -0.5 : place == 1 ? 0.5 : 0;
    if (checker_special_case()) beyond = 0;  // which may be exactly beside an end
    vec2 from = trial < 3 ? vec2_of(200, 200) : any_point();
    vec2 span = trial < 3 ? vec2_of(400, 0) : any_vector();
    if (trial % 10 == 7) span = vec2_scale(vec2_normalize(span), 0.9);
    vec2 wanted = vec2_add(from, vec2_scale(span, place));
    vec2 foot = vec2_add(wanted, vec2_scale(span, beyond));
    vec2 point = vec2_add(foot, vec2_scale(vec2_perp(span), trial < 3 ? 0.25 : any_number(-1, 1)));
    if (checker_special_case()) point = wanted;
    bool no_length = trial % 10 == 9;
    if (no_length) {
        span = vec2_of(0, 0);
        wanted = from;
    }

    vec2 got = nearest(point, from, vec2_add(from, span));
    REQUIRE("the nearest point", got, wanted);
    draw(point, from, vec2_add(from, span), got, wanted);

    bool lost = no_length && checker_failed();
    double too_far = (place + beyond) * vec2_length(span);
    MISTAKE("zero-vector", no_length && !vec2_is_finite(got),
            "this wall has no length, and you divided by it.");
    MISTAKE("slope", checker_failed_on_axis(span), CHECKER_SLOPE_ADVICE);
    MISTAKE("endless", lost || NEAR(got, foot),
            "that point is on the wall's line, but past its end.");
    MISTAKE("length-for-square",
            lost || NEAR(got, vec2_add(from, vec2_scale(span, too_far))) ||
                NEAR(got, vec2_add(from, vec2_scale(span, fmax(0, fmin(too_far, 1))))),
            "you divided by the length instead of its square, which gives pixels, not a fraction.");
    MISTAKE("arrow-for-point", lost || NEAR(vec2_add(from, got), wanted),
            "that is the vector from the wall's end. The task asks for a point.");
    MISTAKE("wrong-end", NEAR(got, vec2_add(from, vec2_scale(span, 1 - place))),
            "that is measured from the wall's other end.");
    MISTAKE(
        "origin",
        CHECKER_GIVES(nearest(vec2_sub(point, from), vec2_of(0, 0), span), vec2_sub(wanted, from)),
        "that is right only for a wall that starts at (0, 0).");
}
