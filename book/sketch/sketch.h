// All that a sketch can do. Places are in pixels, from the top left corner, and y grows downwards.
#ifndef SKETCH_H
#define SKETCH_H

#include "vec2.h"

#define LIKE_PRINTF __attribute__((format(printf, 4, 5)))

// You write these two. The picture is blank at the start of each frame.
void setup(void);  // runs once
void frame(void);  // runs 60 times a second

void sketch_size(int width, int height);  // call it in setup; without it, 800 by 600
void sketch_title(const char *format, ...);  // as printf; it heads the window or the page
int frame_count(void);  // 0 in the first frame
int printf(const char *format, ...);  // prints in the sketchbook, or in the terminal

// A colour is written 0xRRGGBB: 0xFF0000 is red, 0x000000 black and 0xFFFFFF white.
unsigned colour_of(double red, double green, double blue);  // each from 0 to 255
unsigned colour_faded(unsigned colour, double opacity);  // from 0, unseen, to 1, solid

// Later shapes cover earlier ones.
void paint_background(unsigned colour);
void paint_disc(vec2 centre, double radius, unsigned colour);
void paint_ring(vec2 centre, double radius, double width, unsigned colour);
void paint_line(vec2 from, vec2 to, double width, unsigned colour);  // with round ends
void paint_arrow(vec2 from, vec2 to, double width, unsigned colour);
void paint_box(vec2 top_left, vec2 size, unsigned colour);
void paint_polygon(const vec2 *corners, int count, unsigned colour);
// One line of text, `size` pixels high. The format is as for printf.
LIKE_PRINTF void paint_text(vec2 top_left, double size, unsigned colour, const char *format, ...);
LIKE_PRINTF void paint_text_centred(vec2 at, double size, unsigned colour, const char *format, ...);

// A key is a letter or a digit in single quotes, such as 'A', or one of these.
enum {
    KEY_ENTER = '\r',
    KEY_SPACE = ' ',
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT_SHIFT,
    KEY_RIGHT_SHIFT
};
bool key_down(int key);  // true for as long as it is held
bool key_pressed(int key);  // true in the one frame in which it goes down
// A touch screen gets a button for each key that you ask about. Label some keys, and every
// screen gets buttons for just those.
void key_label(int key, const char *label);

// The mouse, or a finger.
vec2 mouse(void);
bool mouse_down(void);
bool mouse_pressed(void);
bool mouse_released(void);

void play_tone(double hertz, double seconds);  // 440 hertz is the note A

// Every run gets the same numbers. For others, give random_seed the frame of a player's first key.
double random_between(double low, double high);
void random_seed(int seed);

#endif
