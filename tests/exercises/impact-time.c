#include "checker.h"
#include "ground.h"

ANSWER(double, impact_time, (ground_line, ground), (ground_ball, ball));

HINTS("Ride with the ground. How wide is the gap, and how much of it does one frame close?",
      "Both are measured along the normal on the ball's side, which ground_side() gives.",
      "The gap is the centre's height less the radius. Divide only if the gap is closing.");

TRIALS(200) {
    // Choose the moment of touching, and run the clock back. The first trial suits a pencil.
    bool pencil = trial == 0;
    bool behind = trial % 2;
    bool parting = trial % 5 == 4;
    vec2 out = pencil ? vec2_of(0, -1) : vec2_normalize(any_vector());
    vec2 along = vec2_scale(vec2_perp(out), behind ? 100 : -100);
    vec2 from = pencil ? vec2_of(400, 500) : any_point();
    vec2 velocity = pencil ? out : vec2_scale(any_vector(), 0.02);
    double frames = pencil ? 10 : any_number(2, 50);
    double speed = pencil ? 4 : any_number(0.5, 9);
    double radius = pencil ? 20 : any_number(5, 80);
    vec2 relative = vec2_add(vec2_scale(out, parting ? speed : -speed),
                             vec2_scale(along, pencil ? 0 : any_number(-0.1, 0.1)));
    vec2 centre = vec2_add(from, vec2_scale(out, radius + frames * speed));
    ground_line ground = {from, vec2_add(from, along), velocity};
    ground_ball ball = {centre, vec2_add(velocity, relative), radius, 1};

    double got = impact_time(ground, ball);
    REQUIRE("the frames until they touch", got, parting ? -1.0 : frames);

    double own_speed = -vec2_dot(ball.velocity, out);
    MISTAKE("in-the-past", NEAR(got, -frames), "a ball that is leaving never touches: return -1.");
    MISTAKE("no-radius", NEAR(got, frames + radius / speed),
            "that is when the centre reaches the line. The ball's edge gets there sooner.");
    MISTAKE("still-ground", NEAR(got, own_speed > 0 ? frames * speed / own_speed : -1.0),
            "the ground moves too. The gap closes at their relative velocity.");
    MISTAKE("one-sided", behind,
            "it fails only when the normal points away from the ball. Either side may be hit.");
}
