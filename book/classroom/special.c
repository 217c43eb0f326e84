// Special inputs: the edge cases that random numbers never hit.
//
// Only one input of a trial is special, since two could be parallel or equal, which a task may rule
// out. The special input is derived from the random value that it replaces, so the other inputs are
// unchanged.
#include "judge.h"

enum { COMPASS_POINTS = 8 };
static const vec2 compass[COMPASS_POINTS] = {{0, 1}, {0, -1},  {1, 0},  {-1, 0},
                                             {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

static int most_places;  // the most candidate inputs in any trial so far

static struct this_trial {
    int places, chosen_place;
    vec2 direction;
    special_input special;
    bool has_point;
    vec2 last_point;
} now;

void judge_choose_special(int trial) {
    if (now.places > most_places) most_places = now.places;
    now = (struct this_trial){.chosen_place = NOTHING_SPECIAL, .special.place = NOTHING_SPECIAL};
    int turn = trial - trial_count / 2;
    if (turn < 0 || !most_places) return;
    int lap = turn / most_places;
    // Each lap through the inputs starts one input later, so that the choice does not stay in step
    // with a checker's own `trial % 2`.
    now.chosen_place = (turn + lap) % most_places;
    now.direction = compass[lap % COMPASS_POINTS];
}

special_input judge_special_input(void) { return now.special; }

static bool takes_turn(bool is_direction) {
    if (now.places++ != now.chosen_place) return false;
    now.special = (special_input){now.chosen_place, is_direction};
    return true;
}

bool checker_special_case(void) { return takes_turn(false); }

// Rounding down keeps the magnitude within any_vector's range.
vec2 judge_special_vector(vec2 drawn) {
    if (!takes_turn(true)) return drawn;
    double stretch = hypot(drawn.x, drawn.y) / hypot(now.direction.x, now.direction.y);
    double steps = fmax(1, floor(stretch));
    return (vec2){steps * now.direction.x, steps * now.direction.y};
}

vec2 judge_special_point(vec2 drawn) {
    if (now.has_point && takes_turn(true)) {
        if (now.direction.x == 0) drawn.x = now.last_point.x;
        else drawn.y = now.last_point.y;
    }
    now.has_point = true;
    now.last_point = drawn;
    return drawn;
}
