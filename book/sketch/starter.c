// Change a number, and press Run.
#include "sketch.h"

vec2 ball = {100, 200};
vec2 velocity = {3, 0};  // in pixels a frame

void setup(void) { sketch_size(800, 600); }

void frame(void) {
    if (key_down(KEY_LEFT)) velocity.x -= 0.3;
    if (key_down(KEY_RIGHT)) velocity.x += 0.3;
    if (mouse_down()) ball = mouse();

    if (ball.y < 570) velocity.y += 0.4;  // gravity
    else velocity.y = -fabs(velocity.y);  // a bounce
    if (ball.x < 30) velocity.x = fabs(velocity.x);
    if (ball.x > 770) velocity.x = -fabs(velocity.x);
    ball = vec2_add(ball, velocity);

    paint_background(0x14213D);
    paint_disc(ball, 30, 0xFCA311);
    paint_text(vec2_of(20, 20), 28, 0xFFFFFF, "Try the arrow keys");
}
