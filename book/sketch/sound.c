// Plays a sketch's tones through SDL: triangle waves that die away, as in ../live/sound.js.
#include "window.h"

#include <SDL.h>

enum { RATE = 44100, VOICES = 8 };
static const double LOUDNESS = 0.12;

static SDL_AudioDeviceID device;
static struct voice {
    double hertz;
    int played, length;  // in samples
} voices[VOICES];

static void mix(void *unused, Uint8 *bytes, int size) {
    (void)unused;
    for (float *sample = (float *)bytes; sample < (float *)(bytes + size); sample++) {
        double sum = 0.0;
        for (struct voice *v = voices; v < voices + VOICES; v++) {
            if (v->played >= v->length) continue;
            double phase = fmod(v->hertz * v->played++ / RATE + 0.75, 1.0);
            sum += (4.0 * fabs(phase - 0.5) - 1.0) * (1.0 - (double)v->played / v->length);
        }
        *sample = (float)(LOUDNESS * sum);
    }
}

void sketch_open_sound(void) {
    SDL_AudioSpec wanted = {
        .freq = RATE, .format = AUDIO_F32SYS, .channels = 1, .samples = 512, .callback = mix};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device) SDL_PauseAudioDevice(device, 0);
}

void sketch_stage_tone(double hertz, double seconds) {
    static unsigned count;
    if (!device) return;
    SDL_LockAudioDevice(device);
    voices[count++ % VOICES] = (struct voice){hertz, 0, (int)(seconds * RATE)};
    SDL_UnlockAudioDevice(device);
}
