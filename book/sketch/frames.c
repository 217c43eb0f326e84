// The part of sketch.h that is not painting: frames, keys, the mouse, tones and random numbers.
#include "stage.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

enum { LARGEST_SIDE = 4096, LONGEST_TONE = 5 };

sketch_state sketch_now = {.width = 800, .height = 600};
static bool has_begun;
static uint64_t random_state = 1;

void sketch_begin(void) {
    setup();
    has_begun = true;
    sketch_now.pointer = (vec2){sketch_now.width / 2.0, sketch_now.height / 2.0};
}

void sketch_advance(bool is_shown) {
    sketch_now.is_shown = is_shown;
    sketch_now.shapes = 0;
    paint_background(0xFFFFFF);
    frame();
    sketch_now.frame++;
    for (sketch_key *k = sketch_now.keys; k < sketch_now.keys + SKETCH_KEYS; k++)
        k->was_pressed = k->was_released = false;
}

int frame_count(void) { return sketch_now.frame; }

void sketch_size(int width, int height) {
    if (has_begun) sketch_stage_refuse("called sketch_size in frame; move that call to setup");
    if (width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        sketch_stage_refuse("gave sketch_size a side that is not from 1 to 4096");
    sketch_now.width = width;
    sketch_now.height = height;
}

void sketch_title(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(sketch_now.title, sizeof sketch_now.title, format, values);
    va_end(values);
}

static sketch_key *key_of(int key) {
    if (key >= 'a' && key <= 'z') key += 'A' - 'a';
    if (key != KEY_ENTER && (key < KEY_SPACE || key >= SKETCH_KEYS))
        sketch_stage_refuse("asked about a key that there is not; write one as 'A' or KEY_LEFT");
    sketch_now.keys[key].is_asked = true;
    return &sketch_now.keys[key];
}

void sketch_hold(int key, bool is_down) {
    sketch_key *k = &sketch_now.keys[key];
    k->was_pressed |= is_down && !k->is_down;
    k->was_released |= !is_down && k->is_down;
    k->is_down = is_down;
}

// A key that is pressed and released between two frames counts as down in the second.
static bool counts_as_down(const sketch_key *k) { return k->is_down || k->was_pressed; }

bool key_down(int key) {
    sketch_key *k = key_of(key);
    k->is_for_holding = true;
    return counts_as_down(k);
}

bool key_pressed(int key) { return key_of(key)->was_pressed; }

void key_label(int key, const char *label) {
    snprintf(key_of(key)->label, SKETCH_MOST_TEXT, "%s", label);
}

static const sketch_key *mouse_button(void) {
    sketch_now.keys[SKETCH_MOUSE].is_asked = true;
    return &sketch_now.keys[SKETCH_MOUSE];
}

vec2 mouse(void) {
    mouse_button();  // so that a finger on the picture does not scroll the page
    return sketch_now.pointer;
}

bool mouse_down(void) { return counts_as_down(mouse_button()); }
bool mouse_pressed(void) { return mouse_button()->was_pressed; }
bool mouse_released(void) { return mouse_button()->was_released; }

void play_tone(double hertz, double seconds) {
    if (hertz >= 20.0 && hertz <= 20000.0 && seconds > 0.0)
        sketch_stage_tone(hertz, fmin(seconds, LONGEST_TONE));
}

void random_seed(int seed) { random_state = (uint64_t)seed; }

// Knuth's generator for MMIX. Its high bits hardly differ between small seeds, so they are mixed.
double random_between(double low, double high) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    uint64_t bits = (random_state ^ (random_state >> 32)) * 0xd6e8feb86659fd93U;
    return low + (high - low) * ((double)(bits >> 11) * 0x1p-53);
}
