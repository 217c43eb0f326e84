// The first of the book's five projects, at about a hundred lines.
#include "sketch.h"
#include "vec2_toolbox.h"

enum { WIDTH = 800, HEIGHT = 600, COLUMNS = 10, ROWS = 5, BRICKS = ROWS * COLUMNS };
static const double RADIUS = 8, SPEED = 7;

typedef struct {
    vec2 from, to;  // a brick is a thick line
    bool is_there;
} brick;

static brick bricks[BRICKS];
static vec2 ball, velocity;
static int score, lives;
static bool is_served;

static void begin_a_game(void) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            vec2 left = {22 + 78 * column, 90 + 30 * row};
            bricks[row * COLUMNS + column] = (brick){left, {left.x + 50, left.y}, true};
        }
    }
    score = 0;
    lives = 3;
}

// Bounces the ball off a thick line, if it is touching that and closing in.
static bool bounce_off(vec2 from, vec2 to, double thickness) {
    vec2 out = vec2_sub(ball, vec2_nearest_on_segment(ball, from, to));
    vec2 n;
    if (vec2_length(out) > RADIUS + thickness / 2 || !vec2_try_normalize(out, &n)) return false;
    if (vec2_dot(velocity, n) >= 0) return false;
    velocity = vec2_reflect(velocity, n);
    return true;
}

static void move_the_ball(vec2 paddle) {
    ball = vec2_add(ball, velocity);
    if (ball.x < RADIUS) velocity.x = fabs(velocity.x);
    if (ball.x > WIDTH - RADIUS) velocity.x = -fabs(velocity.x);
    if (ball.y < RADIUS) velocity.y = fabs(velocity.y);

    vec2 half = {50, 0};
    if (bounce_off(vec2_sub(paddle, half), vec2_add(paddle, half), 16)) {
        // The further from its middle, the flatter the shot.
        vec2 way = {(ball.x - paddle.x) / 50, -1};
        velocity = vec2_scale(vec2_normalize(way), SPEED);
        play_tone(220, 0.08);
    }
    for (brick *b = bricks; b < bricks + BRICKS; b++) {
        if (!b->is_there || !bounce_off(b->from, b->to, 22)) continue;
        b->is_there = false;
        play_tone(440 + 10 * ++score, 0.1);
    }
    if (ball.y > HEIGHT + RADIUS) {
        lives--;
        is_served = false;
        play_tone(90, 0.5);
    }
}

static void paint_all(vec2 paddle) {
    paint_background(0x14213D);
    for (int i = 0; i < BRICKS; i++) {
        int row = i / COLUMNS;
        unsigned colour = colour_of(255 - 45 * row, 90 + 35 * row, 60 + 40 * row);
        if (bricks[i].is_there) paint_line(bricks[i].from, bricks[i].to, 22, colour);
    }
    paint_line(vec2_of(paddle.x - 50, paddle.y), vec2_of(paddle.x + 50, paddle.y), 16, 0xFFFFFF);
    paint_disc(ball, RADIUS, 0xFCA311);
    paint_text(vec2_of(20, 18), 28, 0xFFFFFF, "Score %d   Lives %d", score, lives);
    if (!is_served)
        paint_text_centred(vec2_of(400, 360), 36, 0xFFFFFF, "%s",
                           lives ? "Click to serve" : "Game over. Click to begin");
    sketch_title("Breakout: %d", score);
}

void setup(void) {
    sketch_size(WIDTH, HEIGHT);
    begin_a_game();
}

void frame(void) {
    vec2 paddle = {fmin(fmax(mouse().x, 50), WIDTH - 50), 560};
    if (!is_served) {
        ball = vec2_of(paddle.x, paddle.y - 20);
        velocity = vec2_scale(vec2_normalize(vec2_of(1, -3)), SPEED);
        is_served = mouse_pressed();
        if (is_served && (lives == 0 || score == BRICKS)) begin_a_game();
    } else {
        move_the_ball(paddle);
    }
    if (score == BRICKS) is_served = false;
    paint_all(paddle);
}
