// What a draw list holds, and how each kind of command is rasterised. Private to gfx/.
#pragma once

#include "gfx/kernels.h"

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Positions further from the canvas than this are out of reach, which keeps sums within an int.
enum { DRAW_REACH = 1 << 28 };

typedef enum CommandKind {
    COMMAND_BLIT,
    COMMAND_FILL,
    COMMAND_WARP,    // details: Warp
    COMMAND_TILES,   // details: PlacedTiles
    COMMAND_CIRCLE,  // details: Circle
    COMMAND_LINES,   // details: Points, each joined to the next
    COMMAND_POLYGON, // details: Points
} CommandKind;

// An unscaled, unturned picture, already cut to the command's area.
typedef struct Blit {
    const Pixel *from;
    int stride;
    bool mirrored;
    uint8_t coverage;
    Shade shade;
} Blit;

// Any other picture: where in the source the area's first pixel is, and the steps to its
// neighbours, in 48.16 fixed point.
typedef struct Warp {
    const Pixel *pixels;
    int stride, w, h;
    Coverage coverage;
    Shade shade;
    const Palette *palette;
    int64_t u, v, u_per_x, v_per_x, u_per_y, v_per_y;
} Warp;

typedef struct PlacedTiles {
    TileGrid grid;
    int x, y, scale;
    Color tint;
    int64_t milliseconds;
} PlacedTiles;

typedef struct Circle {
    Point centre;
    double radius;
    ShapeStyle style;
} Circle;

// Squares of `scale` canvas pixels, the one numbered (0, 0) having its corner at `origin`.
typedef struct UnitGrid {
    Point origin;
    int scale;
} UnitGrid;

struct DrawCommand {
    Depth depth;
    uint8_t kind; // a CommandKind
    Emission emission;
    uint8_t blend; // a BlendMode
    int shift;     // 0 for none, or else one more than an index into the list's shifts
    Box area;      // the only pixels that it may touch; inside the canvas and never empty
    union {
        Blit blit;
        struct {
            int details, point_count;
            Pixel pixel;
            UnitGrid unit_grid; // what a shape's details are measured in
        };
    };
};

typedef struct Target {
    Image *canvas;
    const Kernels *kernels;
    BlendMode blend;
} Target;

// A sprite in canvas pixels. `kind` says which of `blit` and `warp` is filled in.
typedef struct PlacedSprite {
    CommandKind kind;
    Box area;
    Blit blit;
    Warp warp;
} PlacedSprite;

static inline bool offset_in_reach(Point offset) {
    return offset.x > -DRAW_REACH && offset.x < DRAW_REACH && offset.y > -DRAW_REACH &&
           offset.y < DRAW_REACH;
}

// The squares that a box of canvas pixels touches.
static inline Box unit_grid_cells(UnitGrid unit_grid, Box box) {
    int x = box.x - unit_grid.origin.x, y = box.y - unit_grid.origin.y, scale = unit_grid.scale;
    int left = floor_div(x, scale), top = floor_div(y, scale);
    return (Box){left, top, -floor_div(-x - box.w, scale) - left,
                 -floor_div(-y - box.h, scale) - top};
}

// A shift brings a part of the pixels next to the clip inside it.
static inline Box draw_list_clip(const DrawList *list) {
    Box clip = list->state.clip;
    if ((list->state.shift_x | list->state.shift_y) && clip.w > 0 && clip.h > 0) {
        clip = (Box){clip.x - 1, clip.y - 1, clip.w + 2, clip.h + 2};
    }
    return box_intersection(clip, list->bounds);
}

// The value of a command's `shift` in the list's current state.
int draw_list_note_shift(DrawList *list);

bool draw_list_grow(DrawList *list, int commands, int details);

// Adds a command with a copy of its details. Returns NULL if `area` is empty or memory runs out.
ALWAYS_INLINE DrawCommand *draw_list_add(DrawList *list, CommandKind kind, Box area,
                                         const void *details, size_t size) {
    if (area.w <= 0 || area.h <= 0) {
        return NULL;
    }
    assert(area.x >= 0 && area.w <= list->bounds.w - area.x);
    assert(area.y >= 0 && area.h <= list->bounds.h - area.y);
    int count = list->count + 1, detail_count = list->detail_count + (int)((size + 7) / 8);
    bool fits = count <= list->capacity && 2 * count <= list->sequence_capacity &&
                detail_count <= list->detail_capacity;
    if (!fits && !draw_list_grow(list, count, detail_count)) {
        list->failed = true;
        return NULL;
    }
    DrawCommand *command = &list->commands[list->count++];
    command->depth = list->state.depth;
    command->kind = (uint8_t)kind;
    command->emission = list->state.emission;
    list->glows |= list->state.emission.glow;
    command->blend = list->state.blend;
    list->blends |= list->state.blend != BLEND_NORMAL;
    command->area = area;
    command->shift = list->state.shift_x | list->state.shift_y ? draw_list_note_shift(list) : 0;
    if (size > 0) {
        command->details = list->detail_count;
        memcpy(list->details + list->detail_count, details, size);
        list->detail_count = detail_count;
    }
    return command;
}

// The indices of the commands in drawing order; NULL if that is the order they are in.
const int *draw_list_sort(DrawList *list);

// These three run for every tile and sprite, where a call would cost as much as the pixels do.
ALWAYS_INLINE Shade shade_from_paint(Paint paint) {
    Pixel tint = paint.tint >= COLOR_BLACK ? paint.tint : pixel_from_color(paint.tint);
    if (paint.flash >> 24 == 0) {
        return (Shade){tint, 0};
    }
    // The two parts share out the tint's alpha, so no channel can come out above its alpha.
    uint32_t alpha = tint >> 24, flashed = channel_multiply(alpha, paint.flash >> 24);
    return (Shade){(pixel_scale(paint.tint, alpha - flashed) & 0xFFFFFF) | alpha << 24,
                   pixel_scale(paint.flash, flashed) & 0xFFFFFF};
}

// Returns false if nothing would show. `source` lies inside the image, and `flips` has no
// FLIP_DIAGONAL.
ALWAYS_INLINE bool place_upright(PlacedSprite *placed, const Image *image, Box source, Point at,
                                 unsigned flips, Box clip) {
    Box area = box_intersection((Box){at.x, at.y, source.w, source.h}, clip);
    if (area.w == 0 || area.h == 0) {
        return false;
    }
    int column = area.x - at.x, row = area.y - at.y;
    column = source.x + (flips & FLIP_X ? source.w - 1 - column : column);
    row = source.y + (flips & FLIP_Y ? source.h - 1 - row : row);
    placed->kind = COMMAND_BLIT;
    placed->area = area;
    placed->blit = (Blit){.from = image_row(image, row) + column,
                          .stride = flips & FLIP_Y ? -image->stride : image->stride,
                          .mirrored = flips & FLIP_X,
                          .coverage = image->coverage};
    return true;
}

void raster_blended_blit(const Target *target, Box area, const Blit *blit);
void raster_blended_fill(const Target *target, Box area, Pixel pixel);

ALWAYS_INLINE void raster_blit(const Target *target, Box area, const Blit *blit) {
    if (target->blend != BLEND_NORMAL) {
        Blit copy = *blit; // so that the usual case may keep its own in registers
        raster_blended_blit(target, area, &copy);
        return;
    }
    target->kernels->blit(&(Block){.to = image_row(target->canvas, area.y) + area.x,
                                   .from = blit->from,
                                   .to_stride = target->canvas->stride,
                                   .from_stride = blit->stride,
                                   .w = area.w,
                                   .h = area.h,
                                   .mirrored = blit->mirrored,
                                   .coverage = blit->coverage,
                                   .shade = blit->shade});
}

Sprite sprite_magnified(Sprite sprite, int scale);
// Returns false if nothing would show.
bool place_sprite(PlacedSprite *placed, const Sprite *sprite, Point offset, Box clip);

// The commands from `first` up to `end` of the order that draw_list_sort gave.
typedef struct DrawPart {
    const int *sequence;
    int first, end;
    Box area;      // holds them all; the light falls on this much of the canvas
    bool is_clear; // that area starts transparent, so only these commands can need light
} DrawPart;

// With no `sequence`, the commands are in the order that they were recorded.
static inline const DrawCommand *command_at(const DrawList *list, const int *sequence, int index) {
    return &list->commands[sequence ? sequence[index] : index];
}

static inline const DrawCommand *draw_part_command(const DrawList *list, DrawPart part, int index) {
    return command_at(list, part.sequence, index);
}

// Whether the command is known to leave nothing of what was in the area.
static inline bool command_hides(const DrawCommand *command, Box area) {
    return command->kind == COMMAND_BLIT && command->blend == BLEND_NORMAL &&
           command->blit.coverage == COVERAGE_OPAQUE && command->blit.shade.multiply >> 24 == 255 &&
           box_contains(command->area, area);
}

static inline bool draw_part_starts_opaque(const DrawList *list, DrawPart part) {
    return part.first < part.end &&
           command_hides(draw_part_command(list, part, part.first), part.area);
}

// NULL for a kind that has none.
static inline const void *draw_command_details(const DrawList *list, const DrawCommand *command) {
    bool has_none = command->kind == COMMAND_BLIT || command->kind == COMMAND_FILL;
    return has_none ? NULL : list->details + command->details;
}

// Call light_map_sum before the first part.
void raster_draw_part(const DrawList *list, Image *canvas, DrawPart part, Simd simd);
void raster_command(const Target *target, const DrawCommand *command, const void *details);
void raster_warp(const Target *target, Box area, const Warp *warp);
void raster_tiles(const Target *target, Box area, const PlacedTiles *tiles);
void raster_fill(const Target *target, Box area, Pixel pixel);
void raster_shape(const Target *target, const DrawCommand *command, const void *details);
