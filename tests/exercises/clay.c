#include "checker.h"

ANSWER(vec2, clay, (ground_line, ground), (vec2, velocity));
WITHOUT_TOOLBOX;

HINTS("Try level ground first. What happens to the x and y components of the clay's velocity?",
      "For sloping ground, read 'along' for x and 'across' for y.",
      "The result has one component from the clay's velocity and one from the ground's.");

static void draw(ground_line ground, vec2 velocity, vec2 got, vec2 expected) {
    vec2 span = vec2_sub(ground.to, ground.from), open_side = vec2_perp(span);
    vec2 clay = checker_along(checker_along(ground.from, span, 0.5), open_side, 0.04);
    double size = vec2_length(span);
    checker_own_picture(size);
    double fastest = fmax(vec2_length(velocity), vec2_length(ground.velocity));
    double factor = checker_magnify("arrows are drawn", fastest, 0.6 * size);
    checker_draw_ground(ground.from, open_side, "ground");
    checker_draw_ball(clay, 0.04 * size, "clay");
    checker_draw_arrow(INK_CAUSE,
                       checker_along(checker_along(ground.from, span, 0.5), open_side, -0.18),
                       vec2_scale(ground.velocity, factor), "ground's velocity");
    checker_draw_arrival(clay, vec2_scale(velocity, factor), "velocity");
    checker_draw_arrows(clay, got, expected, factor);
}

TRIALS(200) {
    // Work on level ground, where the components are x and y, and tilt the whole picture.
    vec2 tilt = trial == 0 ? vec2_of(1, 0) : vec2_normalize(any_vector());
    vec2 lump = trial == 0 ? vec2_of(3, 4) : vec2_scale(any_vector(), 0.05);
    vec2 belt = trial == 0 ? vec2_of(-10, -1) : vec2_scale(any_vector(), 0.05);
    if (checker_special_case()) lump = vec2_of(0, 0);
    if (checker_special_case()) belt = vec2_of(0, 0);
    if (checker_special_case()) lump = belt;
    if (lump.y < belt.y) {  // they must meet
        lump.y = -lump.y;
        belt.y = -belt.y;
    }
    vec2 from = trial == 0 ? vec2_of(700, 500) : any_point();
    vec2 span = checker_turned(vec2_of(trial == 0 ? -600 : -any_number(1, 600), 0), tilt);
    ground_line ground = {from, vec2_add(from, span), checker_turned(belt, tilt)};
    vec2 velocity = checker_turned(lump, tilt);

    vec2 got = clay(ground, velocity);
    vec2 expected = checker_turned(vec2_of(lump.x, belt.y), tilt);
    REQUIRE("the clay's new velocity", got, expected);
    draw(ground, velocity, got, expected);

    vec2 level = vec2_of(vec2_dot(got, tilt), vec2_cross(tilt, got));
    MISTAKE("slope", checker_failed_on_axis(span), CHECKER_SLOPE_ADVICE);
    MISTAKE("drags", NEAR(level.x, belt.x) || NEAR(level.x, lump.x + belt.x),
            "the ground drags the clay along. Smooth ground gives nothing by sliding.");
    MISTAKE("keeps-sinking", NEAR(level, vec2_of(lump.x, lump.y + belt.y)),
            "that is rule push: the clay gets a push, but keeps its own speed into the ground.");
    MISTAKE("stops-sliding", NEAR(level, vec2_of(0, belt.y)),
            "the clay has lost its own speed along the ground. Nothing brakes it.");
    MISTAKE("still-ground", NEAR(level, vec2_of(lump.x, 0)),
            "that is right for ground at rest. This ground moves.");
    MISTAKE("reversed", NEAR(level, vec2_of(lump.x, 2 * lump.y - belt.y)),
            "the change points the wrong way. It is the velocity wanted minus the one there is.");
    MISTAKE("level-ground", NEAR(got, vec2_of(velocity.x, ground.velocity.y)),
            "the ground need not be level.");
}
