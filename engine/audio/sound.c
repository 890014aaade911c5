#include "audio/sound.h"

#include "audio/voice.h"
#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 384000, LONGEST_DECODED_SECONDS = 3 };

static bool check_format(const Samples *samples, Error *error) {
    if (samples->rate < LOWEST_RATE || samples->rate > HIGHEST_RATE) {
        return error_set(error, "its rate of %d Hz is not within %d to %d", samples->rate,
                         LOWEST_RATE, HIGHEST_RATE);
    }
    return samples->frame_count > 0 || error_set(error, "it holds no samples");
}

// Effects start often and must start at once, so short sounds are decoded ahead.
static bool decode_ogg_if_short(Sound *sound, Error *error) {
    Samples *samples = &sound->samples;
    if (sound_seconds(sound) > LONGEST_DECODED_SECONDS) {
        return true;
    }
    Ogg *ogg = ogg_open(sound->ogg.data, sound->ogg.size);
    samples->values = calloc((size_t)samples->frame_count, samples->channels * sizeof(int16_t));
    bool ok = (ogg && samples->values) || error_out_of_memory(error);
    if (ok) {
        ogg_read(ogg, samples->channels, samples->values, samples->frame_count);
    }
    ogg_close(ogg);
    return ok;
}

static bool decode(Sound *sound, WavDecoder *decode_wav, Error *error) {
    const Buffer *file = &sound->ogg;
    if (strncmp(file->data, "OggS", 4) == 0) {
        return ogg_inspect(file->data, file->size, &sound->samples, error) &&
               check_format(&sound->samples, error) && decode_ogg_if_short(sound, error);
    }
    if (strncmp(file->data, "RIFF", 4) == 0) {
        if (!decode_wav) {
            return error_set(error, "this program has no WAV decoder");
        }
        return (decode_wav(file->data, file->size, &sound->samples, error) ||
                error_prepend(error,
                              "the WAV is damaged, cut short or in an unknown encoding: ")) &&
               check_format(&sound->samples, error);
    }
    return error_set(error, file->size ? "it is neither WAV nor Ogg Vorbis" : "the file is empty");
}

Sound *sound_load(const char *path, WavDecoder *decode_wav, Error *error) {
    Sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        error_at(error, path, 0, "cannot read: out of memory");
        return NULL;
    }
    sound->holders = 1;
    if (!file_read(path, &sound->ogg, error) ||
        !(decode(sound, decode_wav, error) ||
          error_prepend(error, "%s: cannot read the sound: ", path))) {
        sound_release(sound);
        return NULL;
    }
    if (sound->samples.values) {
        buffer_free(&sound->ogg);
    }
    return sound;
}

Sound *sound_hold(Sound *sound) {
    sound->holders++;
    return sound;
}

void sound_release(Sound *sound) {
    if (sound && --sound->holders == 0) {
        free(sound->samples.values);
        buffer_free(&sound->ogg);
        free(sound);
    }
}

double sound_seconds(const Sound *sound) {
    return (double)sound->samples.frame_count / sound->samples.rate;
}
