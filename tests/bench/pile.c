// Times the pile beside the same pile in Chipmunk2D, and beside one ten times as wide.
#define WORLD_MOST_BALLS 10240
#include "../properties/pile.h"
#include "../../tangled/tests/stopwatch.h"
#include "../peers/chipmunk_world.h"

#include <stdio.h>
#include <stdlib.h>

// The piles take turns of many frames, because each turn empties the others' caches.
enum { TURN_FRAMES = 30 };

static world ours, wide, theirs;
static cpBody *bodies[1000];

// Neither side lets a ball spin or sleep. Chipmunk2D multiplies the frictions of two shapes. Its
// allowed overlap is a length, so that is set to suit the radius; all else is its default.
static cpSpace *copy_to_chipmunk(const world *w) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, to_chipmunk(w->gravity));
    cpSpaceSetCollisionSlop(space, 0.02 * pile_radius);
    for (const world_wall *wall = w->walls; wall < w->walls + w->wall_count; wall++) {
        cpShape *shape = cpSegmentShapeNew(cpSpaceGetStaticBody(space), to_chipmunk(wall->from),
                                           to_chipmunk(wall->to), 0);
        cpShapeSetFriction(cpSpaceAddShape(space, shape), sqrt(pile_friction));
    }
    for (int i = 0; i < w->ball_count; i++) {
        bodies[i] = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(bodies[i], to_chipmunk(w->balls[i].centre));
        cpShape *shape = cpCircleShapeNew(bodies[i], pile_radius, cpvzero);
        cpShapeSetFriction(cpSpaceAddShape(space, shape), sqrt(pile_friction));
    }
    return space;
}

static double time_our_turn(world *w) {
    double start = stopwatch_now();
    for (int frame = 0; frame < TURN_FRAMES; frame++)
        if (world_step(w, pile_dt) != WORLD_STEPPED) abort();
    return stopwatch_now() - start;
}

static double time_their_turn(cpSpace *space) {
    double start = stopwatch_now();
    for (int frame = 0; frame < TURN_FRAMES; frame++) cpSpaceStep(space, pile_dt);
    return stopwatch_now() - start;
}

int main(void) {
    pile_start(&ours, 1, 1);
    pile_start(&theirs, 1, 1);
    pile_start(&wide, 10, 1);
    cpSpace *space = copy_to_chipmunk(&theirs);
    double our_time = 0, their_time = 0, wide_time = 0;
    for (int frame = 0; frame < PILE_FRAMES; frame += TURN_FRAMES) {
        our_time += time_our_turn(&ours);
        wide_time += time_our_turn(&wide);
        their_time += time_their_turn(space);
    }
    for (int i = 0; i < theirs.ball_count; i++)
        theirs.balls[i].centre = from_chipmunk(cpBodyGetPosition(bodies[i]));
    printf("A frame of the pile / Chipmunk2D's: %.2f (target 1, and toward 0.33), %.2f ms against "
           "%.2f ms\n",
           our_time / their_time, our_time / PILE_FRAMES / 1e6, their_time / PILE_FRAMES / 1e6);
    printf("The worst overlap at the end: ours %.1f%% of a radius, Chipmunk2D's %.1f%%\n",
           100 * pile_overlap(&ours), 100 * pile_overlap(&theirs));
    printf("Ten times the balls / the pile: %.1f (target 12)\n", wide_time / our_time);
    return 0;
}
