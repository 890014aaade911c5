#include "gfx/lighting.h"

#include <assert.h>
#include <stdlib.h>

// A warped picture is sampled a patch at a time, and each patch is then blitted.
enum { PATCH_SIDE = 64, PATCH_STEP_LIMIT = 1 << 24 };

// Whether a coordinate that starts at `start` comes within 0..size anywhere on the patch.
static bool patch_meets(Box patch, int64_t start, int64_t per_x, int64_t per_y, int size) {
    int64_t across = per_x * (patch.w - 1), down = per_y * (patch.h - 1);
    return start + (across > 0 ? across : 0) + (down > 0 ? down : 0) >= 0 &&
           start + (across < 0 ? across : 0) + (down < 0 ? down : 0) < (int64_t)size << 16;
}

static void sample(const Target *target, Pixel *patch, int w, int h, const Sampler *sampler,
                   const Palette *palette) {
    target->kernels->sample(patch, PATCH_SIDE, w, h, sampler);
    for (int y = 0; palette && y < h; y++) {
        palette_apply(palette, patch + (ptrdiff_t)y * PATCH_SIDE, w);
    }
}

static void warp_patch(const Target *target, Box patch, const Warp *warp, int x, int y) {
    int64_t u = warp->u + warp->u_per_x * x + warp->u_per_y * y;
    int64_t v = warp->v + warp->v_per_x * x + warp->v_per_y * y;
    if (!patch_meets(patch, u, warp->u_per_x, warp->u_per_y, warp->w) ||
        !patch_meets(patch, v, warp->v_per_x, warp->v_per_y, warp->h)) {
        return;
    }
    _Alignas(64) Pixel pixels[PATCH_SIDE * PATCH_SIDE];
    Sampler sampler = {warp->pixels,
                       warp->stride,
                       warp->w,
                       warp->h,
                       (uint32_t)u,
                       (uint32_t)v,
                       (uint32_t)warp->u_per_x,
                       (uint32_t)warp->v_per_x,
                       (uint32_t)warp->u_per_y,
                       (uint32_t)warp->v_per_y};
    if (warp->u_per_y != 0 || warp->v_per_x != 0 || warp->v_per_y == 0 ||
        llabs(warp->v_per_y) > 1 << 15) {
        sample(target, pixels, patch.w, patch.h, &sampler, warp->palette);
        raster_blit(target, patch, &(Blit){pixels, PATCH_SIDE, false, warp->coverage, warp->shade});
        return;
    }
    // Magnified and not turned: one sampled row serves all the rows that show the same source.
    for (int row = 0, end = 0; row < patch.h; row = end) {
        Sampler first = sampler;
        for (; end < patch.h && sampler.v >> 16 == first.v >> 16; end++) {
            sampler.v += sampler.v_per_y;
        }
        sample(target, pixels, patch.w, 1, &first, warp->palette);
        raster_blit(target, (Box){patch.x, patch.y + row, patch.w, end - row},
                    &(Blit){pixels, 0, false, warp->coverage, warp->shade});
    }
}

void raster_warp(const Target *target, Box area, const Warp *warp) {
    // With steps this long, the sampler's 32 bits would wrap round within one patch.
    bool tiny = (llabs(warp->u_per_x) | llabs(warp->v_per_x) | llabs(warp->u_per_y) |
                 llabs(warp->v_per_y)) >= PATCH_STEP_LIMIT;
    int side = tiny ? 1 : PATCH_SIDE;
    for (int y = 0; y < area.h; y += side) {
        for (int x = 0; x < area.w; x += side) {
            Box patch = box_intersection((Box){area.x + x, area.y + y, side, side}, area);
            warp_patch(target, patch, warp, x, y);
        }
    }
}

void raster_fill(const Target *target, Box area, Pixel pixel) {
    if (target->blend != BLEND_NORMAL) {
        raster_blended_fill(target, area, pixel);
        return;
    }
    Pixel *corner = image_row(target->canvas, area.y) + area.x;
    target->kernels->fill(corner, target->canvas->stride, area.w, area.h, pixel);
}

inline void raster_command(const Target *target, const DrawCommand *command, const void *details) {
    Target blended;
    if (command->blend != BLEND_NORMAL) {
        blended = (Target){target->canvas, target->kernels, command->blend};
        target = &blended;
    }
    switch (command->kind) {
    case COMMAND_BLIT:
        raster_blit(target, command->area, &command->blit);
        break;
    case COMMAND_FILL:
        raster_fill(target, command->area, command->pixel);
        break;
    case COMMAND_WARP:
        raster_warp(target, command->area, details);
        break;
    case COMMAND_TILES:
        raster_tiles(target, command->area, details);
        break;
    default:
        raster_shape(target, command, details);
    }
}

static bool needs_light(const DrawList *list, DrawPart part) {
    if (!draw_list_is_lit(list)) {
        return false;
    }
    if (!part.is_clear && !draw_part_starts_opaque(list, part)) {
        return true;
    }
    for (int i = part.first; i < part.end; i++) {
        const DrawCommand *command = draw_part_command(list, part, i);
        if (!command->emission.unlit || command->blend != BLEND_NORMAL) {
            return true;
        }
    }
    return false;
}

void raster_draw_part(const DrawList *list, Image *canvas, DrawPart part, Simd simd) {
    assert(canvas->w >= list->bounds.w && canvas->h >= list->bounds.h);
    assert(canvas->stride >= canvas->w);
    image_forget_coverage(canvas);
    Target target = {canvas, kernels_for(simd), BLEND_NORMAL};
    if (needs_light(list, part)) {
        raster_lit(list, &target, part);
        return;
    }
    for (int i = part.first; i < part.end; i++) {
        const DrawCommand *command = draw_part_command(list, part, i);
        raster_command(&target, command, draw_command_details(list, command));
    }
}

void raster_draw(DrawList *list, Image *canvas, Simd simd) {
    light_map_sum(list, simd);
    DrawPart all = {draw_list_sort(list), 0, list->count, list->bounds, false};
    raster_draw_part(list, canvas, all, simd);
}
