#include "checker.h"

ANSWER(vec2, rope_glance, (pendulum, p), (ground_world, world));

WITHOUT_TOOLBOX;

HINTS("What does someone on the ground see?", "Split that along the rope and across it.",
      "Give the ground's velocity back at the end.");

TRIALS(100) {
    vec2 pivot = trial == 0 ? vec2_of(400, 100) : any_point();
    vec2 rope = trial == 0 ? vec2_of(0, 200) : any_vector();
    vec2 belt = trial == 0 ? vec2_of(20, 0) : any_vector();
    vec2 along = vec2_scale(rope, trial == 0 ? 0.25 : any_number(-1, 1));
    vec2 across = vec2_scale(vec2_perp(rope), trial == 0 ? -0.5 : any_number(0.1, 1));
    pendulum p = pendulum_make(pivot, vec2_add(pivot, rope), vec2_of(0, 1));
    ground_line ground = {{700, 500}, {100, 500}, belt};
    ground_ball ball = {vec2_add(pivot, vec2_scale(rope, 0.5)),
                        vec2_add(belt, vec2_add(along, across)), 10, 1};

    ARROW_FROM(ball.centre, "result");
    vec2 got = rope_glance(p, (ground_world){ground, ball});
    REQUIRE("the ball's velocity", got, vec2_add(belt, vec2_sub(along, across)));

    MISTAKE("seen-from-ground", NEAR(got, vec2_sub(along, across)),
            "that is what someone on the ground sees.");
    MISTAKE("sticks", NEAR(got, vec2_add(belt, along)), "the ball should leave the rope.");
}
