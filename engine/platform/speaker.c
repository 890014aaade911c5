#include "platform/speaker.h"

#include "base/maths.h"
#include "os/clock.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
// A page mixes on the thread that draws, so a buffer has to outlast a slow frame.
enum { FRAMES_PER_BUFFER = 2048 };
#else
enum { FRAMES_PER_BUFFER = 512 };
#endif

static const double RETRY_SECONDS = 1, LONGEST_RETRY_SECONDS = 10;
// A sound server may be slow to refuse, so the tries are spaced to take this share of the time.
static const double RETRY_SHARE = 0.01;

struct Speaker {
    Mixer *mixer;
    SDL_AudioDeviceID device; // 0 while there is none
    double last_update, next_try;
};

static void fill_buffer(void *mixer, Uint8 *bytes, int size) {
    mixer_render(mixer, (float *)bytes, size / (int)(2 * sizeof(float)));
}

typedef void AlsaErrorHandler(const char *, int, const char *, int, const char *, ...);

static void ignore_alsa_error(const char *file, int line, const char *function, int code,
                              const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

// With no sound card, ALSA would print a page of complaints among the game's own diagnostics.
static void quieten_alsa(void) {
    bool is_linux = strcmp(SDL_GetPlatform(), "Linux") == 0;
    void *alsa = is_linux ? SDL_LoadObject("libasound.so.2") : NULL;
    int (*set_handler)(AlsaErrorHandler *) =
        alsa ? (int (*)(AlsaErrorHandler *))SDL_LoadFunction(alsa, "snd_lib_error_set_handler")
             : NULL;
    if (set_handler) {
        set_handler(ignore_alsa_error);
    }
}

// SDL picks its driver when the subsystem starts, so each try starts it afresh.
static void open_device(Speaker *speaker) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    SDL_AudioSpec wanted = {.freq = MIXER_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = FRAMES_PER_BUFFER,
                            .callback = fill_buffer,
                            .userdata = speaker->mixer};
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, 0);
    } else {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

static void close_device(Speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        speaker->device = 0;
    }
}

// Otherwise the sounds of the silent spell would all play at once when a device came back.
static void play_to_nobody(Mixer *mixer, double seconds) {
    float discarded[2 * FRAMES_PER_BUFFER];
    for (int left = (int)(seconds * MIXER_RATE); left > 0; left -= FRAMES_PER_BUFFER) {
        mixer_render(mixer, discarded, min_int(left, FRAMES_PER_BUFFER));
    }
}

Speaker *speaker_open(Mixer *mixer) {
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (speaker) {
        speaker->mixer = mixer;
        quieten_alsa();
    }
    return speaker;
}

bool speaker_update(Speaker *speaker, double now) {
    double elapsed = speaker->last_update > 0 ? fmin(now - speaker->last_update, 1) : 0;
    speaker->last_update = now;
    if (speaker->device && SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED) {
        close_device(speaker);
        speaker->next_try = now + RETRY_SECONDS;
    }
    if (speaker->device) {
        return true;
    }
    play_to_nobody(speaker->mixer, elapsed);
    if (now >= speaker->next_try) {
        double began = clock_now();
        open_device(speaker);
        double pause = (clock_now() - began) / RETRY_SHARE;
        speaker->next_try = now + maths_clamp(pause, RETRY_SECONDS, LONGEST_RETRY_SECONDS);
    }
    return speaker->device != 0;
}

void speaker_close(Speaker *speaker) {
    if (speaker) {
        close_device(speaker);
        free(speaker);
    }
}
