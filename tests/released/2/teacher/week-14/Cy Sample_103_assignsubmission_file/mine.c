#include "vec2.h"

vec2 slide(vec2 bead, vec2 post, vec2 gravity) {
    vec2 n = vec2_normalize(vec2_sub(post, bead));
    return vec2_add(bead, vec2_scale(n, vec2_dot(gravity, n)));
}
