// A sketch as a program.
//     game [LABEL...]
//         opens a window, and first presses the keys with these labels
//     game [LABEL...] --frames N [--picture PNG]
//         plays N frames with no screen, and saves the last
#include "window.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *name;

_Noreturn void sketch_stage_refuse(const char *why) {
    fprintf(stderr, "%s: error: the sketch %s\n", name, why);
    exit(EXIT_FAILURE);
}

static _Noreturn void refuse(const char *problem, const char *word) {
    fprintf(stderr, "%s: error: %s: %s\n", name, problem, word);
    exit(EXIT_FAILURE);
}

static void press(const char *label) {
    for (int key = 0; key < SKETCH_KEYS; key++) {
        if (!*label || strcasecmp(sketch_now.keys[key].label, label) != 0) continue;
        sketch_hold(key, true);
        sketch_hold(key, false);
        return;
    }
    refuse("this is not --frames N, --picture FILE or the label of a key", label);
}

static long count_of(const char *text) {
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > INT_MAX)
        refuse("the frames must be a count of 1 or more", text);
    return count;
}

static void play_unseen(long frames, const char *picture) {
    while (--frames > 0) sketch_advance(false);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sketch_now.width, sketch_now.height);
    sketch_paint_frame(surface, 1.0);
    if (picture && cairo_surface_write_to_png(surface, picture) != CAIRO_STATUS_SUCCESS)
        refuse("cannot write the picture", picture);
    cairo_surface_destroy(surface);
}

int main(int argc, char **argv) {
    name = strrchr(argv[0], '/') ? strrchr(argv[0], '/') + 1 : argv[0];
    setvbuf(stdout, NULL, _IOLBF, 0);
    sketch_begin();
    long frames = 0;
    const char *picture = NULL;
    for (int i = 1; i < argc; i++) {
        if (i + 1 < argc && strcmp(argv[i], "--frames") == 0) frames = count_of(argv[++i]);
        else if (i + 1 < argc && strcmp(argv[i], "--picture") == 0) picture = argv[++i];
        else press(argv[i]);
    }
    const char *ending = picture ? strrchr(picture, '.') : ".png";
    if (!ending || strcasecmp(ending, ".png") != 0)
        refuse("a picture's name must end in .png", picture);
    if (!frames && !picture) return sketch_run_window(name) ? EXIT_SUCCESS : EXIT_FAILURE;
    play_unseen(frames, picture);
    return EXIT_SUCCESS;
}
