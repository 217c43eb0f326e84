#include "checker.h"

ANSWER(vec2, slide, (vec2, bead), (vec2, post), (vec2, gravity));
WITHOUT_TOOLBOX;

HINTS("Draw the wire, the bead and the point c. In which direction is the bead free to move?",
      "You need a unit vector in that direction. Does this one need a quarter turn?",
      "A dot product is only a scalar. Multiply the unit vector by it, and add that to the bead.");

static void draw(vec2 bead, vec2 post, vec2 gravity, vec2 got, vec2 expected) {
    double size = fmax(vec2_distance(bead, post), vec2_length(gravity));
    checker_own_picture(size);
    draw_line(INK_PLAIN | THIN, bead, vec2_sub(post, bead), "wire");
    checker_draw_ball(bead, size / 40, "bead");
    draw_point(INK_PLAIN, post, "post");
    checker_draw_arrow(INK_CAUSE, bead, gravity, "gravity");
    draw_segment(INK_GUIDE | DASHED, vec2_add(bead, gravity), expected, "");
    checker_draw_points(got, expected);
}

TRIALS(200) {
    // Make gravity out of a component along the wire and a component across it.
    vec2 bead = trial == 0 ? vec2_of(100, 100) : any_point();
    vec2 wire = trial == 0 ? vec2_of(400, 300) : any_vector();
    vec2 along = vec2_scale(wire, trial == 0 ? 0.12 : any_number(-1, 1));
    vec2 across = vec2_scale(vec2_perp(wire), trial == 0 ? 0.16 : any_number(-1, 1));
    if (checker_special_case()) along = vec2_of(0, 0);
    vec2 gravity = vec2_add(along, across), post = vec2_add(bead, wire);

    vec2 got = slide(bead, post, gravity);
    REQUIRE("the point d", got, vec2_add(bead, along));
    draw(bead, post, gravity, got, vec2_add(bead, along));

    vec2 moved = vec2_sub(got, bead);
    vec2 parts = vec2_scale(vec2_mul(gravity, wire), 1 / vec2_length(wire));
    double size = vec2_length(along);
    bool misused = false;
    for (int sign = -1; sign <= 1; sign += 2)
        misused |= NEAR(moved, vec2_scale(parts, sign)) ||
                   NEAR(moved, vec2_of(sign * size, sign * size)) ||
                   NEAR(moved, vec2_scale(gravity, sign * size));
    MISTAKE("slope", checker_failed_on_axis(wire), CHECKER_SLOPE_ADVICE);
    MISTAKE("dot-for-vector", misused,
            "the dot product is a scalar, not a vector. Multiply the wire's unit vector by it.");
    MISTAKE("across", NEAR(moved, across),
            "you kept the component across the wire, as for a rope. A bead moves along its wire.");
    MISTAKE("not-normalized", NEAR(moved, vec2_scale(along, vec2_length_squared(wire))),
            "the projection grows with the distance to the post. Project onto a unit vector.");
    MISTAKE("arrow-for-point", NEAR(got, along),
            "that is the vector bd. The task asks for the point d.");
    MISTAKE("from-post", NEAR(got, vec2_add(post, along)),
            "the projection starts at the post. It is the bead that moves.");
    bool ignores_gravity = CHECKER_GIVES(slide(bead, post, vec2_of(0, 0)), got);
    MISTAKE("gravity-x",
            !ignores_gravity && CHECKER_GIVES(slide(bead, post, vec2_of(0, gravity.y)), got),
            "gravity's x component is ignored. It need not point straight down.");
}
