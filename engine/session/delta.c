#include "session/delta.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { LINE = 64, WORDS = LINE / sizeof(uint64_t), SPAN_LINES = 1024, SPAN = SPAN_LINES * LINE };

// The stream is a series of these, each cut off after its last line.
typedef struct Span {
    uint64_t differs[SPAN_LINES / 64]; // a bit for each line
    uint64_t lines[SPAN_LINES][WORDS];
} Span;

// What zstd takes to unpack a stream of level 1. It does so only at the first seek, so the memory
// is counted from the start.
enum { DECOMPRESSOR_BYTES = 1280 << 10 };

typedef struct Reader {
    int next_block;
    size_t unread;
    ZSTD_inBuffer in;
} Reader;

struct Packer {
    BlockPool pool;
    RoomMaker room_maker;
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
    Span span;
    Reader reader;
    unsigned char base_span[SPAN]; // the part of a packed base that is being compared

    // The snapshot that is being packed.
    Bytes snapshot;
    DeltaBase base;
    size_t done;
    Delta delta;
    int last_block;
    ZSTD_outBuffer out;
    bool failed;
};

size_t delta_padded(size_t size) {
    return (size + LINE - 1) / LINE * LINE;
}

Packer *packer_create(size_t room, RoomMaker room_maker) {
    Packer *packer = calloc(1, sizeof *packer);
    if (!packer) {
        return NULL;
    }
    packer->room_maker = room_maker;
    packer->compressor = ZSTD_createCCtx();
    packer->decompressor = ZSTD_createDCtx();
    if (!packer->compressor || !packer->decompressor || !block_pool_open(&packer->pool, room)) {
        packer_destroy(packer);
        return NULL;
    }
    ZSTD_CCtx_setParameter(packer->compressor, ZSTD_c_compressionLevel, 1);
    return packer;
}

void packer_destroy(Packer *packer) {
    if (packer) {
        ZSTD_freeCCtx(packer->compressor);
        ZSTD_freeDCtx(packer->decompressor);
        block_pool_close(&packer->pool);
        free(packer);
    }
}

size_t packer_bytes_held(const Packer *packer) {
    size_t decompressor = ZSTD_sizeof_DCtx(packer->decompressor);
    return sizeof *packer + block_pool_bytes_held(&packer->pool) +
           ZSTD_sizeof_CCtx(packer->compressor) +
           (decompressor > DECOMPRESSOR_BYTES ? decompressor : DECOMPRESSOR_BYTES);
}

static void begin_reading(Packer *packer, const Delta *delta) {
    ZSTD_DCtx_reset(packer->decompressor, ZSTD_reset_session_only);
    packer->reader = (Reader){delta->first_block, delta->packed_size, {0}};
}

static void read_packed(Packer *packer, void *bytes, size_t size) {
    const BlockPool *pool = &packer->pool;
    Reader *reader = &packer->reader;
    ZSTD_outBuffer out = {bytes, size, 0};
    while (out.pos < size) {
        if (reader->in.pos == reader->in.size && reader->unread > 0) {
            size_t length = reader->unread < BLOCK_SIZE ? reader->unread : BLOCK_SIZE;
            reader->in = (ZSTD_inBuffer){block_pool_bytes(pool, reader->next_block), length, 0};
            reader->unread -= length;
            reader->next_block = pool->next[reader->next_block];
        }
        // The stream is the engine's own, so this fails only if zstd gets no memory for its window.
        // The arena is half written by then, and there is no way back.
        if (ZSTD_isError(ZSTD_decompressStream(packer->decompressor, &out, &reader->in))) {
            abort();
        }
    }
}

// Reads the next span, and XORs its lines into `bytes`.
static void apply_span(Packer *packer, unsigned char *bytes) {
    Span *span = &packer->span;
    read_packed(packer, span->differs, sizeof span->differs);
    size_t count = 0;
    for (size_t word = 0; word < SPAN_LINES / 64; word++) {
        count += (size_t)__builtin_popcountll(span->differs[word]);
    }
    read_packed(packer, span->lines, count * LINE);
    count = 0;
    for (size_t word = 0; word < SPAN_LINES / 64; word++) {
        for (uint64_t bits = span->differs[word]; bits; bits &= bits - 1, count++) {
            unsigned char *to = bytes + (word * 64 + __builtin_ctzll(bits)) * LINE;
            uint64_t line[WORDS];
            memcpy(line, to, LINE);
            for (size_t i = 0; i < WORDS; i++) {
                line[i] ^= span->lines[count][i];
            }
            memcpy(to, line, LINE);
        }
    }
}

void packer_begin(Packer *packer, Bytes snapshot, DeltaBase base) {
    begin_reading(packer, &base.packed);
    ZSTD_CCtx_reset(packer->compressor, ZSTD_reset_session_only);
    packer->snapshot = snapshot;
    packer->base = base;
    packer->done = 0;
    packer->delta = (Delta){.size = snapshot.size};
    packer->last_block = 0;
    packer->out = (ZSTD_outBuffer){0};
    packer->failed = false;
}

static bool make_room_to_write(Packer *packer) {
    if (packer->out.pos < packer->out.size) {
        return true;
    }
    packer->room_maker.make_room(packer->room_maker.user, BLOCK_SIZE + sizeof *packer->pool.next);
    int block = block_pool_take(&packer->pool, packer->last_block);
    if (!block) {
        return false;
    }
    if (!packer->last_block) {
        packer->delta.first_block = block;
    }
    packer->last_block = block;
    packer->delta.packed_size += packer->out.pos;
    packer->out = (ZSTD_outBuffer){block_pool_bytes(&packer->pool, block), BLOCK_SIZE, 0};
    return true;
}

static bool write_packed(Packer *packer, size_t size, ZSTD_EndDirective directive) {
    ZSTD_inBuffer in = {&packer->span, size, 0};
    size_t unflushed;
    do {
        if (!make_room_to_write(packer)) {
            return false;
        }
        unflushed = ZSTD_compressStream2(packer->compressor, &packer->out, &in, directive);
        if (ZSTD_isError(unflushed)) {
            return false;
        }
    } while (in.pos < in.size || (directive == ZSTD_e_end && unflushed > 0));
    return true;
}

// The base from `done` on. A packed base gives one span at a time.
static Bytes next_of_base(Packer *packer) {
    const DeltaBase *base = &packer->base;
    if (packer->done < base->packed.size) {
        memset(packer->base_span, 0, SPAN);
        apply_span(packer, packer->base_span);
        return (Bytes){packer->base_span, SPAN};
    }
    if (packer->done < base->plain.size) {
        return (Bytes){base->plain.data + packer->done, base->plain.size - packer->done};
    }
    return (Bytes){0};
}

static bool pack_span(Packer *packer) {
    static const uint64_t ZEROES[WORDS];
    Bytes base = next_of_base(packer);
    Bytes snapshot = {packer->snapshot.data + packer->done, packer->snapshot.size - packer->done};
    Span *span = &packer->span;
    memset(span->differs, 0, sizeof span->differs);
    size_t count = 0, at = 0;
    for (int line = 0; line < SPAN_LINES && at < snapshot.size; line++, at += LINE) {
        const unsigned char *old = at < base.size ? base.data + at : (const unsigned char *)ZEROES;
        uint64_t any = 0;
        for (size_t i = 0; i < WORDS; i++) {
            uint64_t now, before;
            memcpy(&now, snapshot.data + at + i * sizeof now, sizeof now);
            memcpy(&before, old + i * sizeof before, sizeof before);
            span->lines[count][i] = now ^ before;
            any |= now ^ before;
        }
        span->differs[line / 64] |= (uint64_t)(any != 0) << line % 64;
        count += any != 0;
    }
    packer->done += SPAN;
    packer->delta.changed += count * LINE;
    return write_packed(packer, sizeof span->differs + count * LINE, ZSTD_e_continue);
}

bool packer_work(Packer *packer, int steps, Delta *delta) {
    assert(steps > 0 && packer->done < packer->snapshot.size);
    size_t last = packer->done + (packer->snapshot.size - packer->done - 1) / (size_t)steps;
    while (!packer->failed && packer->done <= last) {
        packer->failed = !pack_span(packer);
    }
    if (!packer->failed && packer->done < packer->snapshot.size) {
        return false;
    }
    if (packer->failed || !write_packed(packer, 0, ZSTD_e_end)) {
        delta_free(packer, &packer->delta);
    } else {
        packer->delta.packed_size += packer->out.pos;
    }
    *delta = packer->delta;
    return true;
}

void delta_apply(Packer *packer, const Delta *delta, unsigned char *bytes, size_t base_size) {
    assert(delta->first_block);
    if (delta_padded(delta->size) > delta_padded(base_size)) {
        memset(bytes + delta_padded(base_size), 0,
               delta_padded(delta->size) - delta_padded(base_size));
    }
    begin_reading(packer, delta);
    for (size_t start = 0; start < delta->size; start += SPAN) {
        apply_span(packer, bytes + start);
    }
}

void delta_free(Packer *packer, Delta *delta) {
    if (delta->first_block) {
        block_pool_free_chain(&packer->pool, delta->first_block);
    }
    *delta = (Delta){0};
}
