#include "gfx/lighting.h"

#include "base/buffer.h"
#include "base/sort.h"

#include <stdlib.h>

// Keeps a script that draws in an endless loop from taking all the memory.
enum { LIST_ITEM_LIMIT = 1 << 22 };

void draw_list_begin(DrawList *list, int w, int h) {
    assert(w >= 0 && w < DRAW_REACH && h >= 0 && h < DRAW_REACH);
    list->bounds = (Box){0, 0, w, h};
    list->state = (DrawState){.scale = 1, .clip = list->bounds};
    list->count = list->detail_count = list->shift_count = 0;
    list->failed = list->blends = list->glows = false;
    list->ambient = 0;
    lighting_reset(list->lighting);
}

void draw_list_free(DrawList *list) {
    lighting_destroy(list->lighting);
    free(list->commands);
    free(list->details);
    free(list->sequence);
    free(list->shifts);
    *list = (DrawList){0};
}

static void move_axis(int *offset, int *shift, double distance, int steps) {
    double total = *shift + maths_round(distance * steps);
    int whole = draw_round(total / steps);
    *offset = clamp_int(*offset + whole, -(1 << 29), 1 << 29);
    *shift = fabs(total - (double)whole * steps) < steps ? (int)(total - (double)whole * steps) : 0;
}

void draw_list_move_by_steps(DrawList *list, Vec2 place) {
    DrawState *state = &list->state;
    move_axis(&state->offset_x, &state->shift_x, place.x * state->scale, state->steps);
    move_axis(&state->offset_y, &state->shift_y, place.y * state->scale, state->steps);
}

int draw_list_note_shift(DrawList *list) {
    const DrawState *state = &list->state;
    DrawShift shift = {
        {(double)state->shift_x / state->steps, (double)state->shift_y / state->steps},
        state->clip};
    const DrawShift *last = list->shift_count > 0 ? &list->shifts[list->shift_count - 1] : NULL;
    if (last && last->by.x == shift.by.x && last->by.y == shift.by.y &&
        memcmp(&last->clip, &shift.clip, sizeof shift.clip) == 0) {
        return list->shift_count;
    }
    if (!array_reserve(&list->shifts, &list->shift_capacity, list->shift_count + 1, sizeof shift)) {
        return 0;
    }
    list->shifts[list->shift_count++] = shift;
    return list->shift_count;
}

static int to_canvas(double value, int scale, int offset) {
    return (int)fmax(-DRAW_REACH, fmin(DRAW_REACH, maths_round(value) * scale + offset));
}

void draw_list_clip_to(DrawList *list, Rect rect) {
    assert(draw_list_is_ready(list));
    DrawState *state = &list->state;
    int x = to_canvas(rect.x, state->scale, state->offset_x),
        y = to_canvas(rect.y, state->scale, state->offset_y);
    Box box = {x, y, to_canvas(rect.x + rect.w, state->scale, state->offset_x) - x,
               to_canvas(rect.y + rect.h, state->scale, state->offset_y) - y};
    state->clip = box_intersection(state->clip, box);
}

Box draw_list_view(const DrawList *list) {
    assert(draw_list_is_ready(list));
    UnitGrid unit_grid = {{list->state.offset_x, list->state.offset_y}, list->state.scale};
    return unit_grid_cells(unit_grid, draw_list_clip(list));
}

bool draw_list_grow(DrawList *list, int commands, int details) {
    return commands <= LIST_ITEM_LIMIT && details <= LIST_ITEM_LIMIT &&
           array_reserve(&list->sequence, &list->sequence_capacity, 2 * commands, sizeof(int)) &&
           array_reserve(&list->commands, &list->capacity, commands, sizeof(DrawCommand)) &&
           array_reserve(&list->details, &list->detail_capacity, details, sizeof(uint64_t));
}

void draw_tiles(DrawList *list, const TileGrid *grid, int x, int y, Color tint,
                int64_t milliseconds) {
    assert(draw_list_is_ready(list));
    assert(grid->cells || grid->columns <= 0 || grid->rows <= 0);
    assert(grid->tiles || grid->tile_count == 0);
    int scale = list->state.scale;
    int64_t left = (int64_t)x * scale + list->state.offset_x,
            top = (int64_t)y * scale + list->state.offset_y;
    if (llabs(left) < DRAW_REACH && llabs(top) < DRAW_REACH && grid->cell_w > 0 &&
        grid->cell_h > 0 && tint >> 24) {
        PlacedTiles tiles = {*grid, (int)left, (int)top, scale, tint, milliseconds};
        draw_list_add(list, COMMAND_TILES, draw_list_clip(list), &tiles, sizeof tiles);
    }
}

// Compares two commands, given their indices.
static inline bool is_behind(const void *first, const void *second, const void *context) {
    const DrawList *list = context;
    Depth a = list->commands[*(const int *)first].depth;
    Depth b = list->commands[*(const int *)second].depth;
    return a.layer != b.layer   ? a.layer < b.layer
           : a.order != b.order ? a.order < b.order
                                : a.y < b.y;
}

const int *draw_list_sort(DrawList *list) {
    int ordered = 1;
    while (ordered < list->count && !is_behind(&ordered, &(int){ordered - 1}, list)) {
        ordered++;
    }
    if (ordered >= list->count) {
        return NULL;
    }
    for (int i = 0; i < list->count; i++) {
        list->sequence[i] = i;
    }
    sort_with_context(list->sequence, list->count, sizeof(int), is_behind, list);
    return list->sequence;
}
