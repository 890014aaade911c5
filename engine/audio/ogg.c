#include "audio/ogg.h"

#include "audio/ogg_pages.h"
#include "base/maths.h"

#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include STB_VORBIS_FILE

// stb_vorbis reads one link of a chained file, so each link gets a decoder in its turn.
struct Ogg {
    const uint8_t *bytes;
    size_t size, link_start, link_end;
    stb_vorbis *decoder; // NULL if the link could not be opened
};

static bool open_link(Ogg *ogg, size_t start) {
    size_t size = ogg_link_size(ogg->bytes + start, ogg->size - start);
    int code;
    stb_vorbis_close(ogg->decoder);
    ogg->decoder = stb_vorbis_open_memory(ogg->bytes + start, (int)size, &code, NULL);
    ogg->link_start = start;
    ogg->link_end = start + size;
    return ogg->decoder;
}

bool ogg_prepare(Buffer *file, Samples *format, Error *warning, Error *error) {
    size_t lost_at;
    if (!ogg_pages_clean(file, &lost_at, error)) {
        return false;
    }
    if (lost_at) {
        error_set(warning, "the Ogg page at byte %zu is damaged or cut short, and is left out",
                  lost_at);
    }
    Ogg ogg = {.bytes = (const uint8_t *)file->data, .size = file->size};
    *format = (Samples){0};
    size_t playable = 0;
    while (playable < ogg.size && open_link(&ogg, playable)) {
        stb_vorbis_info info = stb_vorbis_get_info(ogg.decoder);
        int rate = (int)fmin(info.sample_rate, INT32_MAX);
        if (playable > 0 && rate != format->rate) {
            break;
        }
        double frames = stb_vorbis_stream_length_in_samples(ogg.decoder);
        *format = (Samples){.frame_count = (int)fmin(format->frame_count + frames, INT32_MAX),
                            .channels = clamp_int(info.channels, max_int(format->channels, 1), 2),
                            .rate = rate};
        playable = ogg.link_end;
    }
    stb_vorbis_close(ogg.decoder);
    if (playable == 0) {
        return error_set(error, "its Vorbis stream holds no sound that the decoder can read");
    }
    if (format->frame_count == 0 && lost_at) {
        return error_set(error, "the Ogg page at byte %zu is damaged or cut short", lost_at);
    }
    if (playable < file->size) {
        error_set(warning, "it plays only up to a part that is unreadable or has another rate");
    }
    file->size = playable;
    return true;
}

Ogg *ogg_open(const void *bytes, size_t size) {
    Ogg *ogg = malloc(sizeof *ogg);
    if (!ogg) {
        return NULL;
    }
    *ogg = (Ogg){.bytes = bytes, .size = size};
    if (!open_link(ogg, 0)) {
        free(ogg);
        return NULL;
    }
    return ogg;
}

void ogg_close(Ogg *ogg) {
    if (ogg) {
        stb_vorbis_close(ogg->decoder);
        free(ogg);
    }
}

int ogg_read(Ogg *ogg, int channels, int16_t *values, int frame_count) {
    int done = 0;
    while (ogg->decoder) {
        done += stb_vorbis_get_samples_short_interleaved(
            ogg->decoder, channels, values + done * channels, (frame_count - done) * channels);
        if (done == frame_count || ogg->link_end == ogg->size) {
            break;
        }
        open_link(ogg, ogg->link_end);
    }
    return done;
}

void ogg_seek(Ogg *ogg, int frame) {
    if (!ogg->decoder || ogg->link_start != 0) {
        open_link(ogg, 0);
    }
    unsigned left = (unsigned)frame;
    while (ogg->decoder && left > 0 && ogg->link_end < ogg->size &&
           left >= stb_vorbis_stream_length_in_samples(ogg->decoder)) {
        left -= stb_vorbis_stream_length_in_samples(ogg->decoder);
        open_link(ogg, ogg->link_end);
    }
    if (ogg->decoder && left == 0) {
        stb_vorbis_seek_start(ogg->decoder);
    } else if (ogg->decoder && (left >= stb_vorbis_stream_length_in_samples(ogg->decoder) ||
                                !stb_vorbis_seek(ogg->decoder, left))) {
        stb_vorbis_close(ogg->decoder);
        ogg->decoder = NULL;
    }
}
