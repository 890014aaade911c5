// Carries a layer on outside its level, by drawing it again in bands, each moved one step further.
#include "level/draw.h"

// A picture's last pixels are repeated in steps of this many, which keeps a dither's pattern.
enum { PICTURE_STEP = 4 };
// Further than any clip reaches.
#define ENDLESS 0x1p40

// One axis of a layer as it is drawn. Before `low` and from `high` on, it repeats every `step`.
typedef struct Extent {
    double low, high, step;
} Extent;

typedef struct Axis {
    double start, size;             // of the layer's tiles or picture
    double level_start, level_size; // of the level's bounds
    double step;
    bool has_parallax, repeats;
} Axis;

static Extent extent_of(const LevelLayer *layer, Axis axis) {
    double low = axis.start, high = low + axis.size;
    double level_low = axis.level_start, level_high = level_low + axis.level_size;
    double step = fmax(1, maths_round(axis.step));
    bool reaches_low = !axis.repeats && low < level_low + step;
    bool reaches_high = !axis.repeats && high > level_high - step;
    // Parallax can leave the outermost pixel partly covered.
    low = ceil(low) + axis.has_parallax;
    high = floor(high) - axis.has_parallax;
    if (layer->is_clipped || (!layer->is_image && !axis.has_parallax)) {
        low = fmax(low, level_low);
        high = fmin(high, level_high);
    }
    if (high - low < step) {
        return (Extent){-ENDLESS, ENDLESS, step};
    }
    return (Extent){reaches_low ? low : -ENDLESS, reaches_high ? high : ENDLESS, step};
}

// The band that holds `at`: where it ends, and how far the layer must move to fill it.
typedef struct Band {
    int end, shift;
} Band;

static Band band_at(Extent extent, int at, int limit) {
    double end = extent.high, steps = 0;
    if (at < extent.low) {
        steps = floor((at - extent.low) / extent.step);
        end = extent.low + (steps + 1) * extent.step;
    } else if (at >= extent.high) {
        steps = floor((at - extent.high) / extent.step) + 1;
        end = extent.high + steps * extent.step;
    }
    return (Band){(int)fmin(end, limit), (int)(steps * extent.step)};
}

// In the layer's own coordinates.
static Rect content_of(const LevelLayer *layer) {
    if (layer->is_image) {
        const LevelPiece *piece = layer->pieces;
        return (Rect){piece->at.x - piece->pivot.x * piece->size.x,
                      piece->at.y - piece->pivot.y * piece->size.y, piece->size.x, piece->size.y};
    }
    double w = layer->grid.cell_w, h = layer->grid.cell_h;
    return (Rect){layer->cells.x * w, layer->cells.y * h, layer->cells.w * w, layer->cells.h * h};
}

void level_draw_layer_beyond(const Level *level, int index, DrawList *list, LevelView view) {
    assert(view.parallax);
    const LevelLayer *layer = &level->layers[index];
    bool has_edge = layer->is_image ? layer->piece_count > 0 : layer->grid.cell_w > 0;
    if (!layer->visible || !has_edge) {
        level_draw_layer(level, index, list, view);
        return;
    }
    Rect content = content_of(layer);
    Box bounds = level->bounds;
    Vec2 shift = level_parallax_shift(layer, view);
    double scale = layer->parallax_scale;
    Extent across =
        extent_of(layer, (Axis){view.x + shift.x + scale * (layer->offset.x + content.x),
                                scale * content.w, view.x + bounds.x, bounds.w,
                                layer->is_image ? PICTURE_STEP : scale * layer->grid.cell_w,
                                layer->parallax.x != 1, layer->repeat_x});
    Extent down =
        extent_of(layer, (Axis){view.y + shift.y + scale * (layer->offset.y + content.y),
                                scale * content.h, view.y + bounds.y, bounds.h,
                                layer->is_image ? PICTURE_STEP : scale * layer->grid.cell_h,
                                layer->parallax.y != 1, layer->repeat_y});
    Box clip = list->state.clip, seen = draw_list_view(list);
    for (int y = seen.y; y < seen.y + seen.h;) {
        Band row = band_at(down, y, seen.y + seen.h);
        for (int x = seen.x; x < seen.x + seen.w;) {
            Band column = band_at(across, x, seen.x + seen.w);
            LevelView moved = view;
            moved.x += column.shift;
            moved.y += row.shift;
            moved.centre = (Vec2){view.centre.x + column.shift, view.centre.y + row.shift};
            draw_list_clip_to(list, (Rect){x, y, column.end - x, row.end - y});
            level_draw_layer(level, index, list, moved);
            list->state.clip = clip;
            x = column.end;
        }
        y = row.end;
    }
}
