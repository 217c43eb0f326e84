// Runs a sketch in a window, through SDL.
#include "window.h"

#include <SDL.h>
#include <stdio.h>

static SDL_Window *window;
static SDL_Renderer *renderer;

// A letter is the one printed on the key, whatever the keyboard's layout. A French keyboard has its
// digits under Shift, and a Russian one has no Latin letters, so those keys are identified by
// physical position.
static int key_for(SDL_Keysym key) {
    switch (key.sym) {
        case SDLK_LEFT: return KEY_LEFT;
        case SDLK_RIGHT: return KEY_RIGHT;
        case SDLK_UP: return KEY_UP;
        case SDLK_DOWN: return KEY_DOWN;
        case SDLK_LSHIFT: return KEY_LEFT_SHIFT;
        case SDLK_RSHIFT: return KEY_RIGHT_SHIFT;
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return KEY_ENTER;
        default: break;
    }
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    if (key.sym >= ' ' && key.sym <= '~') return SDL_toupper(key.sym);
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return 'A' + (int)(key.scancode - SDL_SCANCODE_A);
    return -1;
}

// Where the picture goes in an area of this size: as large as fits, in the middle.
static SDL_Rect fitted(int width, int height) {
    double scale = fmin((double)width / sketch_now.width, (double)height / sketch_now.height);
    int w = (int)fmax(sketch_now.width * scale, 1.0), h = (int)fmax(sketch_now.height * scale, 1.0);
    return (SDL_Rect){(width - w) / 2, (height - h) / 2, w, h};
}

static void point_at(int x, int y) {
    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    SDL_Rect place = fitted(width, height);
    double scale = (double)sketch_now.width / place.w;
    sketch_now.pointer = (vec2){(x - place.x) * scale, (y - place.y) * scale};
}

// False once the player wants to stop.
static bool take_events(void) {
    for (SDL_Event e; SDL_PollEvent(&e);) {
        bool is_key = e.type == SDL_KEYDOWN || e.type == SDL_KEYUP;
        bool is_click = e.type == SDL_MOUSEBUTTONDOWN || e.type == SDL_MOUSEBUTTONUP;
        if (e.type == SDL_QUIT || (is_key && e.key.keysym.sym == SDLK_ESCAPE)) return false;
        if (is_key && key_for(e.key.keysym) > 0) sketch_hold(key_for(e.key.keysym), e.key.state);
        if (e.type == SDL_MOUSEMOTION) point_at(e.motion.x, e.motion.y);
        if (!is_click || e.button.button != SDL_BUTTON_LEFT) continue;
        point_at(e.button.x, e.button.y);
        sketch_hold(SKETCH_MOUSE, e.button.state);
    }
    return true;
}

static void show_next_frame(void) {
    static SDL_Texture *texture;
    static SDL_Rect last;
    int width, height;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_Rect place = fitted(width, height);
    if (!SDL_RectEquals(&place, &last)) {
        if (texture) SDL_DestroyTexture(texture);
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                    place.w, place.h);
        last = place;
    }
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, place.w, place.h);
    sketch_paint_frame(surface, (double)place.w / sketch_now.width);
    SDL_UpdateTexture(texture, NULL, cairo_image_surface_get_data(surface),
                      cairo_image_surface_get_stride(surface));
    cairo_surface_destroy(surface);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, &place);
    SDL_RenderPresent(renderer);
    if (*sketch_now.title && SDL_strcmp(sketch_now.title, SDL_GetWindowTitle(window)) != 0)
        SDL_SetWindowTitle(window, sketch_now.title);
}

static void tell_the_keys(void) {
    static const char *const names[SKETCH_KEYS] = {
        [KEY_ENTER] = "Enter",           [KEY_SPACE] = "Space",
        [KEY_LEFT] = "Left arrow",       [KEY_RIGHT] = "Right arrow",
        [KEY_UP] = "Up arrow",           [KEY_DOWN] = "Down arrow",
        [KEY_LEFT_SHIFT] = "Left Shift", [KEY_RIGHT_SHIFT] = "Right Shift"};
    for (int key = 0; key < SKETCH_KEYS; key++) {
        const char letter[] = {(char)key, '\0'}, *label = sketch_now.keys[key].label;
        if (*label) printf("%-12s %s\n", names[key] ? names[key] : letter, label);
    }
    printf("%-12s %s\n", "Escape", "Quit");
}

static bool open_window(const char *name) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // or Ctrl+C could not stop an endless loop
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    // With no display, SDL would carry on and draw off screen.
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
        return SDL_SetError("there is no screen") == 0;
    SDL_Rect size = {0, 0, sketch_now.width, sketch_now.height}, screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0 && (size.w > screen.w || size.h > screen.h))
        size = fitted(screen.w, screen.h);
    window = SDL_CreateWindow(name, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    return renderer != NULL;
}

bool sketch_run_window(const char *name) {
    if (!open_window(name)) {
        fprintf(stderr, "%s: cannot open a window: %s\n", name, SDL_GetError());
        return false;
    }
    sketch_open_sound();
    tell_the_keys();
    // Frames are counted by the clock, so that the screen's own rate does not matter.
    for (long long played = 0; take_events(); SDL_Delay(1)) {
        long long due = (long long)SDL_GetTicks() * 60 / 1000;
        if (due - played > SKETCH_MOST_LATE) played = due - SKETCH_MOST_LATE;
        while (played < due) {
            if (++played < due) sketch_advance(false);
            else show_next_frame();
        }
    }
    SDL_Quit();
    return true;
}
