#include "checker.h"

ANSWER(double, swimmer, (double, speed), (double, degrees), (vec2, current));

HINTS("Sketch a swimmer heading straight upstream, then straight across. Can one sum of two "
      "speeds fit both?",
      "Velocities are vectors. Build the swimmer's own velocity from its magnitude and its angle.",
      "C's sine and cosine take radians. Take a magnitude only once, at the very end.");

static void draw(vec2 own, double degrees, vec2 current, double got, vec2 seen) {
    vec2 start = {0, 0}, flow = {1, 0}, way = {1, 0};
    double size = fmax(fmax(vec2_length(own), vec2_length(current)), vec2_length(seen));
    checker_own_picture(size);
    vec2_try_normalize(current, &flow);
    vec2_try_normalize(seen, &way);
    vec2 across = vec2_scale(vec2_perp(flow), vec2_cross(flow, own) < 0 ? -1 : 1);
    vec2 bank = vec2_scale(across, -size / 3);
    checker_draw_ground(bank, across, "");
    draw_point(INK_PLAIN, bank, "on the bank");
    draw_point(INK_PLAIN, start, "swimmer");
    draw_segment(INK_GUIDE | DASHED, start, vec2_of(size / 2, 0), "");
    checker_draw_turn(INK_AXIS | THIN, start, size / 5, 0, vec2_radians(degrees), "degrees");
    checker_draw_arrow(INK_CAUSE, start, own, "speed");
    checker_draw_arrow(INK_CAUSE, own, current, "current");
    checker_draw_lengths(start, way, got, vec2_length(seen));
}

TRIALS(200) {
    // Choose what the bank sees and what the swimmer does; the current is the difference.
    vec2 seen = trial == 0 ? vec2_of(3, 4) : any_vector();
    vec2 own = trial == 0 ? vec2_of(0, 2) : any_vector();
    if (checker_special_case()) seen = own;  // still water
    if (checker_special_case()) own = vec2_of(0, 0);
    if (checker_special_case()) {  // just holding still against the current
        own = vec2_scale(checker_any_axis(), 2);
        seen = vec2_of(0, 0);
    }
    vec2 current = vec2_sub(seen, own);
    double speed = vec2_length(own), degrees = vec2_degrees(vec2_angle(own));
    if (checker_special_case()) degrees = fmod(degrees + 360, 360);

    double got = swimmer(speed, degrees, current);
    REQUIRE("the speed seen from the bank", got, vec2_length(seen));
    draw(own, degrees, current, got, seen);

    vec2 misread = vec2_rotate(own, degrees - vec2_angle(own));
    MISTAKE("lengths-add", NEAR(got, speed + vec2_length(current)),
            "you added two speeds. Magnitudes add only if the vectors point the same way.");
    MISTAKE("right-angle", NEAR(got, hypot(speed, vec2_length(current))),
            "Pythagoras needs a right angle, and the swimmer may head in any direction.");
    MISTAKE("degrees", NEAR(got, vec2_distance(own, vec2_add(seen, misread))),
            "the heading is in degrees, and was used as radians.");
    MISTAKE("y-up", NEAR(got, hypot(seen.x, seen.y - 2 * own.y)),
            "y points down, so a heading of 90 degrees has a positive y.");
    MISTAKE("slope", current.x <= 0 && NEAR(got, vec2_distance(own, current)),
            "a current to the left comes out reversed. atan(y / x) forgets the signs; atan2 keeps "
            "them.");
    MISTAKE("swapped", NEAR(got, hypot(own.y + current.x, own.x + current.y)),
            "sine and cosine have changed places. From three o'clock, x takes the cosine.");
    MISTAKE("fixed-speed", got != 0 && CHECKER_GIVES(swimmer(speed + 100, degrees, current), got),
            CHECKER_UNUSED_ADVICE("the speed"));
}
