#include "checker.h"

ANSWER(double, tension, (vec2, a), (vec2, b), (vec2, gravity));

HINTS("What should the result be at six o'clock, at three and at twelve?",
      "The chapter projects gravity onto the tangent. Onto which line must you project it here?",
      "A magnitude is never negative. Which operation gives a component, with its sign?");

static void draw(vec2 a, vec2 rod, vec2 gravity, double got, double expected) {
    vec2 b = vec2_add(a, rod), way = vec2_normalize(rod);
    checker_own_picture(vec2_length(rod) + vec2_length(gravity));
    checker_remark("An arrow away from a stretches the rod, and is positive.");
    checker_draw_rope(a, b, "a", "b");
    draw_segment(INK_PLAIN, a, b, "rod");
    checker_draw_arrow(INK_CAUSE, b, gravity, "gravity");
    draw_segment(INK_GUIDE | DASHED, vec2_add(b, gravity), checker_along(b, way, expected), "");
    checker_draw_lengths(b, way, got, expected);
}

TRIALS(200) {
    // Choose gravity's two components for a rod at three o'clock, then turn the whole picture.
    double held = trial == 0 ? 120 : any_number(-300, 300);
    double spare = trial == 0 ? 160 : any_number(-300, 300);
    vec2 a = trial == 0 ? vec2_of(320, 60) : any_point();
    vec2 rod = trial == 0 ? vec2_of(160, 120) : any_vector();
    if (checker_special_case()) held = spare = 0;
    if (checker_special_case()) {  // gravity straight along the rod, or straight across it
        rod = vec2_scale(checker_any_axis(), 200);
        if (any_whole(0, 1)) held = 0;
        else spare = 0;
    }
    vec2 gravity = checker_turned(vec2_of(held, spare), vec2_normalize(rod));
    if (trial == 0) gravity = vec2_of(round(gravity.x), round(gravity.y));

    double got = tension(a, vec2_add(a, rod), gravity);
    REQUIRE("the tension", got, held);
    draw(a, rod, gravity, got, held);

    MISTAKE("zero-vector", vec2_is_zero(gravity) && !isfinite(got),
            "there is no gravity here, and you divided by its magnitude.");
    MISTAKE("slope", checker_failed_on_axis(rod), CHECKER_SLOPE_ADVICE);
    MISTAKE("unsigned", NEAR(got, fabs(held)),
            "the size is right, but a magnitude has no sign, and a squeezed rod needs one.");
    MISTAKE("reversed", NEAR(got, -held),
            "the sign is wrong. A stretching pull points from a to b, and that vector is b - a.");
    MISTAKE(
        "lengths-add", NEAR(fabs(got), hypot(held, spare) - fabs(spare)),
        "gravity's two components add as vectors. Their magnitudes do not add up to gravity's.");
    MISTAKE("tangent", NEAR(fabs(got), fabs(spare)),
            "that is the component which moves the bob. The rod absorbs the other one.");
    MISTAKE("not-normalized", NEAR(got, held * vec2_length(rod)),
            "the result grows with the rod's length. Measure along a unit vector.");
    MISTAKE("gravity-x", NEAR(got * vec2_length(rod), gravity.y * rod.y),
            "gravity's x component is ignored. It need not point straight down.");
}
