// Calls every function of the library, and prints each result to 12 digits.
#include <ground.h>
#include <pendulum_timed.h>
#include <stdio.h>
#include <vec2_batch.h>

static void number(const char *call, double x) { printf("%s = %.12g\n", call, x); }
static void vector(const char *call, vec2 v) { printf("%s = %.12g, %.12g\n", call, v.x, v.y); }
#define NUMBER(call) number(#call, (double)(call))
#define VECTOR(call) vector(#call, call)

// A name that the library might want one day, and a program may have taken.
static vec2 vec2_lerp(vec2 a, vec2 b, double t) {
    return vec2_add(a, vec2_scale(vec2_sub(b, a), t));
}

static void vectors(vec2 u, vec2 v) {
    VECTOR(vec2_lerp(u, v, 0.25));
    VECTOR(vec2_mul(u, v));
    NUMBER(vec2_dot(u, v));
    NUMBER(vec2_length_squared(u));
    NUMBER(vec2_length(u));
    NUMBER(vec2_distance(u, v));
    VECTOR(vec2_perp(u));
    NUMBER(vec2_cross(u, v));
    VECTOR(vec2_normalize(u));
    NUMBER(vec2_angle(u));
    NUMBER(vec2_angle_to_point(u, v));
    VECTOR(vec2_from_angle(VEC2_TURN / 3));
    NUMBER(vec2_radians(30));
    NUMBER(vec2_degrees(1));
    NUMBER(vec2_angle_between(u, v));
    VECTOR(vec2_rotate(u, 1));
    VECTOR(vec2_project_unit(v, vec2_of(0.6, 0.8)));
    VECTOR(vec2_project(v, u));
    NUMBER(vec2_is_finite(u));
    NUMBER(vec2_is_zero(u));
    NUMBER(vec2_is_ordinary(1e-200));
    VECTOR(vec2_rescale(u));
    NUMBER(vec2_wide_times(vec2_widen(1e300), 1e300).exponent);
    NUMBER(vec2_wide_dot(u, v).mantissa);
    VECTOR(vec2_project_wide(v, u));
    NUMBER(vec2_try_normalize(vec2_of(0, 0), &u));
    NUMBER(vec2_try_project(v, vec2_of(1e-200, 0), &u));
    VECTOR(u);
}

static void batches(void) {
    const double vx[] = {1, 2}, vy[] = {3, 4}, nx[] = {5, 0}, ny[] = {6, 0};
    double x[2], y[2];
    bool found[2];
    vec2_batch batch = {vx, vy, nx, ny, x, y, found};
    NUMBER(vec2_project_batch(batch, 2));
    NUMBER(found[1]);
    NUMBER(vec2_project_batch_portable(batch, 1));
    VECTOR(vec2_of(x[0], y[0]));
}

static void pendulums(vec2 u, vec2 v) {
    pendulum p = pendulum_make(u, v, vec2_of(0, 0.5));
    pendulum_clock clock = {0.25, 0};
    double x = 0;
    NUMBER(pendulum_turn(u, v));
    pendulum_place(&p, v, u);
    NUMBER(pendulum_advance(&p, 0.5));
    NUMBER(pendulum_run(&p, &clock, 1.1));
    NUMBER(pendulum_run(&p, &clock, PENDULUM_MOST_STEPS));
    VECTOR(p.bob);
    NUMBER(clock.owed);
    NUMBER(pendulum_agm(1, 0.5));
    NUMBER(pendulum_period(1, 9.81, 1, &x));
    NUMBER(x);
    pendulum_rule rules[] = {PENDULUM_ARTICLE, PENDULUM_AD, PENDULUM_SINE, PENDULUM_AC};
    for (int i = 0; i < 4; i++) {
        NUMBER(rules[i]);
        NUMBER(pendulum_preset(i + 1, &p) && pendulum_step(&p, rules[i]));
        NUMBER(pendulum_acceleration(&p, rules[i], &x));
        VECTOR(vec2_of(x, p.angle));
    }
}

static void grounds(void) {
    ground_world world = {{{760, 432}, {320, 468}, {-2, -1}}, {{400, 315}, {1, 2}, 150, 0.5}};
    vec2 n = {0, 0};
    NUMBER(ground_normal(world.ground, &n));
    NUMBER(ground_height(world.ground, n, world.ball.centre));
    VECTOR(ground_lift(world.ground, n, world.ball));
    VECTOR(ground_stand(world.ground, n, world.ball));
    VECTOR(ground_side(world.ground, n, world.ball));
    VECTOR(ground_bounce(world.ground, n, world.ball).velocity);
    VECTOR(ground_preset().ball.centre);
    ground_rule rules[] = {GROUND_ARTICLE, GROUND_REFLECT, GROUND_BOUNCE};
    for (int i = 0; i < 3; i++) {
        ground_world next = world;
        NUMBER(rules[i]);
        NUMBER(ground_step(&next, rules[i]));
        VECTOR(next.ball.velocity);
    }
}

int main(void) {
    vectors(vec2_of(3, 4), vec2_of(-12, 5));
    batches();
    pendulums(vec2_of(3, 4), vec2_of(-12, 5));
    grounds();
    return 0;
}
