// Plays bounces in Chipmunk2D and under rule bounce, and compares the outgoing velocities.
//     chipmunk bounce | reflect      the rule to compare; reflect must disagree
//     chipmunk fast | extremes       print what each library makes of hard input
#include "ground.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BOUNCES = 5000, FRAMES = 12 };
static const double tolerance = 1e-9;  // pixels a frame

static cpVect theirs(vec2 v) { return cpv(v.x, v.y); }
static double between(double low, double high) { return low + (high - low) * drand48(); }

// The ground is a long, frictionless, kinematic segment. Chipmunk2D multiplies the elasticities of
// the two shapes, so the segment's is 1. A frame is one unit of time.
static vec2 leaving_in_chipmunk(ground_world w) {
    cpSpace *space = cpSpaceNew();
    cpBody *ground = cpSpaceAddBody(space, cpBodyNewKinematic());
    cpBody *ball = cpSpaceAddBody(space, cpBodyNew(1.0, INFINITY));
    cpVect reach = cpvmult(cpvnormalize(theirs(vec2_sub(w.ground.to, w.ground.from))), 2000.0);
    cpBodySetPosition(ground, theirs(w.ground.from));
    cpBodySetVelocity(ground, theirs(w.ground.velocity));
    cpBodySetPosition(ball, theirs(w.ball.centre));
    cpBodySetVelocity(ball, theirs(w.ball.velocity));
    cpShape *line = cpSpaceAddShape(space, cpSegmentShapeNew(ground, cpvneg(reach), reach, 0.0));
    cpShape *circle = cpSpaceAddShape(space, cpCircleShapeNew(ball, w.ball.radius, cpvzero));
    cpShapeSetElasticity(line, 1.0);
    cpShapeSetElasticity(circle, w.ball.restitution);

    for (int i = 0; i < FRAMES; i++) cpSpaceStep(space, 1.0);
    cpVect velocity = cpBodyGetVelocity(ball);
    cpSpaceFree(space);
    cpShapeFree(line);
    cpShapeFree(circle);
    cpBodyFree(ground);
    cpBodyFree(ball);
    return vec2_of(velocity.x, velocity.y);
}

static vec2 leaving_by_rule(ground_world w, ground_rule rule) {
    for (int i = 0; i < FRAMES; i++)
        if (!ground_step(&w, rule)) return vec2_of(NAN, NAN);
    return w.ball.velocity;
}

// Any slope and either side, closing by less than a radius a frame, and meeting within ten frames.
static ground_world any_approach(int number) {
    ground_world w;
    vec2 out = vec2_from_angle(between(0.0, VEC2_TURN));
    vec2 along = vec2_scale(vec2_perp(out), number % 2 ? 1.0 : -1.0);
    double closing = between(0.05, 25.0);
    w.ground.from.x = between(0.0, 800.0);
    w.ground.from.y = between(0.0, 600.0);
    w.ground.to = vec2_add(w.ground.from, vec2_scale(along, between(10.0, 500.0)));
    w.ground.velocity.x = between(-20.0, 20.0);
    w.ground.velocity.y = between(-20.0, 20.0);
    w.ball.radius = between(30.0, 150.0);
    w.ball.restitution = (number % 11) / 10.0;
    double height = w.ball.radius + closing * between(0.1, 10.0);
    w.ball.centre = vec2_add(w.ground.from, vec2_scale(out, height));
    vec2 relative = vec2_sub(vec2_scale(along, between(-20.0, 20.0)), vec2_scale(out, closing));
    w.ball.velocity = vec2_add(w.ground.velocity, relative);
    return w;
}

static int compare(ground_rule rule) {
    int agreed = 0;
    double worst = 0.0;
    srand48(1);
    for (int number = 0; number < BOUNCES; number++) {
        ground_world w = any_approach(number);
        vec2 expected = leaving_in_chipmunk(w);
        double difference = vec2_distance(leaving_by_rule(w, rule), expected);
        bool bounced = vec2_distance(expected, w.ball.velocity) > 0.01;
        agreed += bounced && difference <= tolerance;
        worst = fmax(worst, difference);
    }
    printf("%d of %d bounces agree; the largest difference is %.2g\n", agreed, BOUNCES, worst);
    return agreed != BOUNCES;
}

static int show_fast_ball(void) {
    ground_world w = {{{800, 400}, {0, 400}, {0, 0}}, {{400, 300}, {0, 500}, 10, 0.5}};
    printf("Chipmunk2D leaves at %g\n", leaving_in_chipmunk(w).y);
    printf("rule bounce leaves at %g\n", leaving_by_rule(w, GROUND_BOUNCE).y);
    return 0;
}

static int show_extremes(void) {
    const double lengths[] = {0.0, 1e-200};
    vec2 v = {1.0, 2.0};
    for (int i = 0; i < 2; i++) {
        vec2 n = {lengths[i], 0.0};
        vec2 ours = {0.0, 0.0};
        // The sign of a NaN differs between processors.
        printf("onto %g: Chipmunk2D %g, ", n.x, fabs(cpvproject(theirs(v), theirs(n)).x));
        if (vec2_try_project(v, n, &ours)) printf("ours %g\n", ours.x);
        else puts("ours refused");
    }
    vec2 unit = {0.0, 0.0};
    vec2_try_normalize(vec2_of(1e-200, 0.0), &unit);
    printf("normalized: Chipmunk2D %.2g, ours %g\n", cpvnormalize(cpv(1e-200, 0.0)).x, unit.x);
    return 0;
}

int main(int argc, char **argv) {
    const char *task = argc == 2 ? argv[1] : "";
    if (strcmp(task, "bounce") == 0) return compare(GROUND_BOUNCE);
    if (strcmp(task, "reflect") == 0) return compare(GROUND_REFLECT);
    if (strcmp(task, "fast") == 0) return show_fast_ball();
    if (strcmp(task, "extremes") == 0) return show_extremes();
    fputs("usage: chipmunk bounce | reflect | fast | extremes\n", stderr);
    return 2;
}
