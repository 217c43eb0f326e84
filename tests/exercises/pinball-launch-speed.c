#include "checker.h"

ANSWER(double, launch_speed, (double, height), (double, g), (double, at_top));

HINTS("Which quantity is the same at the bottom and at the top?",
      "For a mass of 1, the kinetic energy is half the square of the speed.",
      "The potential energy gained is g times the height.");

// The lane is always drawn alike. The three speeds are to one scale.
static void draw(double at_top, double got, double expected) {
    vec2 start = {0, 0}, arch = {-100, -200}, top = {-100, -300};
    double radius = 14, unit = 140 / expected;
    checker_own_picture(300);
    checker_draw_ground(vec2_of(0, radius), vec2_of(0, -1), "");
    draw_segment(INK_PLAIN, vec2_of(radius, radius), vec2_of(radius, arch.y), "");
    draw_arc(INK_PLAIN, arch, 100 + radius, 0, -0.35 * VEC2_TURN, "arch");
    draw_segment(INK_GUIDE | DASHED, start, vec2_of(0, arch.y), "");
    draw_arc(INK_GUIDE | DASHED, arch, 100, 0, -VEC2_TURN / 4, "");
    checker_draw_ball(start, radius, "");
    checker_draw_ball(top, radius, "");
    draw_arrow(INK_GUIDE | THIN, vec2_of(top.x, 0), top, "height");
    checker_draw_arrow(INK_CAUSE, top, vec2_of(-at_top * unit, 0), "at_top");
    draw_arrow(INK_CAUSE, vec2_of(-240, -180), vec2_of(-240, -120), "g");
    checker_draw_arrow(INK_MOTION, start, vec2_of(0, -expected * unit), "expected");
    checker_draw_arrow(INK_FAULT | DASHED, vec2_of(2.5 * radius, 0), vec2_of(0, -got * unit),
                       "yours");
}

TRIALS(200) {
    // Choose the launch, and let the ball rise straight up for a while.
    double speed = trial == 0 ? 20 : any_number(5, 30), g = trial == 0 ? 0.2 : any_number(0.1, 1);
    double at_top = trial == 0 ? 12 : speed * any_number(0.1, 0.9);
    if (checker_special_case()) at_top = 0;
    if (checker_special_case()) at_top = speed;  // no height
    double height = (speed + at_top) / 2 * (speed - at_top) / g;

    double got = launch_speed(height, g, at_top);
    REQUIRE("the speed at the start", got, speed);
    draw(at_top, got, speed);

    double climb = sqrt(speed * speed - at_top * at_top);
    MISTAKE("speeds-add", NEAR(got, climb + at_top), "energies add, and speeds do not.");
    MISTAKE("no-half", NEAR(got, hypot(at_top, climb / sqrt(2))),
            "the kinetic energy is half the square of the speed.");
    MISTAKE("only-the-climb", NEAR(got, climb), "that just reaches the top, with no speed left.");
    MISTAKE("swapped", CHECKER_GIVES(launch_speed(at_top, g, height), speed),
            "height and at_top have changed places.");
    MISTAKE("fixed-gravity",
            got != at_top && CHECKER_GIVES(launch_speed(height, 2 * g, at_top), got),
            CHECKER_UNUSED_ADVICE("g"));
}
