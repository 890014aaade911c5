// Works out which canvas pixels a sprite covers, and where in its image they come from.
#include "gfx/command.h"

enum { FIXED_ONE = 1 << 16 };

// Smaller than this, even the largest image is under a pixel across.
#define SMALLEST_SCALE (0.5 / IMAGE_SIDE_LIMIT)

// Cuts the source to the image, and moves the origin so that what is left stays in its place.
static bool cut_to_image(Sprite *sprite) {
    Box whole = sprite->source;
    int64_t right = (int64_t)whole.x + whole.w, bottom = (int64_t)whole.y + whole.h;
    if (whole.w <= 0 || whole.h <= 0 || right > INT32_MAX || bottom > INT32_MAX || right <= 0 ||
        bottom <= 0) {
        return false;
    }
    Box part = box_intersection(whole, (Box){0, 0, sprite->image->w, sprite->image->h});
    Vec2 before = {(double)part.x - whole.x, (double)part.y - whole.y};
    Vec2 after = {whole.w - part.w - before.x, whole.h - part.h - before.y};
    if (sprite->flips & FLIP_DIAGONAL) {
        before = (Vec2){before.y, before.x};
        after = (Vec2){after.y, after.x};
    }
    sprite->origin.x -= sprite->flips & FLIP_X ? after.x : before.x;
    sprite->origin.y -= sprite->flips & FLIP_Y ? after.y : before.y;
    sprite->source = part;
    return part.w > 0 && part.h > 0;
}

// The pixels that a picture of `size` may cover, before clipping; empty if it is out of reach.
static Box turned_bounds(const Sprite *sprite, Vec2 size, double cosine, double sine) {
    double x = (size.x / 2 - sprite->origin.x) * sprite->scale.x;
    double y = (size.y / 2 - sprite->origin.y) * sprite->scale.y;
    Vec2 centre = {sprite->at.x + x * cosine - y * sine, sprite->at.y + x * sine + y * cosine};
    Vec2 half = {fabs(size.x * sprite->scale.x) / 2, fabs(size.y * sprite->scale.y) / 2};
    Vec2 reach = {half.x * fabs(cosine) + half.y * fabs(sine),
                  half.x * fabs(sine) + half.y * fabs(cosine)};
    if (!(fabs(centre.x) + reach.x < DRAW_REACH && fabs(centre.y) + reach.y < DRAW_REACH)) {
        return (Box){0};
    }
    int left = (int)floor(centre.x - reach.x), top = (int)floor(centre.y - reach.y);
    return (Box){left, top, (int)ceil(centre.x + reach.x) - left,
                 (int)ceil(centre.y + reach.y) - top};
}

// One coordinate of the source, as a function of the canvas position.
typedef struct Axis {
    double start, per_x, per_y;
} Axis;

static Axis axis_mirrored(Axis axis, double size, bool mirrored) {
    return mirrored ? (Axis){size - axis.start, -axis.per_x, -axis.per_y} : axis;
}

// Counts from the corner of the unclipped picture, so that scrolling and clipping change no pixel.
// A pixel centre exactly between two source pixels takes the one to its left or above it.
static int64_t axis_at(Axis axis, Point skipped, int64_t *per_x, int64_t *per_y) {
    // Steps err on the side that Tiled's do, or a scale of 1.5 would break every tie the other way.
    *per_x = (int64_t)(axis.per_x * FIXED_ONE * (1 + 0x1p-40));
    *per_y = (int64_t)floor(axis.per_y * FIXED_ONE + 0x1p-20);
    double nudge = (fabs(axis.per_x) > fabs(axis.per_y) ? axis.per_x : axis.per_y) > 0 ? -1 : 1;
    int64_t start = (int64_t)maths_round(axis.start * FIXED_ONE + nudge);
    return start + *per_x * skipped.x + *per_y * skipped.y;
}

static bool place_warped(PlacedSprite *placed, const Sprite *sprite, Point offset, Box clip) {
    Box source = sprite->source;
    Vec2 scale = sprite->scale;
    if (!(fabs(scale.x) >= SMALLEST_SCALE && fabs(scale.y) >= SMALLEST_SCALE) ||
        !isfinite(sprite->angle)) {
        return false;
    }
    bool swapped = sprite->flips & FLIP_DIAGONAL;
    Vec2 size = {swapped ? source.h : source.w, swapped ? source.w : source.h};
    double cosine = sprite->angle == 0 ? 1 : maths_cos(sprite->angle);
    double sine = sprite->angle == 0 ? 0 : maths_sin(sprite->angle);
    Box bounds = turned_bounds(sprite, size, cosine, sine);
    Vec2 first = {bounds.x + 0.5 - sprite->at.x, bounds.y + 0.5 - sprite->at.y};
    bounds.x += offset.x;
    bounds.y += offset.y;
    placed->area = box_intersection(bounds, clip);
    if (placed->area.w == 0 || placed->area.h == 0) {
        return false;
    }
    Axis across = {sprite->origin.x + (first.x * cosine + first.y * sine) / scale.x,
                   cosine / scale.x, sine / scale.x};
    Axis down = {sprite->origin.y + (first.y * cosine - first.x * sine) / scale.y, -sine / scale.y,
                 cosine / scale.y};
    across = axis_mirrored(across, size.x, sprite->flips & FLIP_X);
    down = axis_mirrored(down, size.y, sprite->flips & FLIP_Y);
    if (!(fabs(across.start) + fabs(down.start) < 0x1p45)) {
        return false;
    }
    const Image *image = sprite->image;
    Warp *warp = &placed->warp;
    Point skipped = {placed->area.x - bounds.x, placed->area.y - bounds.y};
    placed->kind = COMMAND_WARP;
    *warp =
        (Warp){.pixels = image_row(image, source.y) + source.x,
               .stride = image->stride,
               .w = source.w,
               .h = source.h,
               .coverage = image->coverage == COVERAGE_OPAQUE ? COVERAGE_CUTOUT : image->coverage,
               .shade = shade_from_paint(sprite->paint),
               .palette = sprite->palette};
    if (sprite->palette) {
        warp->coverage = COVERAGE_BLENDED;
    }
    warp->u = axis_at(swapped ? down : across, skipped, &warp->u_per_x, &warp->u_per_y);
    warp->v = axis_at(swapped ? across : down, skipped, &warp->v_per_x, &warp->v_per_y);
    return true;
}

static inline bool is_upright(const Sprite *sprite) {
    return sprite->angle == 0 && fabs(sprite->scale.x) == 1 && fabs(sprite->scale.y) == 1 &&
           !(sprite->flips & FLIP_DIAGONAL);
}

ALWAYS_INLINE bool place_unscaled(PlacedSprite *placed, const Sprite *sprite, Point offset,
                                  Box clip) {
    bool mirror_x = sprite->scale.x < 0, mirror_y = sprite->scale.y < 0;
    double x = sprite->at.x - (mirror_x ? sprite->source.w - sprite->origin.x : sprite->origin.x);
    double y = sprite->at.y - (mirror_y ? sprite->source.h - sprite->origin.y : sprite->origin.y);
    if (!(fabs(x) < DRAW_REACH && fabs(y) < DRAW_REACH)) {
        return false;
    }
    Point at = {draw_round(x) + offset.x, draw_round(y) + offset.y};
    unsigned flips = sprite->flips ^ (mirror_x ? FLIP_X : 0) ^ (mirror_y ? FLIP_Y : 0);
    const Image *image = sprite->image;
    // A parallax layer is a whole image, and often a mostly empty one.
    if (sprite->source.w == image->w && sprite->source.h == image->h && image->filled.w > 0) {
        Box filled = image->filled;
        filled.x = at.x + (flips & FLIP_X ? image->w - filled.x - filled.w : filled.x);
        filled.y = at.y + (flips & FLIP_Y ? image->h - filled.y - filled.h : filled.y);
        clip = box_intersection(clip, filled);
    }
    if (!place_upright(placed, image, sprite->source, at, flips, clip)) {
        return false;
    }
    placed->blit.shade = shade_from_paint(sprite->paint);
    return true;
}

static inline bool may_show(const Sprite *sprite, Point offset) {
    return sprite->image && sprite->paint.tint >> 24 && offset_in_reach(offset);
}

bool place_sprite(PlacedSprite *placed, const Sprite *sprite, Point offset, Box clip) {
    Sprite cut = *sprite;
    if (!may_show(sprite, offset) || !cut_to_image(&cut)) {
        return false;
    }
    // A palette is applied to the samples of a warp.
    return is_upright(&cut) && !cut.palette ? place_unscaled(placed, &cut, offset, clip)
                                            : place_warped(placed, &cut, offset, clip);
}

// An unscaled picture keeps to the units that it would have at scale 1.
Sprite sprite_magnified(Sprite sprite, int scale) {
    if (is_upright(&sprite)) {
        Vec2 reach = {sprite.origin.x * sprite.scale.x, sprite.origin.y * sprite.scale.y};
        sprite.at = (Vec2){maths_round(sprite.at.x - reach.x) + reach.x,
                           maths_round(sprite.at.y - reach.y) + reach.y};
    }
    sprite.at = (Vec2){sprite.at.x * scale, sprite.at.y * scale};
    sprite.scale = (Vec2){sprite.scale.x * scale, sprite.scale.y * scale};
    return sprite;
}

ALWAYS_INLINE void add_blit(DrawList *list, const PlacedSprite *placed) {
    DrawCommand *command = draw_list_add(list, COMMAND_BLIT, placed->area, NULL, 0);
    if (command) {
        command->blit = placed->blit;
    }
}

void draw_sprite(DrawList *list, const Sprite *sprite) {
    assert(draw_list_is_ready(list));
    assert(!sprite->image || sprite->image->stride >= sprite->image->w);
    Point offset = {list->state.offset_x, list->state.offset_y};
    int scale = list->state.scale;
    // The common case has a PlacedSprite of its own, which never leaves the registers.
    if (scale == 1 && may_show(sprite, offset) && is_upright(sprite) && !sprite->palette &&
        image_holds(sprite->image, sprite->source)) {
        PlacedSprite common;
        if (place_unscaled(&common, sprite, offset, draw_list_clip(list))) {
            add_blit(list, &common);
        }
        return;
    }
    PlacedSprite placed;
    Sprite magnified = sprite_magnified(*sprite, scale);
    if (!place_sprite(&placed, &magnified, offset, draw_list_clip(list))) {
        return;
    }
    if (placed.kind == COMMAND_WARP) {
        draw_list_add(list, COMMAND_WARP, placed.area, &placed.warp, sizeof placed.warp);
    } else {
        add_blit(list, &placed);
    }
}
