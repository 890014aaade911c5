#include "audio/sound.h"

#include "audio/formats.h"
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
    if (samples->frame_count <= 0) {
        return error_set(error, "it holds no samples");
    }
    return true;
}

// Effects start often and must start at once, so short sounds are decoded ahead.
static bool decode_ogg_if_short(Sound *sound, Error *error) {
    Samples *samples = &sound->samples;
    if (sound_seconds(sound) > LONGEST_DECODED_SECONDS) {
        return true;
    }
    Ogg *ogg = ogg_open(sound->ogg.data, sound->ogg.size);
    samples->values = calloc((size_t)samples->frame_count, samples->channels * sizeof(int16_t));
    if (!ogg || !samples->values) {
        ogg_close(ogg);
        return error_out_of_memory(error);
    }
    ogg_read(ogg, samples->channels, samples->values, samples->frame_count);
    ogg_close(ogg);
    return true;
}

// Tag editors put an ID3 tag in front of files of any format. Its size has 7 bits to a byte.
static size_t tag_size(const Buffer *file) {
    enum { HEADER = 10, HAS_FOOTER = 16 };
    const unsigned char *tag = (const unsigned char *)file->data;
    if (file->size < HEADER || memcmp(tag, "ID3", 3) != 0) {
        return 0;
    }
    size_t size = (size_t)(tag[6] << 21 | tag[7] << 14 | tag[8] << 7 | tag[9]);
    size += tag[5] & HAS_FOOTER ? 2 * HEADER : HEADER;
    return size < file->size ? size : file->size;
}

static bool decode_wav_file(Sound *sound, const char *bytes, size_t size, WavDecoder *decode_wav,
                            Error *error) {
    if (!decode_wav) {
        return error_set(error, "this program has no WAV decoder");
    }
    if (!decode_wav(bytes, size, &sound->samples, error)) {
        error_prepend(error, "the WAV is damaged, cut short or in an unknown encoding: ");
        return error_append(error, "; if it plays elsewhere, " FORMAT_ADVICE);
    }
    return check_format(&sound->samples, error);
}

static bool decode(Sound *sound, WavDecoder *decode_wav, Error *warning, Error *error) {
    Buffer *file = &sound->ogg;
    if (file->size == 0) {
        return error_set(error, "the file is empty");
    }
    size_t tag = tag_size(file), size = file->size - tag;
    const char *bytes = file->data + tag;
    if (strncmp(bytes, "OggS", 4) == 0) {
        return ogg_prepare(file, &sound->samples, warning, error) &&
               check_format(&sound->samples, error) && decode_ogg_if_short(sound, error);
    }
    if (strncmp(bytes, "RIFF", 4) == 0) {
        return decode_wav_file(sound, bytes, size, decode_wav, error);
    }
    const char *format = format_of_file(bytes, size);
    if (format || tag > 0) {
        return format_refuse(format ? format : "MP3", error); // padding may hide its first frame
    }
    return error_set(error, "it is neither WAV nor Ogg Vorbis; if it is a sound, " FORMAT_ADVICE);
}

Sound *sound_load(const char *path, WavDecoder *decode_wav, const Warner *warner, Error *error) {
    Sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        error_at(error, path, 0, "cannot read: out of memory");
        return NULL;
    }
    sound->holders = 1;
    if (!file_read(path, &sound->ogg, error)) {
        sound_release(sound);
        return NULL;
    }
    Error warning = {""};
    if (!decode(sound, decode_wav, &warning, error)) {
        error_prepend(error, "%s: cannot read the sound: ", path);
        sound_release(sound);
        return NULL;
    }
    if (warning.text[0]) {
        warn_at(warner, path, 0, "%s", warning.text);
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

size_t sound_bytes_held(const Sound *sound) {
    const Samples *samples = &sound->samples;
    size_t values = samples->values ? (size_t)samples->frame_count * (size_t)samples->channels : 0;
    return values * sizeof(int16_t) + sound->ogg.size;
}
