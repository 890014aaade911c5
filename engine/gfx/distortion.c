#include "gfx/distortion.h"

#include "gfx/vectorised.h"

enum {
    TURN = 4096,   // a wave's phase goes round in this many steps
    FULL = 256,    // the whole of a weight, and one pixel of a strength
    HEAT_EDGE = 8, // heat dies away over this many pixels at its sides
};

typedef struct Job {
    const Distortion *distortion;
    Image *image;
    Image *source; // a copy of `copied` from before any pixel moved
    Box area, copied;
    UnitGrid grid;
    int strength; // in 256ths of an art pixel
    int phase;
    Simd simd;
} Job;

// Two parabolas, which are near enough to a sine. From -FULL to FULL.
static int wave(int64_t phase) {
    int part = (int)((uint64_t)phase % TURN), within = part % (TURN / 2);
    int height = within * (TURN / 2 - within) / (TURN * TURN / 16 / FULL);
    return part < TURN / 2 ? height : -height;
}

// The whole pixels that a wave's height moves things by.
static int shift_of(const Job *job, int height) {
    return floor_div(job->strength * height + FULL * FULL / 2, FULL * FULL) * job->grid.scale;
}

static int unit_x(const Job *job, int x) {
    return floor_div(x - job->grid.origin.x, job->grid.scale);
}

static int unit_y(const Job *job, int y) {
    return floor_div(y - job->grid.origin.y, job->grid.scale);
}

// Where a coordinate of the art is in the picture, or somewhere far outside it.
static int placed(int unit, int scale, int offset) {
    return (int)maths_clamp((double)unit * scale + offset, -DRAW_REACH, DRAW_REACH);
}

Box distortion_area(const Distortion *distortion) {
    const DrawState *state = &distortion->state;
    Box region = distortion->region;
    int x = placed(region.x, state->scale, state->offset_x);
    int y = placed(region.y, state->scale, state->offset_y);
    Box box = {x, y, placed(region.x + region.w, state->scale, state->offset_x) - x,
               placed(region.y + region.h, state->scale, state->offset_y) - y};
    return box_intersection(box, state->clip);
}

static Pixel source_at(const Job *job, int x, int y) {
    Box copied = job->copied;
    return image_row(
        job->source,
        clamp_int(y - copied.y, 0, copied.h - 1))[clamp_int(x - copied.x, 0, copied.w - 1)];
}

// Copies `count` pixels, taking each from `shift` further right, or else from the nearest end.
static void copy_shifted(Pixel *restrict to, const Pixel *restrict from, int count, int shift) {
    int first = clamp_int(-shift, 0, count), end = clamp_int(count - shift, first, count);
    for (int x = 0; x < first; x++) {
        to[x] = from[0];
    }
    if (end > first) {
        memcpy(to + first, from + first + shift, (size_t)(end - first) * sizeof *to);
    }
    for (int x = end; x < count; x++) {
        to[x] = from[count - 1];
    }
}

// pixel_mix, a byte at a time, which vectorises into narrower lanes.
ALWAYS_INLINE void mix_bytes(uint8_t *restrict to, const uint8_t *from, int count,
                             uint16_t weight) {
    uint16_t rest = (uint16_t)(FULL - weight);
    for (int i = 0; i < count; i++) {
        to[i] = (uint8_t)((uint16_t)(to[i] * rest + from[i] * weight) >> 8);
    }
}
VECTORISED(mix_bytes, (uint8_t *restrict to, const uint8_t *from, int count, uint16_t weight),
           (to, from, count, weight))

// Each row sways as a whole. The reflection sways more, and fades with depth and toward the top of
// the picture, beyond which there is nothing to reflect.
static void water_row(const Job *job, int y) {
    const Distortion *water = job->distortion;
    int row = unit_y(job, y), depth = row - water->region.y, count = job->area.w;
    int64_t along = (int64_t)row * TURN / water->size;
    int height = (2 * wave(along - job->phase) + wave(along * 7 / 3 + 2 * (int64_t)job->phase)) / 3;
    height = height * min_int(depth + 1, 4) / 4;
    Pixel *to = image_row(job->image, y) + job->area.x, *moved = job->source->pixels;
    int shift = shift_of(job, height);
    if (shift != 0) {
        memcpy(moved, to, (size_t)count * sizeof *to);
        copy_shifted(to, moved, count, shift);
    }
    if (water->color >> 24) {
        kernels_for(job->simd)->fill(to, count, count, 1, pixel_from_color(water->color));
    }

    int64_t mirrored = y - (2 * (int64_t)depth + 1) * job->grid.scale;
    if (mirrored >= 0 && water->reflection > 0) {
        int margin = min_int((int)mirrored / job->grid.scale + 1, 16);
        double fade = (1 - 0.75 * depth / water->region.h) * margin / 16;
        uint16_t weight = (uint16_t)draw_round(water->reflection * fade * FULL);
        copy_shifted(moved, image_row(job->image, (int)mirrored) + job->area.x, count,
                     shift_of(job, -2 * height));
        mix_bytes_at(job->simd, (uint8_t *)to, (const uint8_t *)moved, 4 * count, weight);
    }
}

// The waves rise, and die away toward the top and the sides.
static void heat_row(const Job *job, int y) {
    const Distortion *heat = job->distortion;
    Box region = heat->region;
    int row = unit_y(job, y), step = TURN / heat->size;
    int low = (int)((int64_t)(row - region.y + 1) * 2 * FULL / region.h);
    int64_t along = (int64_t)row * TURN / heat->size + 2 * (int64_t)job->phase;
    Pixel *to = image_row(job->image, y);
    for (int x = job->area.x; x < job->area.x + job->area.w; x++) {
        int column = unit_x(job, x);
        int inside = min_int(column - region.x + 1, region.x + region.w - column);
        int share = min_int(low, FULL) * min_int(inside, HEAT_EDGE) / HEAT_EDGE;
        int bend = 3 * wave((int64_t)column * step / 3 + job->phase);
        to[x] = source_at(job, x + shift_of(job, wave(along + bend) * share / FULL), y);
    }
}

// A band that shows what lies nearer to the centre, most of all along its middle.
static void ring_row(const Job *job, int y) {
    const Distortion *ring = job->distortion;
    int outer = ring->region.w / 2, thickness = min_int(ring->size, outer);
    int inner = outer - thickness, down = unit_y(job, y) - ring->region.y - outer;
    Pixel *to = image_row(job->image, y);
    for (int x = job->area.x; x < job->area.x + job->area.w; x++) {
        int across = unit_x(job, x) - ring->region.x - outer;
        int squared = across * across + down * down;
        if (squared <= inner * inner || squared >= outer * outer) {
            continue;
        }
        int sixteenths = (int)sqrt(squared * 256.0); // a square root is exact on every system
        int height = wave((sixteenths - 16 * inner) * (TURN / 32) / thickness);
        to[x] = source_at(job, x - shift_of(job, height * across * 16 / sixteenths),
                          y - shift_of(job, height * down * 16 / sixteenths));
    }
}

bool distortion_apply(Image *image, const Distortion *distortion, Image *scratch, Simd simd) {
    assert(distortion->size >= 1 && distortion->strength <= DISTORTION_STRENGTH_LIMIT);
    const DrawState *state = &distortion->state;
    Box whole = {0, 0, image->w, image->h};
    Box area = box_intersection(distortion_area(distortion), whole);
    if (area.w <= 0 || area.h <= 0) {
        return true;
    }
    int reach = (int)ceil(distortion->strength) * state->scale;
    Box around = {area.x - reach, area.y - reach, area.w + 2 * reach, area.h + 2 * reach};
    double turns = distortion->seconds / 2;
    Job job = {.distortion = distortion,
               .image = image,
               .source = scratch,
               .simd = simd,
               .area = area,
               .copied = box_intersection(around, whole),
               .grid = {{state->offset_x, state->offset_y}, state->scale},
               .strength = draw_round(distortion->strength * FULL),
               .phase = (int)((turns - floor(turns)) * TURN)};
    bool water = distortion->kind == DISTORTION_WATER;
    if (!image_resize(scratch, job.copied.w, water ? 1 : job.copied.h)) {
        return false;
    }
    for (int y = 0; !water && y < job.copied.h; y++) {
        memcpy(image_row(scratch, y), image_row(image, job.copied.y + y) + job.copied.x,
               (size_t)job.copied.w * sizeof(Pixel));
    }
    for (int y = area.y; y < area.y + area.h; y++) {
        if (water) {
            water_row(&job, y);
        } else if (distortion->kind == DISTORTION_HEAT) {
            heat_row(&job, y);
        } else {
            ring_row(&job, y);
        }
    }
    return true;
}
