// Calls every function of part three's headers, and prints each result to 12 digits.
#include <ball_walls.h>
#include <pinball_table.h>
#include <stdio.h>
#include <vec2_toolbox.h>

static void number(const char *call, double x) { printf("%s = %.12g\n", call, x); }
static void vector(const char *call, vec2 v) { printf("%s = %.12g, %.12g\n", call, v.x, v.y); }
#define NUMBER(call) number(#call, (double)(call))
#define VECTOR(call) vector(#call, call)

static void toolbox(vec2 u, vec2 v, vec2 n) {
    VECTOR(vec2_negate(u));
    NUMBER(vec2_safe_length(vec2_scale(u, 1e200)));
    VECTOR(vec2_limit_length(u, 2));
    VECTOR(vec2_slide(v, n));
    VECTOR(vec2_reflect(v, n));
    VECTOR(vec2_lerp(u, v, 0.25));
    VECTOR(vec2_nearest_on_segment(n, u, v));
}

static void flight(ball_body ball) {
    ball_fly(&ball, vec2_of(0, 0.5), 4);
    VECTOR(ball.centre);
    VECTOR(ball.velocity);
    NUMBER(ball_time_to_land(40, 3, 0.5));
    NUMBER(ball_rebound(0.5, 6, 0.5, 1));
    VECTOR(ball_turn(vec2_of(10, 0), vec2_of(0, 0), 0.1));
}

// The header calls these internal, but nothing keeps a program from them.
static void parts_of_a_step(ball_world world, const ball_wall *floor) {
    vec2 up = {0, -1};
    NUMBER(ball_size(world.ball.velocity));
    NUMBER(ball_may_reach(world.ball.centre, floor, 5));
    NUMBER(ball_allows(world.gravity, &up, 1));
    VECTOR(ball_allowed(world.ball.velocity, &up, 1));

    ball_contact contact = ball_measure(world.ball, floor, NULL);
    VECTOR(contact.normal);
    NUMBER(contact.gap);
    NUMBER(contact.closing);
    ball_view view = {.time = 100};
    ball_note(&view, contact, world.gravity);
    NUMBER(view.time);

    world.ball.centre.y = 95;
    ball_look(&view, &world, floor, 1, world.gravity, 1);
    NUMBER(view.count);
    NUMBER(ball_lift(&world.ball, &view));
    VECTOR(world.ball.centre);
    NUMBER(ball_meet(&world, &view, 1));
    VECTOR(world.ball.velocity);
}

static void steps(ball_world world, const ball_wall *floor) {
    world.hinges[world.hinge_count++] =
        (ball_hinge){{{90, 40}, {90, 80}, 2, 0, 2}, {90, 40}, 0, 0.001};
    unsigned touched = 0;
    int refused = 0;
    for (int frame = 0; frame < 40; frame++) {
        refused += !ball_step(&world, floor, 1, 1);
        touched |= world.ball.touched;
    }
    NUMBER(refused);
    NUMBER(touched);
    VECTOR(world.ball.centre);
    VECTOR(world.ball.velocity);
    NUMBER(world.hinges[0].spin);
    NUMBER(ball_step(&world, floor, 1, -1));
}

static void parts_of_the_table(void) {
    ball_hinge flipper = pinball_flipper(vec2_of(100, 500), -1);
    VECTOR(flipper.wall.to);
    pinball_drive(&flipper, true, 0.25);
    NUMBER(flipper.spin);

    ball_hinge target = {{{30, 40}, {30, 40}, 15, 0, PINBALL_TARGET}, {0, 0}, 0, 0.001};
    pinball_swing(&target, vec2_of(0, 0.2), 0.25);
    NUMBER(target.spin);

    pinball_game game = pinball_new();
    game.world.ball.touched = PINBALL_BUMPERS | PINBALL_SLING | PINBALL_TARGET;
    pinball_score(&game);
    NUMBER(game.score);
    NUMBER(game.multiplier);
    NUMBER(pinball_step(&game, PINBALL_LEFT | PINBALL_RIGHT));
    VECTOR(game.world.hinges[0].wall.to);
}

static void recorded_game(void) {
    pinball_game game = pinball_new();
    NUMBER(game.wall_count);
    for (int frame = 0; frame < 1500; frame++) {
        pinball_frame(&game, pinball_recorded_keys(frame));
        if (frame % 500 == 100) VECTOR(game.world.ball.centre);
    }
    NUMBER(game.score);
    NUMBER(game.balls);
}

int main(void) {
    ball_wall floor = {.from = {0, 100}, .to = {400, 100}, .mark = 1};
    ball_world world = {.ball = {{20, 50}, {4, 3}, 10, 0.5, 0}, .gravity = {0, 0.5}};
    toolbox(vec2_of(3, 4), vec2_of(-2, 1), vec2_of(0.6, 0.8));
    flight(world.ball);
    parts_of_a_step(world, &floor);
    steps(world, &floor);
    parts_of_the_table();
    recorded_game();
    printf("limits = %d, %d, %d\n", BALL_MOST_HINGES, BALL_MOST_TOUCHING, PINBALL_MOST_WALLS);
    printf("table = %d by %d, %d steps\n", PINBALL_WIDTH, PINBALL_HEIGHT, PINBALL_STEPS);
    printf("keys = %d, %d, %d\n", PINBALL_LEFT, PINBALL_RIGHT, PINBALL_PLUNGER);
}
