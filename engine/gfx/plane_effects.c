#include "gfx/plane_effects.h"

#include "gfx/spans.h"
#include "gfx/vectorised.h"

bool planes_merge(const Planes *planes, Image *merged, Simd simd) {
    assert(planes->count > 0);
    if (!image_resize(merged, planes->items[0].area.w, planes->items[0].area.h)) {
        return false;
    }
    Target target = {merged, kernels_for(simd), BLEND_NORMAL};
    for (int i = 0; i < planes->count; i++) {
        const Plane *plane = &planes->items[i];
        raster_blit(&target, plane->area,
                    &(Blit){.from = plane->image.pixels,
                            .stride = plane->image.stride,
                            .coverage = i == 0 ? COVERAGE_OPAQUE : COVERAGE_BLENDED,
                            .shade = {COLOR_WHITE, 0}});
    }
    return true;
}

ALWAYS_INLINE void recolor_row(Pixel *restrict row, const Pixel *colors, int count) {
    for (int x = 0; x < count; x++) {
        row[x] = pixel_scale(colors[x], row[x] >> 24);
    }
}
VECTORISED(recolor_row, (Pixel *restrict row, const Pixel *colors, int count), (row, colors, count))

void planes_recolor(Planes *planes, const Image *merged, Box area, Simd simd) {
    for (int i = 0; i < planes->count; i++) {
        Plane *plane = &planes->items[i];
        Box part = box_intersection(area, plane->area);
        for (int y = part.y; part.w > 0 && y < part.y + part.h; y++) {
            Pixel *row = image_row(&plane->image, y - plane->area.y) + (part.x - plane->area.x);
            recolor_row_at(simd, row, image_row(merged, y) + part.x, part.w);
        }
    }
}

ALWAYS_INLINE void glow_pixels(Pixel *restrict row, const Pixel *glow, int count) {
    for (int x = 0; x < count; x++) {
        uint32_t alpha = row[x] >> 24;
        Pixel added = pixel_scale(glow[x], alpha), sum = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            uint32_t channel = (row[x] >> shift & 255) + (added >> shift & 255);
            sum |= (channel < alpha ? channel : alpha) << shift;
        }
        row[x] = sum;
    }
}

// Most blocks of a plane are wholly transparent or wholly opaque.
ALWAYS_INLINE void glow_row(Pixel *restrict row, const Pixel *glow, int count) {
    int x = 0;
    for (; x + SPAN_BLOCK <= count; x += SPAN_BLOCK) {
        if (pixels_are_opaque(row + x, SPAN_BLOCK)) {
            add_to_opaque(row + x, glow + x, SPAN_BLOCK);
        } else if (!span_block_is_clear(row, x, count)) {
            glow_pixels(row + x, glow + x, SPAN_BLOCK);
        }
    }
    glow_pixels(row + x, glow + x, count - x);
}
VECTORISED(glow_row, (Pixel *restrict row, const Pixel *glow, int count), (row, glow, count))

void planes_add_glow(Planes *planes, const Image *glow, Simd simd) {
    for (int y = 0; y < glow->h; y++) {
        for (Span span = {0}; span_next(&span, image_row(glow, y), glow->w);) {
            for (int i = 0; i < planes->count; i++) {
                Plane *plane = &planes->items[i];
                Box part = box_intersection((Box){span.x, y, span.w, 1}, plane->area);
                if (part.w > 0 && part.h > 0) {
                    Pixel *row =
                        image_row(&plane->image, y - plane->area.y) + (part.x - plane->area.x);
                    glow_row_at(simd, row, image_row(glow, y) + part.x, part.w);
                }
            }
        }
    }
}
