#include "checker.h"
#include "ground.h"

ANSWER(vec2, billiards, (ground_ball, a), (ground_ball, b));

HINTS("Smooth balls can push each other only along the line through their centres.",
      "An observer who moves at the average of the two velocities sees mirror images collide.",
      "So a bounces off a wall that moves at that average. Use the formula of rule bounce.");

static void draw(ground_ball a, ground_ball b, vec2 got, vec2 expected) {
    double size = 2 * (a.radius + b.radius);
    checker_own_picture(size);
    checker_remark(
        format("a.restitution = %.4g, b.restitution = %.4g", a.restitution, b.restitution));
    double fastest =
        fmax(fmax(vec2_length(a.velocity), vec2_length(b.velocity)), vec2_length(expected));
    double factor = checker_magnify("arrows are drawn", fastest, 0.8 * size);
    checker_draw_ball(a.centre, a.radius, "a");
    checker_draw_ball(b.centre, b.radius, "b");
    checker_draw_arrival(a.centre, vec2_scale(a.velocity, factor), "a before");
    checker_draw_arrival(b.centre, vec2_scale(b.velocity, factor), "b before");
    checker_draw_arrows(a.centre, got, expected, factor);
}

TRIALS(200) {
    // Build both velocities from a shared drift and two opposite velocities. The first is easy.
    bool pencil = trial == 0;
    vec2 out = pencil ? vec2_of(-1, 0) : vec2_normalize(any_vector());
    vec2 drift = pencil ? vec2_of(2, 0) : vec2_scale(any_vector(), 0.02);
    vec2 slide = vec2_scale(vec2_perp(out), pencil ? 0 : any_number(-5, 5));
    vec2 inward = vec2_scale(out, pencil ? -2 : any_number(-9, 3));
    if (checker_special_case()) slide = inward = vec2_of(0, 0);
    vec2 own = vec2_add(slide, inward);
    if (checker_special_case()) drift = vec2_scale(own, trial % 2 ? 1 : -1);  // one ball is at rest
    double e = pencil ? 0.5 : any_number(0.1, 0.9);
    double other_e = pencil ? e : any_number(0.1, 0.9);
    if (checker_special_case()) e = any_whole(0, 1);
    double radius = pencil ? 20 : any_number(5, 80);
    double other_radius = pencil ? radius : any_number(5, 80);
    vec2 centre = pencil ? vec2_of(100, 100) : any_point();
    ground_ball a = {centre, vec2_add(drift, own), radius, e};
    ground_ball b = {vec2_sub(centre, vec2_scale(out, radius + other_radius)), vec2_sub(drift, own),
                     other_radius, other_e};
    bool parting = vec2_dot(inward, out) > 0;

    vec2 got = billiards(a, b);
    vec2 kept = vec2_add(drift, slide);
    vec2 bounced = vec2_sub(kept, vec2_scale(inward, e));
    REQUIRE("the velocity of a", got, parting ? a.velocity : bounced);
    draw(a, b, got, parting ? a.velocity : bounced);

    MISTAKE("slope", checker_failed_on_axis(out), CHECKER_SLOPE_ADVICE);
    MISTAKE("while-parting", parting && NEAR(got, bounced),
            "these balls are already parting, and your impulse pulls them back together.");
    MISTAKE("immovable", NEAR(vec2_scale(vec2_add(got, a.velocity), 0.5), bounced),
            "the impulse is twice too big. Unlike the ground, b is free to move.");
    MISTAKE("sticks", NEAR(got, kept), "that only stops the approach. The rebound is missing.");
    MISTAKE("perfect-rubber", NEAR(got, vec2_sub(kept, inward)), "the restitution is never read.");
    MISTAKE("other-restitution", NEAR(got, vec2_sub(kept, vec2_scale(inward, other_e))),
            "that uses the restitution of b. The task asks for that of a.");
    ground_ball twin = {vec2_sub(centre, vec2_scale(out, 2 * radius)), b.velocity, radius, other_e};
    MISTAKE("equal-sizes", CHECKER_GIVES(billiards(a, twin), bounced),
            "that is right only for two balls of one size.");
}
