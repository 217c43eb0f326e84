#include "checker.h"

ANSWER(vec2, perfect_putt, (vec2, ball), (vec2, hole), (double, mass), (double, f));

HINTS("Find the direction and the speed separately.",
      "The chapter gives the stopping distance for a speed. Here you know the distance.",
      "Solve d = m v^2 / (2 f) for v, and scale a unit vector by it.");

static void draw(vec2 ball, vec2 hole, vec2 got, double slowing) {
    double size = fmax(vec2_distance(ball, hole), 50);
    vec2 stop = checker_along(ball, got, vec2_length(got) / (2 * slowing));
    checker_own_picture(size);
    checker_remark("Each dot is where the ball stops.");
    checker_draw_ball(ball, size / 30, "ball");
    draw_circle(INK_PLAIN, hole, size / 20);
    draw_segment(INK_GUIDE | DASHED, ball, hole, "");
    checker_draw_points(stop, hole);
}

TRIALS(200) {
    // Choose the putt, and dig the hole where it stops.
    vec2 ball = trial == 0 ? vec2_of(100, 300) : any_point();
    vec2 way = trial == 0 ? vec2_of(0.8, -0.6) : vec2_normalize(any_vector());
    double speed = trial == 0 ? 5 : any_number(2, 8);
    double mass = trial == 0 ? 3 : any_number(0.5, 4);
    double f = trial == 0 ? 0.15 : any_number(0.05, 0.5);
    if (checker_special_case()) speed = 0;
    double distance = speed / 2 * (mass * speed / f);
    vec2 hole = checker_along(ball, way, distance), putt = vec2_scale(way, speed);

    vec2 got = perfect_putt(ball, hole, mass, f);
    REQUIRE("the putt's velocity", got, putt);
    draw(ball, hole, got, f / mass);

    MISTAKE("at-the-hole", speed == 0 && checker_failed(),
            "here the ball is already at the hole, and a zero vector has no direction.");
    MISTAKE("no-two", NEAR(vec2_scale(got, sqrt(2)), putt),
            "the ball stops half-way. Its average speed is only half of its first speed.");
    MISTAKE("no-root", NEAR(got, vec2_scale(putt, speed)), "that is the square of the speed.");
    MISTAKE("no-mass", NEAR(got, vec2_scale(putt, sqrt(mass))),
            "f is a force. Divide it by the mass to get the acceleration.");
    MISTAKE("times-mass", NEAR(got, vec2_scale(putt, mass)),
            "you multiplied the force by the mass. The acceleration is the force divided by it.");
    MISTAKE("backwards", NEAR(got, vec2_scale(putt, -1)),
            "the ball goes away from the hole. Subtract the ball from the hole.");
    MISTAKE("not-unit", NEAR(got, vec2_scale(putt, distance)),
            "you scaled the whole vector to the hole by the speed. Normalize it first.");
}
