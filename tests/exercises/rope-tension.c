#include "checker.h"

ANSWER(double, tension, (vec2, anchor), (vec2, centre), (vec2, velocity), (vec2, gravity),
       (double, mass));

HINTS("Only components along the rope matter. Find the unit vector from the anchor to the ball.",
      "The rope must cancel gravity's component along that vector, and turn the ball as well.",
      "Force is mass times acceleration, and a rope cannot push.");

static void draw(vec2 anchor, vec2 centre, vec2 velocity, vec2 gravity, double got,
                 double expected) {
    double length = vec2_distance(anchor, centre);
    checker_own_picture(1.5 * length);
    checker_draw_rope(anchor, centre, "anchor", "centre");
    checker_draw_circle_near(anchor, centre, 0.8);
    checker_draw_direction(centre, gravity, 0.4 * length, "gravity");
    checker_draw_direction(centre, velocity, 0.4 * length, "velocity");
    vec2 corner = {fmin(anchor.x, centre.x), fmax(anchor.y, centre.y) + 0.7 * length};
    checker_draw_bars(corner, length, got, expected);
}

TRIALS(200) {
    // Choose the two accelerations along the rope, and build the question from them.
    vec2 anchor = trial == 0 ? vec2_of(400, 100) : any_point();
    vec2 n = trial == 0 ? vec2_of(0.6, 0.8) : vec2_normalize(any_vector());
    double length = trial == 0 ? 200 : any_number(50, 300);
    double mass = trial == 0 ? 3 : any_number(1.5, 9);
    double turning = trial == 0 ? 0.5 : any_number(0.1, 1);
    vec2 pull = vec2_of(0.4, 0.3);  // along the rope, and across it
    if (trial > 0) pull = vec2_rotate(vec2_of(0.8, 0), any_number(-3.1, 3.1));
    if (checker_special_case()) turning = 0;
    vec2 centre = checker_along(anchor, n, length), gravity = checker_turned(pull, n);
    vec2 velocity = vec2_scale(vec2_perp(n), sqrt(turning * length));

    double got = tension(anchor, centre, velocity, gravity, mass);
    double rod = mass * (turning + pull.x), expected = fmax(rod, 0);
    REQUIRE("the tension", got, expected);
    draw(anchor, centre, velocity, gravity, got, expected);

    MISTAKE("pushes", rod < 0 && NEAR(got, rod),
            "a rod could push like that, but a rope goes slack. Return zero.");
    MISTAKE("no-mass", NEAR(got, expected / mass),
            "that is an acceleration. Multiply it by the mass to get a force.");
    MISTAKE("at-rest", NEAR(got, fmax(mass * pull.x, 0)),
            "that would hold a ball at rest. The rope must also pull it round the circle.");
    MISTAKE("inwards", NEAR(got, fmax(mass * (turning - pull.x), 0)),
            "gravity has the wrong sign. Where it points away from the anchor, it adds tension.");
    MISTAKE("whole-weight", NEAR(got, mass * (turning + vec2_length(pull))),
            "you used the whole of gravity. Only its component along the rope counts.");
}
