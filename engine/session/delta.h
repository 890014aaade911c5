// Packs a snapshot as its difference from another, the base: the 64-byte lines that differ, XORed
// with the base's and put through zstd. Against an empty base, that packs the whole snapshot.
// Packing can be spread over many calls, so that no tick pays for all of it.
#pragma once

#include "session/block_pool.h"

// Memory that can be read up to the end of its last 64-byte line.
typedef struct Bytes {
    const unsigned char *data;
    size_t size;
} Bytes;

typedef struct Delta {
    int first_block; // 0 for none
    size_t packed_size;
    size_t size;    // of the snapshot
    size_t changed; // how much of that differed from the base
} Delta;

// What a snapshot is compared with: plain memory, or else a delta that was packed against nothing.
// With neither, it is empty.
typedef struct DeltaBase {
    Bytes plain;
    Delta packed;
} DeltaBase;

// Is told that `bytes` more are about to be taken, so that it can free others first.
typedef struct RoomMaker {
    void (*make_room)(void *user, size_t bytes);
    void *user;
} RoomMaker;

typedef struct Packer Packer;

// `room` is the most that all deltas together can ever take. Returns NULL when memory runs out.
Packer *packer_create(size_t room, RoomMaker room_maker);
// Frees every delta too. NULL is ignored.
void packer_destroy(Packer *packer);
// Its deltas and its own buffers.
size_t packer_bytes_held(const Packer *packer);

// One snapshot is packed at a time. Until that has ended, the snapshot and the base must not
// change, and no delta may be applied.
void packer_begin(Packer *packer, Bytes snapshot, DeltaBase base);
// Does 1/`steps` of the work that is left. Returns true when it has ended, with the result in
// `delta`, which has no block if memory ran out.
bool packer_work(Packer *packer, int steps, Delta *delta);

// `bytes` starts with `base_size` bytes of the delta's base, and becomes its snapshot.
void delta_apply(Packer *packer, const Delta *delta, unsigned char *bytes, size_t base_size);
void delta_free(Packer *packer, Delta *delta);

// Rounds up to whole lines.
size_t delta_padded(size_t size);
