#include "gfx/command.h"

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
    target->kernels->sample(pixels, PATCH_SIDE, patch.w, patch.h, &sampler);
    raster_blit(target, patch, &(Blit){pixels, PATCH_SIDE, false, warp->coverage, warp->shade});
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

void raster_fill(const Target *target, Box area, Box box, Pixel pixel) {
    box = box_intersection(box, area);
    if (box.w > 0 && box.h > 0) {
        Pixel *corner = canvas_row(target->canvas, box.y) + box.x;
        target->kernels->fill(corner, target->canvas->stride, box.w, box.h, pixel);
    }
}

static void raster_command(const Target *target, const DrawList *list, const DrawCommand *command) {
    Box area = command->area;
    if (command->kind == COMMAND_BLIT) {
        raster_blit(target, area, &command->blit);
        return;
    }
    const void *details = command->kind == COMMAND_FILL ? NULL : list->details + command->details;
    switch (command->kind) {
    case COMMAND_WARP:
        raster_warp(target, area, details);
        break;
    case COMMAND_TILES:
        raster_tiles(target, area, details);
        break;
    case COMMAND_CIRCLE:
        raster_circle(target, area, details, command->pixel);
        break;
    case COMMAND_LINES:
        raster_lines(target, area, details, command->point_count, command->pixel);
        break;
    case COMMAND_POLYGON:
        raster_polygon(target, area, details, command->point_count, command->pixel);
        break;
    default:
        raster_fill(target, area, area, command->pixel);
    }
}

void raster_draw(DrawList *list, Canvas *canvas, Simd simd) {
    assert(canvas->w >= list->bounds.w && canvas->h >= list->bounds.h);
    Target target = {canvas, kernels_for(simd)};
    const int *sequence = draw_list_sort(list);
    for (int i = 0; i < list->count; i++) {
        raster_command(&target, list, &list->commands[sequence ? sequence[i] : i]);
    }
}
