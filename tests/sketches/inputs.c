// Tells in its title what it has been given.
#include "sketch.h"

static int presses, clicks, releases, held;
static char last = '-';

void setup(void) { sketch_size(300, 200); }

void frame(void) {
    for (const char *key = "ZYA1"; *key; key++)
        if (key_pressed(*key)) last = *key;
    presses += key_pressed(KEY_LEFT) + key_pressed(KEY_RIGHT_SHIFT) + key_pressed(KEY_ENTER);
    held = key_down(KEY_SPACE) + 2 * mouse_down();
    clicks += mouse_pressed();
    releases += mouse_released();
    if (key_pressed('T')) play_tone(440, 0.5);
    sketch_title("key %c, %d presses, held %d, %d clicks, %d releases at %.0f %.0f", last, presses,
                 held, clicks, releases, mouse().x / 10, mouse().y / 10);
}
