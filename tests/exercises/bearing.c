#include "checker.h"

ANSWER(double, bearing, (vec2, ship), (vec2, lighthouse));

HINTS("Put the lighthouse north, east, south and west of the ship. What does vec2_angle give for "
      "each, and what do you want?",
      "North is towards the top of the screen. Is its y positive or negative?",
      "An angle from the library lies within half a turn of zero. Which bearings does that miss?");

static bool points_as(double got, double degrees) { return NEAR(remainder(got - degrees, 360), 0); }

static void draw(vec2 ship, vec2 lighthouse, double got, double expected) {
    double range = vec2_distance(ship, lighthouse);
    checker_own_picture(1.5 * range);
    draw_arrow(INK_AXIS, ship, vec2_of(ship.x, ship.y - range), "");
    draw_text(INK_AXIS, vec2_of(ship.x, ship.y - 1.09 * range), "north");
    draw_segment(INK_PLAIN | THIN, ship, lighthouse, "");
    draw_point(INK_PLAIN, ship, "ship");
    draw_point(INK_PLAIN, lighthouse, "lighthouse");
    checker_draw_turns(ship, 0.75 * range, -VEC2_TURN / 4, vec2_radians(got),
                       vec2_radians(expected));
}

TRIALS(200) {
    // Choose the bearing, and build a lighthouse on it.
    static const double by_hand[] = {45, 135, 225, 315};
    double degrees = trial < 4 ? by_hand[trial] : any_number(1, 359);
    double range = trial < 4 ? 100 * sqrt(2) : any_number(1, 500);
    vec2 ship = trial < 4 ? vec2_of(400, 300) : any_point();
    vec2 offset = vec2_rotate(vec2_of(0, -range), vec2_radians(degrees));
    if (checker_special_case()) {
        static const vec2 compass[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
        int quarters = any_whole(0, 3);
        degrees = 90 * quarters;
        offset = vec2_scale(compass[quarters], range);
    }
    vec2 lighthouse = vec2_add(ship, offset);

    double got = bearing(ship, lighthouse);
    if (degrees == 0 && got > 359 && got < 360)
        got -= 360;  // rounding may leave it just west of north
    REQUIRE("the bearing in degrees", got, degrees);
    draw(ship, lighthouse, got, degrees);

    bool opposite = points_as(got, degrees + 180);
    MISTAKE("north-is-360", degrees == 0 && NEAR(got, 360),
            "due north is 0. A bearing stops short of 360.");
    MISTAKE("slope", checker_failed_on_axis(offset), CHECKER_SLOPE_ADVICE);
    MISTAKE("negative", points_as(got, degrees),
            "the direction is right, but a bearing lies between 0 and 360.");
    MISTAKE(
        "atan", points_as(got, degrees) || (opposite && degrees > 90),
        "half of the compass comes out opposite. atan(y / x) forgets the signs; atan2 keeps them.");
    MISTAKE("reversed", opposite,
            "that is the ship as seen from the lighthouse. The vector from a to b is b - a.");
    MISTAKE("y-up", points_as(got, 180 - degrees),
            "north and south are swapped. On a screen, y grows downwards.");
    MISTAKE("anticlockwise", points_as(got, -degrees),
            "east and west are swapped. Measure from north to the lighthouse, not back.");
    MISTAKE("from-east", points_as(got, degrees - 90),
            "that is measured from three o'clock. A bearing starts at twelve.");
    MISTAKE("radians", points_as(vec2_degrees(remainder(got, 360)), degrees),
            "that is in radians, and a bearing is in degrees.");
    MISTAKE("fixed-ship",
            got != 0 && CHECKER_GIVES(bearing(vec2_add(ship, vec2_perp(offset)), lighthouse), got),
            CHECKER_UNUSED_ADVICE("the ship's position"));
}
