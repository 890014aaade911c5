#include "platform/wav.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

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

bool wav_decode(const void *bytes, size_t size, Samples *samples, Error *error) {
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
