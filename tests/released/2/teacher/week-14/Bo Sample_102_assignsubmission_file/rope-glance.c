#include "ground.h"
#include "pendulum.h"

vec2 rope_glance(pendulum p, ground_world world) {
    vec2 seen = vec2_sub(world.ball.velocity, world.ground.velocity);
    vec2 along = vec2_project(seen, vec2_sub(p.bob, p.pivot));
    vec2 image = along;
    return vec2_add(image, world.ground.velocity);
}
