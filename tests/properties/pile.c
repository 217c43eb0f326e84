// Drops the pile, and says whether it is at rest after ten seconds. Usage: pile SEED RESTITUTION
#include "pile.h"

#include <stdio.h>
#include <stdlib.h>

static world w;
static vec2 before[WORLD_MOST_BALLS];

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    pile_start(&w, 1, strtoull(argv[1], NULL, 10));
    for (int i = 0; i < w.ball_count; i++) w.balls[i].restitution = strtod(argv[2], NULL);
    double moved = 0;
    for (int frame = 0; frame < PILE_FRAMES; frame++) {
        for (int i = 0; i < w.ball_count; i++) before[i] = w.balls[i].centre;
        if (world_step(&w, pile_dt) != WORLD_STEPPED) return 2;
    }
    for (int i = 0; i < w.ball_count; i++)
        moved = fmax(moved, vec2_distance(before[i], w.balls[i].centre) / pile_radius);
    double overlap = pile_overlap(&w);
    bool rests = moved < 0.001 && overlap <= 0.05;
    printf("%s: the last frame moved %.2g of a radius, and the worst overlap is %.2g\n",
           rests ? "at rest" : "restless", moved, overlap);
    return !rests;
}
