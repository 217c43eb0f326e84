// Compares the pendulums with the GNU Scientific Library.
// Usage: gsl exact|simulated|advance|run|double
// Prints what it measured, and exits with 1 if that is out of bounds.
#include "pendulum_timed.h"
#include "world.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_odeiv2.h>
#include <gsl/gsl_sf_ellint.h>
#include <stdio.h>
#include <string.h>

// Unlike fmax, this keeps a NaN, so that one cannot pass for agreement.
static double worse(double a, double b) { return isnan(a) || a > b ? a : b; }

static bool within(const char *what, double got, double low, double high) {
    bool holds = got >= low && got <= high;
    printf("%s: %.4g is %s %g to %g\n", what, got, holds ? "within" : "outside", low, high);
    return holds;
}

static double elliptic_period(double length, double gravity, double amplitude) {
    return 4 * sqrt(length / gravity) * gsl_sf_ellint_Kcomp(sin(amplitude / 2), GSL_PREC_DOUBLE);
}

static pendulum released(double length, vec2 gravity, double theta) {
    vec2 bob = vec2_scale(vec2_rotate(vec2_normalize(gravity), theta), length);
    return pendulum_make(vec2_of(0, 0), bob, gravity);
}

static double theta_of(pendulum p) { return vec2_angle_between(p.gravity, p.bob); }

static bool exact_period_agrees(void) {
    double worst = 0;
    for (int degrees = 0; degrees <= 179; degrees++) {
        double length = 0.1 + degrees % 7, gravity = 0.5 + degrees % 11, period = NAN;
        pendulum_period(length, gravity, vec2_radians(degrees), &period);
        double expected = elliptic_period(length, gravity, vec2_radians(degrees));
        worst = worse(worst, fabs(period / expected - 1));
    }
    return within("relative error of pendulum_period", worst, 0, 1e-12);
}

// The frames between two passes of the bottom in the same direction.
static double simulated_period(pendulum p) {
    double first = NAN;
    while (p.frame < 10000) {
        double before = theta_of(p);
        if (!pendulum_step(&p, PENDULUM_AD)) break;
        if (before <= 0 || theta_of(p) > 0) continue;
        double now = (double)p.frame - theta_of(p) / p.velocity;
        if (!isnan(first)) return now - first;
        first = now;
    }
    return NAN;
}

static bool simulated_period_agrees(void) {
    double worst = 0;
    for (int degrees = 10; degrees <= 170; degrees++) {
        double period = simulated_period(released(200, vec2_of(0, 0.6), vec2_radians(degrees)));
        worst = worse(worst, fabs(period / elliptic_period(200, 0.6, vec2_radians(degrees)) - 1));
    }
    return within("percentage error of rule ad's period", 100 * worst, 0, 0.02);
}

// The state is theta and its velocity.
static int slopes(double time, const double state[], double slope[], void *parameters) {
    const pendulum *p = parameters;
    (void)time;
    slope[0] = state[1];
    slope[1] = -hypot(p->gravity.x, p->gravity.y) / p->length * sin(state[0]);
    slope[1] += log(p->damping) * state[1];
    return GSL_SUCCESS;
}

// The widest gap from GSL's solution in two seconds. With no inner step, a frame is one step.
static double error_at(pendulum p, int rate, double inner_step) {
    gsl_odeiv2_system system = {slopes, NULL, 2, &p};
    gsl_odeiv2_driver *driver =
        gsl_odeiv2_driver_alloc_y_new(&system, gsl_odeiv2_step_rk8pd, 1e-3, 1e-12, 0);
    pendulum_clock clock = {inner_step, 0};
    double state[] = {theta_of(p), p.velocity}, time = 0, worst = 0;
    for (int frame = 1; frame <= 2 * rate; frame++) {
        bool moved = inner_step > 0 ? pendulum_run(&p, &clock, 1.0 / rate)
                                    : pendulum_advance(&p, 1.0 / rate);
        double until = (double)frame / rate - clock.owed;
        bool solved = gsl_odeiv2_driver_apply(driver, &time, until, state) == GSL_SUCCESS;
        worst = worse(worst, moved && solved ? fabs(theta_of(p) - state[0]) : NAN);
    }
    gsl_odeiv2_driver_free(driver);
    return worst;
}

static bool advance_is_first_order(void) {
    pendulum swings[] = {released(1, vec2_of(0, 9.81), 1.5), released(2.5, vec2_of(-3, 4), -2.5),
                         released(0.7, vec2_of(1, -6), 0.4)};
    swings[2].damping = 0.6;
    swings[2].velocity = 2;
    bool holds = true;
    for (int i = 0; i < 3; i++)
        for (int rate = 30; rate <= 1920; rate *= 2) {
            double order = log2(error_at(swings[i], rate, 0) / error_at(swings[i], 2 * rate, 0));
            holds &= within("order of convergence", order, 0.9, 1.1);
        }
    return holds;
}

static bool run_has_the_inner_steps_error(void) {
    pendulum p = released(1, vec2_of(0, 9.81), 1.5);
    const int rates[] = {30, 60, 144};
    bool holds = true;
    for (int i = 0; i < 3; i++)
        holds &= within("error as a share of the inner step's",
                        error_at(p, rates[i], 1.0 / 480) / error_at(p, 480, 0), 0.99, 1.000001);
    return holds;
}

static const double rope = 200, downwards = 0.5;

// Two equal masses on equal rods. The state is both angles from straight down, then their rates.
static int double_slopes(double time, const double state[], double slope[], void *unused) {
    (void)time, (void)unused;
    double apart = state[0] - state[1], c = cos(apart), s = sin(apart), g = downwards / rope;
    double upper = -s * state[3] * state[3] - 2 * g * sin(state[0]);
    double lower = s * state[2] * state[2] - g * sin(state[1]);
    slope[0] = state[2];
    slope[1] = state[3];
    slope[2] = (upper - c * lower) / (2 - c * c);
    slope[3] = (2 * lower - c * upper) / (2 - c * c);
    return GSL_SUCCESS;
}

static vec2 hanging_at(double theta) { return vec2_of(rope * sin(theta), rope * cos(theta)); }

// Three whole periods of the slower mode, from 30 degrees.
static bool double_pendulum_agrees(void) {
    static world w;
    double state[] = {vec2_radians(30), vec2_radians(30), 0, 0}, time = 0, worst = 0;
    w.gravity = vec2_of(0, downwards);
    for (int i = 1; i <= 2; i++)
        world_add_ball(&w,
                       (world_ball){.centre = vec2_scale(hanging_at(state[0]), i), .radius = 10});
    world_tie(&w, 0, vec2_of(0, 0), rope);
    world_join(&w, 0, 1, rope);
    gsl_odeiv2_system system = {double_slopes, NULL, 4, NULL};
    gsl_odeiv2_driver *driver =
        gsl_odeiv2_driver_alloc_y_new(&system, gsl_odeiv2_step_rk8pd, 1e-3, 1e-12, 0);
    double period = elliptic_period(rope / (2 - sqrt(2)), downwards, state[0]);
    for (int frame = 1; frame <= 3 * period; frame++) {
        bool ran = world_step(&w, 1) == WORLD_STEPPED &&
                   gsl_odeiv2_driver_apply(driver, &time, frame, state) == GSL_SUCCESS;
        vec2 upper = hanging_at(state[0]), lower = vec2_add(upper, hanging_at(state[1]));
        worst = worse(worst, ran ? vec2_distance(w.balls[0].centre, upper) : NAN);
        worst = worse(worst, vec2_distance(w.balls[1].centre, lower));
    }
    gsl_odeiv2_driver_free(driver);
    return within("widest gap, as a percentage of a rope", 100 * worst / rope, 0, 2);
}

int main(int argc, char **argv) {
    const char *check = argc == 2 ? argv[1] : "";
    if (strcmp(check, "exact") == 0) return !exact_period_agrees();
    if (strcmp(check, "simulated") == 0) return !simulated_period_agrees();
    if (strcmp(check, "advance") == 0) return !advance_is_first_order();
    if (strcmp(check, "run") == 0) return !run_has_the_inner_steps_error();
    if (strcmp(check, "double") == 0) return !double_pendulum_agrees();
    (void)fputs("usage: gsl exact|simulated|advance|run|double\n", stderr);
    return 2;
}
