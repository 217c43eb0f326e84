#include "checker.h"

ANSWER(vec2, pushed, (vec2, a), (vec2, b), (double, reach), (double, mass_a), (double, mass_b));

WITHHOLD("world.h", WORLD_H);

HINTS("Find the normal and the overlap, as separate does. Which ball should move further?",
      "If a moves by x and b by y, then x + y is the overlap, and mass_a * x equals mass_b * y.",
      "Solve those two equations for x. A negative overlap must move nothing.");

static void draw(vec2 a, vec2 b, double reach, vec2 got, vec2 expected) {
    checker_own_picture(vec2_distance(a, b) + reach);
    checker_draw_ball(a, reach / 2, "a");
    checker_draw_ball(b, reach / 2, "b");
    draw_circle(INK_MOTION | THIN, expected, reach / 2);
    checker_draw_points(got, expected);
}

TRIALS(200) {
    // Start from balls that touch, and move them together. In one trial of five, move them apart.
    vec2 touching = trial == 0 ? vec2_of(300, 300) : any_point();
    vec2 n = trial == 0 ? vec2_of(-1, 0) : vec2_normalize(any_vector());
    double reach = trial == 0 ? 100 : any_number(20, 100);
    double mass_a = trial == 0 ? 1 : any_number(0.5, 5);
    double mass_b = trial == 0 ? 3 : any_number(0.5, 5);
    bool is_clear = trial % 5 == 4;
    double overlap = trial == 0 ? 40 : reach * any_number(0.1, 0.6) * (is_clear ? -1 : 1);
    double each = overlap / (1 / mass_a + 1 / mass_b);  // mass times distance
    vec2 a = checker_along(touching, n, -each / mass_a);
    vec2 b = checker_along(touching, n, each / mass_b - reach);

    vec2 got = pushed(a, b, reach, mass_a, mass_b), expected = is_clear ? a : touching;
    REQUIRE("the new centre of a", got, expected);
    draw(a, b, reach, got, expected);

    MISTAKE("pulled", is_clear, "these balls do not overlap, so a must stay where it is.");
    MISTAKE("own-mass", is_clear || NEAR(got, checker_along(a, n, each / mass_b)),
            "that is how far b should move. The lighter ball goes further.");
    MISTAKE("half", is_clear || NEAR(got, checker_along(a, n, overlap / 2)),
            "half of the overlap is right only for equal masses.");
    MISTAKE("whole", is_clear || NEAR(got, checker_along(a, n, overlap)),
            "that is the whole overlap, but b moves too.");
    MISTAKE("ratio", is_clear || NEAR(got, checker_along(a, n, overlap * mass_b / mass_a)),
            "the two balls' shares must add up to one. Divide by the total mass.");
    MISTAKE("inwards", is_clear || NEAR(got, checker_along(a, n, -each / mass_a)),
            "you pushed a further in. The normal must point from b to a.");
    MISTAKE("not-unit", is_clear || NEAR(got, checker_along(a, vec2_sub(a, b), each / mass_a)),
            "normalize the vector from b to a before you scale it.");
}
