#include "checker.h"

ANSWER(double, launch_speed, (double, height), (double, g), (double, at_top));

HINTS("Which quantity is the same at the bottom and at the top?",
      "For a mass of 1, the kinetic energy is half the square of the speed.",
      "The climb costs g times the height.");

TRIALS(200) {
    // Choose the launch, and let the ball rise straight up for a while.
    double speed = trial == 0 ? 20 : any_number(5, 30), g = trial == 0 ? 0.2 : any_number(0.1, 1);
    double at_top = trial == 0 ? 12 : speed * any_number(0.1, 0.9);
    if (checker_special_case()) at_top = 0;
    if (checker_special_case()) at_top = speed;  // no height
    double height = (speed + at_top) / 2 * (speed - at_top) / g;

    double got = launch_speed(height, g, at_top);
    REQUIRE("the speed at the start", got, speed);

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
