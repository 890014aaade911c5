#include "audio/ogg_pages.h"

#include "audio/formats.h"

#include <string.h>

// Offsets in a page's header, from RFC 3533.
enum { FLAGS = 5, SERIAL = 14, SEQUENCE = 18, CHECKSUM = 22, SEGMENT_COUNT = 26, HEADER_SIZE = 27 };
enum { CONTINUES_PACKET = 1, BEGINS_STREAM = 2, ENDS_STREAM = 4 };
// A packet ends with its first segment that is shorter than this.
enum { FULL_SEGMENT = 255 };
enum { VORBIS_HEADER_PACKETS = 3 };
// Checking a damaged page costs up to 64 KiB of reading, so the search gives up after this many.
enum { DAMAGED_PAGE_LIMIT = 1000 };

typedef struct Cleaner {
    uint32_t checksum_table[256];
    uint8_t *bytes;
    size_t kept;      // the size of the output, which overwrites the input
    size_t last_page; // where the last page of the output starts
    size_t link;      // where the link that is being read starts in the output
    bool in_link, in_lost_packet;
    uint32_t serial, next_sequence;
    int header_packets;
    size_t damage_at, lost_at; // damage_at is 0 again once a page of the link follows it
    const char *other_format;
} Cleaner;

static uint32_t read_word(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static size_t sum_of_segments(const uint8_t *page, int count) {
    size_t size = 0;
    for (int i = 0; i < count; i++) {
        size += page[HEADER_SIZE + i];
    }
    return size;
}

static size_t body_offset(const uint8_t *page) {
    return (size_t)HEADER_SIZE + page[SEGMENT_COUNT];
}

// 0 if no whole page starts here.
static size_t page_size(const uint8_t *page, size_t available) {
    if (available < HEADER_SIZE || memcmp(page, "OggS", 4) != 0 || available < body_offset(page)) {
        return 0;
    }
    size_t size = body_offset(page) + sum_of_segments(page, page[SEGMENT_COUNT]);
    return size <= available ? size : 0;
}

static void fill_checksum_table(uint32_t table[256]) {
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++) {
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? 0x04c11db7U : 0);
        }
    }
}

static uint32_t checksum_of(const Cleaner *cleaner, const uint8_t *page, size_t size) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = i >= CHECKSUM && i < CHECKSUM + 4 ? 0 : page[i];
        sum = sum << 8 ^ cleaner->checksum_table[sum >> 24 ^ byte];
    }
    return sum;
}

// Cuts the last page of the output down to the segments from `first` up to `end`.
static void trim_last_page(Cleaner *cleaner, int first, int end) {
    uint8_t *page = cleaner->bytes + cleaner->last_page;
    if (first == end) {
        cleaner->kept = cleaner->last_page;
        return;
    }
    size_t skipped = sum_of_segments(page, first), body = sum_of_segments(page, end) - skipped;
    const uint8_t *from = page + body_offset(page) + skipped;
    memmove(page + HEADER_SIZE, page + HEADER_SIZE + first, (size_t)(end - first));
    page[SEGMENT_COUNT] = (uint8_t)(end - first);
    memmove(page + body_offset(page), from, body);
    size_t size = body_offset(page) + body;
    uint32_t sum = checksum_of(cleaner, page, size);
    for (int i = 0; i < 4; i++) {
        page[CHECKSUM + i] = (uint8_t)(sum >> 8 * i);
    }
    cleaner->kept = cleaner->last_page + size;
}

// Pages are missing from here on, so a packet that the last page left unfinished must go too.
static void note_loss(Cleaner *cleaner) {
    cleaner->lost_at = cleaner->lost_at ? cleaner->lost_at : cleaner->damage_at;
    cleaner->in_lost_packet = true;
    if (cleaner->kept > cleaner->last_page) {
        const uint8_t *page = cleaner->bytes + cleaner->last_page;
        int end = page[SEGMENT_COUNT];
        while (end > 0 && page[HEADER_SIZE + end - 1] == FULL_SEGMENT) {
            end--;
        }
        trim_last_page(cleaner, 0, end);
    }
}

// Drops the end of a packet whose beginning was lost.
static void drop_lost_packet(Cleaner *cleaner) {
    uint8_t *page = cleaner->bytes + cleaner->last_page;
    int count = page[SEGMENT_COUNT], first = 0;
    cleaner->in_lost_packet = page[FLAGS] & CONTINUES_PACKET;
    while (cleaner->in_lost_packet && first < count) {
        cleaner->in_lost_packet = page[HEADER_SIZE + first++] == FULL_SEGMENT;
    }
    page[FLAGS] &= (uint8_t)~CONTINUES_PACKET;
    trim_last_page(cleaner, first, count);
}

// A link that lacks any of its headers is dropped whole.
static void end_link(Cleaner *cleaner) {
    if (cleaner->in_link && cleaner->damage_at) {
        note_loss(cleaner);
    }
    if (cleaner->header_packets < VORBIS_HEADER_PACKETS) {
        cleaner->kept = cleaner->link;
    }
    cleaner->in_link = false;
}

static void begin_stream(Cleaner *cleaner, const uint8_t *page, size_t size) {
    const uint8_t *packet = page + body_offset(page);
    size_t packet_size = size - body_offset(page);
    // Streams that play together all begin before any of them goes on.
    bool is_beside_link = cleaner->in_link && cleaner->header_packets < VORBIS_HEADER_PACKETS;
    if (packet_size < 7 || memcmp(packet, "\1vorbis", 7) != 0) {
        const char *format = format_of_ogg_stream(packet, packet_size);
        cleaner->other_format = format ? format : cleaner->other_format;
    } else if (!is_beside_link) {
        end_link(cleaner);
        cleaner->in_link = true;
        cleaner->in_lost_packet = false;
        cleaner->link = cleaner->kept;
        cleaner->serial = read_word(page + SERIAL);
        cleaner->next_sequence = read_word(page + SEQUENCE);
        cleaner->header_packets = 0;
    }
}

static void take_page(Cleaner *cleaner, const uint8_t *page, size_t size) {
    if (!cleaner->in_link || read_word(page + SERIAL) != cleaner->serial) {
        return;
    }
    // Some tag editors misnumber pages, so a jump in the numbers means a loss only after damage.
    if (cleaner->damage_at && read_word(page + SEQUENCE) != cleaner->next_sequence) {
        note_loss(cleaner);
        if (cleaner->header_packets < VORBIS_HEADER_PACKETS) {
            end_link(cleaner);
            return;
        }
    }
    cleaner->damage_at = 0;
    cleaner->next_sequence = read_word(page + SEQUENCE) + 1;
    for (int i = 0; i < page[SEGMENT_COUNT] && cleaner->header_packets < VORBIS_HEADER_PACKETS;
         i++) {
        cleaner->header_packets += page[HEADER_SIZE + i] < FULL_SEGMENT;
    }
    bool ends = page[FLAGS] & ENDS_STREAM;
    cleaner->last_page = cleaner->kept;
    memmove(cleaner->bytes + cleaner->kept, page, size);
    cleaner->kept += size;
    if (cleaner->in_lost_packet) {
        drop_lost_packet(cleaner);
    }
    if (ends) {
        end_link(cleaner);
    }
}

bool ogg_pages_clean(Buffer *file, size_t *lost_at, Error *error) {
    Cleaner cleaner = {.bytes = (uint8_t *)file->data};
    fill_checksum_table(cleaner.checksum_table);
    int damaged_pages = 0;
    bool any_damage = false;
    for (size_t at = 0; at < file->size && damaged_pages < DAMAGED_PAGE_LIMIT;) {
        const uint8_t *page = cleaner.bytes + at;
        size_t size = page_size(page, file->size - at);
        if (size == 0 || checksum_of(&cleaner, page, size) != read_word(page + CHECKSUM)) {
            damaged_pages += size > 0;
            any_damage = true;
            cleaner.damage_at = cleaner.damage_at ? cleaner.damage_at : at;
            at++;
            continue;
        }
        if (page[FLAGS] & BEGINS_STREAM) {
            begin_stream(&cleaner, page, size);
        }
        take_page(&cleaner, page, size);
        at += size;
    }
    end_link(&cleaner);
    *lost_at = cleaner.lost_at;
    file->size = cleaner.kept;
    if (cleaner.kept > 0) {
        return true;
    }
    if (cleaner.other_format) {
        return format_refuse(cleaner.other_format, error);
    }
    if (any_damage || cleaner.header_packets > 0) {
        return error_set(error, "the headers of this Ogg file are damaged or cut short");
    }
    return error_set(error, "this Ogg file holds no Vorbis sound");
}

size_t ogg_link_size(const uint8_t *bytes, size_t available) {
    size_t size = page_size(bytes, available);
    while (size < available && !(bytes[size + FLAGS] & BEGINS_STREAM)) {
        size += page_size(bytes + size, available - size);
    }
    return size;
}
