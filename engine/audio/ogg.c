#include "audio/ogg.h"

#include "base/maths.h"

#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

enum { PAGE_HEADER_SIZE = 27, CHECKSUM_OFFSET = 22, SEGMENT_COUNT_OFFSET = 26 };

// 0 if no whole page starts here.
static size_t page_size(const uint8_t *page, size_t available) {
    if (available < PAGE_HEADER_SIZE || memcmp(page, "OggS", 4) != 0) {
        return 0;
    }
    size_t table_end = (size_t)PAGE_HEADER_SIZE + page[SEGMENT_COUNT_OFFSET], size = table_end;
    for (size_t i = PAGE_HEADER_SIZE; i < table_end && i < available; i++) {
        size += page[i];
    }
    return size <= available ? size : 0;
}

static bool checksum_matches(const uint32_t table[256], const uint8_t *page, size_t size) {
    uint32_t stored = 0, sum = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = page[i];
        if (i >= CHECKSUM_OFFSET && i < CHECKSUM_OFFSET + 4) {
            stored |= byte << 8 * (i - CHECKSUM_OFFSET);
            byte = 0;
        }
        sum = sum << 8 ^ table[sum >> 24 ^ byte];
    }
    return sum == stored;
}

// stb_vorbis skips the checksums and trusts what it reads, so a damaged file could crash it.
static bool check_pages(const uint8_t *bytes, size_t size, Error *error) {
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++) {
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? 0x04c11db7U : 0);
        }
    }
    for (size_t at = 0, length; at < size; at += length) {
        length = page_size(bytes + at, size - at);
        if (length == 0 || !checksum_matches(table, bytes + at, length)) {
            return error_set(error, "the Ogg page at byte %zu is damaged or cut short", at);
        }
        bool ends_stream = bytes[at + 5] & 4;
        if (ends_stream) {
            break;
        }
    }
    return true;
}

bool ogg_inspect(const void *bytes, size_t size, Samples *format, Error *error) {
    if (!check_pages(bytes, size, error)) {
        return false;
    }
    Ogg *ogg = ogg_open(bytes, size);
    if (!ogg) {
        return error_set(error, "this Ogg file holds no Vorbis sound; Opus and FLAC are not read");
    }
    stb_vorbis_info info = stb_vorbis_get_info(ogg);
    *format = (Samples){
        .frame_count = (int)fmin(stb_vorbis_stream_length_in_samples(ogg), INT32_MAX),
        .channels = min_int(info.channels, 2),
        .rate = (int)fmin(info.sample_rate, INT32_MAX),
    };
    ogg_close(ogg);
    return true;
}

Ogg *ogg_open(const void *bytes, size_t size) {
    int code;
    return stb_vorbis_open_memory(bytes, (int)size, &code, NULL);
}

void ogg_close(Ogg *ogg) {
    stb_vorbis_close(ogg);
}

int ogg_read(Ogg *ogg, int channels, int16_t *values, int frame_count) {
    return stb_vorbis_get_samples_short_interleaved(ogg, channels, values, frame_count * channels);
}

void ogg_rewind(Ogg *ogg) {
    stb_vorbis_seek_start(ogg);
}
