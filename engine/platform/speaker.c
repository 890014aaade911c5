#include "platform/speaker.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_PER_BUFFER = 512 };

struct Speaker {
    SDL_AudioDeviceID device;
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
    void *alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(AlsaErrorHandler *) =
        alsa ? (int (*)(AlsaErrorHandler *))SDL_LoadFunction(alsa, "snd_lib_error_set_handler")
             : NULL;
    if (set_handler) {
        set_handler(ignore_alsa_error);
    }
}

Speaker *speaker_open(Mixer *mixer) {
    quieten_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    SDL_AudioSpec wanted = {.freq = MIXER_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = FRAMES_PER_BUFFER,
                            .callback = fill_buffer,
                            .userdata = mixer};
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker || !(speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0))) {
        free(speaker);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (speaker) {
        SDL_CloseAudioDevice(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(speaker);
    }
}

static bool convert(const SDL_AudioSpec *spec, const Uint8 *data, Uint32 size, Samples *samples,
                    Error *error) {
    Uint8 channels = spec->channels == 1 ? 1 : 2;
    SDL_AudioCVT plan;
    if (SDL_BuildAudioCVT(&plan, spec->format, spec->channels, spec->freq, AUDIO_S16SYS, channels,
                          spec->freq) < 0) {
        return error_set(error, "%s", SDL_GetError());
    }
    if (size > (Uint32)(INT32_MAX / plan.len_mult)) {
        return error_set(error, "it is too long; use Ogg Vorbis for long sounds");
    }
    plan.len = (int)size;
    plan.buf = malloc((size_t)size * (size_t)plan.len_mult + 1);
    if (!plan.buf) {
        return error_out_of_memory(error);
    }
    if (size > 0) {
        memcpy(plan.buf, data, size);
    }
    SDL_ConvertAudio(&plan);
    Uint8 *trimmed = realloc(plan.buf, (size_t)plan.len_cvt + 1);
    *samples = (Samples){.values = (int16_t *)(trimmed ? trimmed : plan.buf),
                         .frame_count = plan.len_cvt / (channels * (int)sizeof(int16_t)),
                         .channels = channels,
                         .rate = spec->freq};
    return true;
}

bool speaker_decode_wav(const void *bytes, size_t size, Samples *samples, Error *error) {
    SDL_AudioSpec spec;
    Uint8 *data;
    Uint32 data_size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), 1, &spec, &data, &data_size)) {
        return error_set(error, "%s", SDL_GetError());
    }
    bool ok = convert(&spec, data, data_size, samples, error);
    SDL_FreeWAV(data);
    return ok;
}
