#include "audio/formats.h"

#include "base/maths.h"

#include <string.h>

typedef struct Signature {
    size_t offset;
    const char *bytes, *format;
} Signature;

static const Signature FILES[] = {
    {0, "fLaC", "FLAC"},
    {8, "AIFF", "AIFF"},
    {8, "AIFC", "AIFF"},
    {4, "ftyp", "MP4 or M4A"},
    {0, "\x1a\x45\xdf\xa3", "WebM or Matroska"},
    {0, "\x30\x26\xb2\x75", "WMA"},
    {0, "caff", "Core Audio (CAF)"},
    {0, ".snd", "Sun audio (AU)"},
    {0, "wvpk", "WavPack"},
    {0, "RF64", "RF64"},
    {0, "RIFX", "big-endian RIFX"},
    {0, "MThd", "MIDI"},
    {0, "Extended Module", "an XM tracker module"},
    {0, "IMPM", "an IT tracker module"},
    {44, "SCRM", "an S3M tracker module"},
    {1080, "M.K.", "a MOD tracker module"},
};

static const Signature OGG_STREAMS[] = {
    {0, "OpusHead", "Opus"}, {1, "FLAC", "Ogg FLAC"}, {0, "Speex", "Speex"}};

static const char *match(const Signature *list, int count, const char *bytes, size_t size) {
    for (const Signature *signature = list; signature < list + count; signature++) {
        size_t length = strlen(signature->bytes);
        if (size >= signature->offset + length &&
            memcmp(bytes + signature->offset, signature->bytes, length) == 0) {
            return signature->format;
        }
    }
    return NULL;
}

const char *format_of_file(const void *bytes, size_t size) {
    // An MPEG frame starts with 11 set bits. Its layer, two bits further on, is 0 for AAC.
    const unsigned char *frame = bytes;
    if (size >= 2 && frame[0] == 0xff && frame[1] >= 0xe0) {
        return frame[1] & 6 ? "MP3" : "AAC";
    }
    return match(FILES, COUNT_OF(FILES), bytes, size);
}

const char *format_of_ogg_stream(const void *packet, size_t size) {
    return match(OGG_STREAMS, COUNT_OF(OGG_STREAMS), packet, size);
}

bool format_refuse(const char *format, Error *error) {
    // A MIDI file holds only notes, which a converter cannot turn into sound by itself.
    bool is_notes = strcmp(format, "MIDI") == 0;
    return error_set(error, "it is %s, which is neither WAV nor Ogg Vorbis; %s", format,
                     is_notes ? "render it, as with: timidity -Ov FILE" : FORMAT_ADVICE);
}
