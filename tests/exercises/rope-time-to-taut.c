#include "checker.h"

ANSWER(double, time_to_taut, (vec2, anchor), (double, length), (vec2, centre), (vec2, velocity));

HINTS("Draw the rope's circle and the ball's straight path. Where is the path nearest the anchor?",
      "A projection on the velocity gives the distance to that point. It may be negative.",
      "That point, the anchor and the place of the snap make a right-angled triangle.");

static void draw(vec2 anchor, double length, vec2 centre, vec2 velocity, double got, vec2 snap) {
    checker_own_picture(2 * length);
    draw_circle(INK_GUIDE | DASHED, anchor, length);
    draw_segment(INK_PLAIN | THIN, anchor, snap, "length");
    draw_arrow(INK_CAUSE, centre, snap, "path");
    SCENE_POINT(INK_PLAIN, anchor);
    SCENE_POINT(INK_PLAIN, centre);
    checker_draw_points(checker_along(centre, velocity, got), snap);
}

TRIALS(200) {
    // Choose the place of the snap, and wind time back along a chord of the circle.
    vec2 anchor = trial == 0 ? vec2_of(400, 300) : any_point();
    vec2 n = trial == 0 ? vec2_of(0.8, 0.6) : vec2_normalize(any_vector());
    double length = trial == 0 ? 200 : any_number(50, 300);
    vec2 way = trial == 0 ? vec2_of(1, 0) : vec2_rotate(n, any_number(-1.3, 1.3));
    if (checker_special_case()) way = n;
    double speed = trial == 0 ? 5 : any_number(2, 20), chord = 2 * length * vec2_dot(n, way);
    double flown = chord * (trial == 0 ? 0.75 : any_number(0.05, 0.95));
    vec2 snap = checker_along(anchor, n, length), centre = checker_along(snap, way, -flown);
    vec2 velocity = vec2_scale(way, speed);

    double got = time_to_taut(anchor, length, centre, velocity);
    REQUIRE("the time until the rope is taut", got, flown / speed);
    draw(anchor, length, centre, velocity, got, snap);

    MISTAKE("distance", NEAR(got, flown), "that is the distance. Divide it by the speed.");
    MISTAKE("past", NEAR(got, (flown - chord) / speed),
            "the path crosses the circle twice, and that crossing is in the past.");
    MISTAKE("backwards", NEAR(got, (chord - flown) / speed),
            "that is the time for a ball that flies the opposite way. Check a sign.");
    MISTAKE("straight-out", NEAR(got, (length - vec2_distance(anchor, centre)) / speed),
            "that holds only for a ball that flies straight away from the anchor.");
}
