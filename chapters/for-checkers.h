// What every checker knows of this book: its types, and how a student is shown them.
// book/classroom/checker.h includes this file, and says what may be defined here.
#ifndef FOR_CHECKERS_H
#define FOR_CHECKERS_H

// An answer that includes nothing is given these headers too.
#include "ground.h"
#include "pendulum.h"

// For a task that vec2_toolbox.h would give away.
#define WITHOUT_TOOLBOX WITHHOLD("vec2_toolbox.h", VEC2_TOOLBOX_H)

// The ends of a rope or of a line.
#define JUDGE_JOINED "a-b pivot-bob from-to"

// clang-format off
#define JUDGE_BOOK_TYPES \
    JUDGE_TYPE(pendulum, judge_show_pendulum, judge_draw_pendulum) \
    JUDGE_TYPE(ground_line, judge_show_ground, judge_draw_ground) \
    JUDGE_TYPE(ground_ball, judge_show_ball, judge_draw_ball) \
    JUDGE_TYPE(ground_world, judge_show_world, judge_draw_world)
// clang-format on

// Right, down, left or up. Two vectors along one axis are exactly parallel, with no rounding.
static inline vec2 checker_any_axis(void) {
    static const vec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return axes[any_whole(0, 3)];
}

// v, rotated by the angle of the unit vector `way`. Unlike a rotation by sine and cosine, this is
// exact when `way` lies along an axis.
static inline vec2 checker_turned(vec2 v, vec2 way) {
    return vec2_add(vec2_scale(way, v.x), vec2_scale(vec2_perp(way), v.y));
}

// Shapes from which checkers build their own pictures.

static inline vec2 checker_along(vec2 start, vec2 way, double times) {
    return vec2_add(start, vec2_scale(way, times));
}

static inline void checker_draw_ball(vec2 centre, double radius, const char *name) {
    draw_ball(INK_PLAIN, centre, radius);
    draw_point(INK_PLAIN | THIN, centre, name);
}

static inline void checker_draw_rope(vec2 pivot, vec2 bob, const char *pivot_name,
                                     const char *bob_name) {
    draw_segment(INK_PLAIN, pivot, bob, "");
    draw_point(INK_PLAIN, pivot, pivot_name);
    draw_ball(INK_PLAIN, bob, vec2_distance(pivot, bob) / 16);
    draw_point(INK_PLAIN, bob, bob_name);
}

// The stretch of its circle that is within `spread` radians of the bob.
static inline void checker_draw_circle_near(vec2 pivot, vec2 bob, double spread) {
    draw_arc(INK_GUIDE | DASHED, pivot, vec2_distance(pivot, bob),
             vec2_angle_to_point(pivot, bob) - spread, 2 * spread, "");
}

// Draws only the direction of `pull`, since its magnitude is not in the picture's units.
static inline void checker_draw_direction(vec2 start, vec2 pull, double length, const char *name) {
    vec2 way;
    if (vec2_try_normalize(pull, &way))
        draw_arrow(INK_CAUSE, start, checker_along(start, way, length), name);
}

// Draws a velocity with its tip at `place`, clear of the arrows that start there.
static inline void checker_draw_arrival(vec2 place, vec2 velocity, const char *name) {
    checker_draw_arrow(INK_CAUSE, vec2_sub(place, velocity), velocity, name);
}

static inline void checker_draw_ground(vec2 through, vec2 open_side, const char *name) {
    draw_line(INK_PLAIN, through, vec2_perp(open_side), name);
    draw_hatching(through, vec2_perp(open_side), vec2_scale(open_side, -1));
}

// A whole picture: the rope snaps while it turns by `turn` a frame.
static inline void checker_draw_snap(vec2 pivot, vec2 bob, double turn, vec2 got, vec2 expected) {
    double length = vec2_distance(pivot, bob);
    checker_own_picture(1.2 * length);
    checker_draw_rope(pivot, bob, "pivot", "bob");
    checker_draw_circle_near(pivot, bob, 0.8);
    double frames = checker_magnify("the turn and the arrows are drawn", fabs(turn), 0.7);
    checker_draw_turn(INK_CAUSE, pivot, length / 2, vec2_angle_to_point(pivot, bob), turn * frames,
                      "turn");
    checker_draw_arrows(bob, got, expected, frames);
}

// Draws the ball as it will be after `frames`. False, with no ball drawn, if that time is not
// finite or the ball would travel further than `limit`.
static inline bool checker_draw_ball_after(int ink, ground_ball ball, double frames, double limit) {
    const char *name = ink == INK_FAULT ? "yours" : "expected";
    vec2 travel = vec2_scale(ball.velocity, frames), centre = vec2_add(ball.centre, travel);
    if (!(vec2_length(travel) <= limit)) {
        if (!isnan(frames))
            checker_remark(format("%s: %s", name, isinf(frames) ? "never" : "out of the picture"));
        return false;
    }
    draw_circle(ink | (ink == INK_FAULT ? DASHED : 0), centre, ball.radius);
    draw_point(ink, centre, name);
    return true;
}

// How the book's types are printed, and drawn when a checker has no picture of its own.

static inline const char *judge_show_pendulum(const void *bytes) {
    const pendulum *p = bytes;
    return format("a pendulum with%s%s%s%s%s%s%s", JUDGE_MEMBER(p, pivot), JUDGE_MEMBER(p, bob),
                  JUDGE_MEMBER(p, gravity), JUDGE_MEMBER(p, length), JUDGE_MEMBER(p, angle),
                  JUDGE_MEMBER(p, velocity), JUDGE_MEMBER(p, damping));
}

static inline const char *judge_show_ground(const void *bytes) {
    const ground_line *g = bytes;
    return format("ground with%s%s%s", JUDGE_MEMBER(g, from), JUDGE_MEMBER(g, to),
                  JUDGE_MEMBER(g, velocity));
}

static inline const char *judge_show_ball(const void *bytes) {
    const ground_ball *b = bytes;
    return format("a ball with%s%s%s%s", JUDGE_MEMBER(b, centre), JUDGE_MEMBER(b, velocity),
                  JUDGE_MEMBER(b, radius), JUDGE_MEMBER(b, restitution));
}

static inline const char *judge_show_world(const void *bytes) {
    const ground_world *world = bytes;
    return format("%s\n            and %s", judge_show_ground(&world->ground),
                  judge_show_ball(&world->ball));
}

static inline void judge_draw_pendulum(const void *bytes, const char *name) {
    const pendulum *p = bytes;
    (void)name;
    draw_segment(INK_PLAIN, p->pivot, p->bob, "");
    draw_point(INK_PLAIN, judge_keep_in_view(p->pivot), "pivot");
    draw_point(INK_PLAIN, judge_keep_in_view(p->bob), "bob");
    judge_draw_cause(p->bob, p->gravity, "gravity");
    judge_suggest_anchor(p->bob);
}

static inline void judge_draw_ground(const void *bytes, const char *name) {
    const ground_line *ground = bytes;
    vec2 middle = vec2_scale(vec2_add(ground->from, ground->to), 0.5);
    (void)name;
    draw_line(INK_PLAIN | THIN, ground->from, vec2_sub(ground->to, ground->from), "");
    draw_point(INK_PLAIN, judge_keep_in_view(ground->from), "from");
    draw_point(INK_PLAIN, judge_keep_in_view(ground->to), "to");
    judge_draw_cause(middle, ground->velocity, "ground's velocity");
    judge_suggest_anchor(middle);
}

static inline void judge_draw_ball(const void *bytes, const char *name) {
    const ground_ball *ball = bytes;
    draw_ball(INK_PLAIN, ball->centre, ball->radius);
    draw_point(INK_PLAIN | THIN, ball->centre, name);
    judge_keep_in_view(vec2_add(ball->centre, vec2_of(ball->radius, ball->radius)));
    judge_keep_in_view(vec2_sub(ball->centre, vec2_of(ball->radius, ball->radius)));
    judge_draw_cause(ball->centre, ball->velocity, "velocity");
    judge_fix_anchor(ball->centre);
}

static inline void judge_draw_world(const void *bytes, const char *name) {
    const ground_world *world = bytes;
    judge_draw_ground(&world->ground, name);
    judge_draw_ball(&world->ball, "ball");
}

#endif
