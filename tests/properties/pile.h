// A pile: balls of radius 0.25 fall into a box 25 wide for each thousand, under a gravity of 10,
// with friction 0.3, for ten seconds at 60 frames a second. The test and the bench share it.
#ifndef PILE_H
#define PILE_H

#include "world.h"

#include <stdint.h>

enum { PILE_FRAMES = 600 };
static const double pile_radius = 0.25, pile_friction = 0.3, pile_dt = 1.0 / 60.0;

static inline double pile_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (double)(*seed >> 11) * 0x1p-53;
}

// Every other row is shifted and each ball is jogged, so that no column stands by itself.
static inline void pile_start(world *w, int thousands, uint64_t seed) {
    double width = 25.0 * thousands;
    int columns = 40 * thousands;
    vec2 corners[] = {{0, -50}, {0, 0}, {width, 0}, {width, -50}};
    world_clear(w);
    w->gravity = vec2_of(0, 10);
    for (int i = 0; i < 3; i++)
        world_add_wall(w, (world_wall){.from = corners[i], .to = corners[i + 1]});
    for (int i = 0; i < 1000 * thousands; i++) {
        int row = i / columns, column = i % columns;
        vec2 centre = {0.3 + 0.61 * column + 0.3 * (row % 2), -1.0 - 0.61 * row};
        centre.x += 0.1 * pile_random(&seed);
        centre.y += 0.1 * pile_random(&seed);
        world_add_ball(
            w, (world_ball){.centre = centre, .radius = pile_radius, .friction = pile_friction});
    }
}

// The deepest overlap with a ball or a wall, as a fraction of a radius.
static inline double pile_overlap(const world *w) {
    double worst = 0;
    for (int i = 0; i < w->ball_count; i++) {
        vec2 p = w->balls[i].centre;
        for (int j = 0; j < i; j++)
            worst = fmax(worst, 2 * pile_radius - vec2_distance(p, w->balls[j].centre));
        worst = fmax(worst, pile_radius - fmin(-p.y, fmin(p.x, w->walls[1].to.x - p.x)));
    }
    return worst / pile_radius;
}

#endif
