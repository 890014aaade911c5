// Records lights and walls, and sums the lights in the light map.
#include "gfx/light_kernels.h"
#include "gfx/lighting.h"
#include "gfx/spans.h"

#include "base/buffer.h"

#include <stdlib.h>

// No light reaches more rows than this.
enum { LIGHT_ROW_LIMIT = 2 * (LIGHT_RADIUS_LIMIT + 2) + 1 };
#define WIDEST_CONE_EDGE 0.35 // radians

// Where a light falls, in cells.
typedef struct Reach {
    Point centre, part; // `part` is what is left over, in LIGHT_CELL_PARTS
    Box shown;          // the cells in view; empty if there are none
    Box needed;         // the cells that decide which of those are lit, on whole words of the map
} Reach;

void lighting_reset(Lighting *lighting) {
    if (lighting) {
        lighting->count = 0;
        lighting->summed = false;
        lighting->grid = (UnitGrid){.scale = 1};
        lighting->walls.area = (Box){0};
    }
}

void lighting_destroy(Lighting *lighting) {
    if (lighting) {
        free(lighting->lights);
        free(lighting->walls.words);
        free(lighting->sight.memory);
        image_free(&lighting->map);
        image_free(&lighting->row);
        image_free(&lighting->emitted);
        free(lighting);
    }
}

Lighting *lighting_of(DrawList *list) {
    if (!list->lighting) {
        list->lighting = calloc(1, sizeof(Lighting));
        list->failed |= !list->lighting;
        lighting_reset(list->lighting);
    }
    return list->lighting;
}

void draw_light(DrawList *list, Vec2 at, const Light *light) {
    assert(draw_list_is_ready(list));
    assert(light->radius >= 0 && light->radius <= LIGHT_RADIUS_LIMIT);
    assert(light->intensity >= 0 && light->intensity <= LIGHT_INTENSITY_LIMIT);
    assert(light->bands >= 0 && light->bands <= LIGHT_BAND_LIMIT);
    const DrawState *state = &list->state;
    Point place = {draw_round(at.x * state->scale) + state->offset_x,
                   draw_round(at.y * state->scale) + state->offset_y};
    Lighting *lighting = offset_in_reach(place) ? lighting_of(list) : NULL;
    if (!lighting || light->radius * LIGHT_CELL_PARTS < 1) {
        return;
    }
    if (array_reserve(&lighting->lights, &lighting->capacity, lighting->count + 1,
                      sizeof(PlacedLight))) {
        lighting->lights[lighting->count++] = (PlacedLight){place, *light};
    } else {
        list->failed = true;
    }
}

int draw_list_light_count(const DrawList *list) {
    return list->lighting ? list->lighting->count : 0;
}

void draw_list_emit_layer(DrawList *list, int layer, Emission emission) {
    for (int i = 0; i < list->count; i++) {
        DrawCommand *command = &list->commands[i];
        if (command->depth.layer == layer) {
            command->emission = emission_join(command->emission, emission);
            list->glows |= emission.glow;
        }
    }
}

void draw_list_align_light(DrawList *list) {
    assert(draw_list_is_ready(list));
    if (list->lighting) {
        const DrawState *state = &list->state;
        list->lighting->grid = (UnitGrid){{state->offset_x, state->offset_y}, state->scale};
    }
}

static Box square_around(Point centre, int distance) {
    return (Box){centre.x - distance, centre.y - distance, 2 * distance + 1, 2 * distance + 1};
}

static Reach reach_of(const PlacedLight *placed, UnitGrid grid, Box view) {
    int x = placed->at.x - grid.origin.x, y = placed->at.y - grid.origin.y, scale = grid.scale;
    Point centre = {floor_div(x + scale / 2, scale), floor_div(y + scale / 2, scale)};
    Reach reach = {.centre = centre,
                   .part = {(x - centre.x * scale) * LIGHT_CELL_PARTS / scale,
                            (y - centre.y * scale) * LIGHT_CELL_PARTS / scale}};
    Box shown = box_intersection(square_around(centre, (int)placed->light.radius + 2), view);
    if (shown.w == 0 || shown.h == 0) {
        return reach;
    }
    Box needed = shown;
    if (placed->light.shadows) {
        // Lit air just outside puts a rim on walls inside.
        needed = (Box){shown.x - LIGHT_RIM, shown.y - LIGHT_RIM, shown.w + 2 * LIGHT_RIM,
                       shown.h + 2 * LIGHT_RIM};
        needed = box_union(needed, square_around(centre, LIGHT_WALL_ESCAPE));
    }
    int first = floor_div(needed.x - view.x, WORD_BITS);
    int last = floor_div(needed.x + needed.w - 1 - view.x, WORD_BITS);
    reach.shown = shown;
    reach.needed =
        (Box){view.x + first * WORD_BITS, needed.y, (last - first + 1) * WORD_BITS, needed.h};
    return reach;
}

static bool is_dark(const DrawList *list) {
    return list->ambient != 0 && list->ambient != COLOR_WHITE;
}

Box draw_list_begin_walls(DrawList *list) {
    Lighting *lighting = list->lighting;
    if (!lighting || !is_dark(list)) {
        return (Box){0};
    }
    Box area = {0}, view = unit_grid_cells(lighting->grid, list->bounds);
    for (int i = 0; i < lighting->count; i++) {
        if (lighting->lights[i].light.shadows) {
            area = box_union(area, reach_of(&lighting->lights[i], lighting->grid, view).needed);
        }
    }
    if (area.w > 0 && !walls_begin(&lighting->walls, area)) {
        list->failed = true;
    }
    return lighting->walls.area;
}

void draw_wall(DrawList *list, Box cells) {
    if (list->lighting) {
        walls_add(&list->lighting->walls, cells);
    }
}

static Cone cone_of(const Light *light) {
    if (light->spread <= 0 || light->spread >= 2 * MATHS_PI) {
        return (Cone){0};
    }
    double half = light->spread / 2, edge = fmin(half * 0.6, WIDEST_CONE_EDGE);
    return (Cone){draw_round(maths_cos(light->angle) * CONE_ONE),
                  draw_round(maths_sin(light->angle) * CONE_ONE),
                  draw_round(maths_sin(half) * CONE_ONE), draw_round(maths_cos(half) * CONE_ONE),
                  max_int(draw_round(maths_sin(edge) * CONE_ONE), 1)};
}

// distance² / radius², out of 65535. `inverse` is 2^48 / radius².
static inline uint16_t distance_ratio(int distance, int radius, uint64_t inverse) {
    uint64_t square = (uint64_t)((int64_t)distance * distance);
    return abs(distance) >= radius ? 65535 : (uint16_t)(square * inverse >> 32);
}

// Adds the light to the map, in the cells of the last cast.
static void shine(Lighting *lighting, const Light *light, Reach reach, Box view,
                  const LightKernels *kernels) {
    const Sight *sight = &lighting->sight;
    Box shown = reach.shown;
    int radius = draw_round(light->radius * LIGHT_CELL_PARTS);
    uint64_t inverse = (1ULL << 48) / (uint64_t)(radius * radius);
    uint32_t across[WORD_BITS], nearest[WORD_BITS / LIGHT_GROUP];
    uint16_t down[LIGHT_ROW_LIMIT];
    Color color = light->color;
    // One more than the exact gain makes up for the rounding down, so the middle is fully lit.
    int gain = draw_round(light->intensity * LIGHT_FULL * (color >> 24) / 255);
    LightColumn column = {.stride = lighting->map.stride,
                          .h = shown.h,
                          .across = across,
                          .nearest = nearest,
                          .down = down,
                          .gain = (uint32_t)(gain + (gain > 0)),
                          .bands = (uint32_t)light->bands,
                          .shades = {0, pixel_scale(color, 85), pixel_scale(color, 170), color},
                          .cone = cone_of(light),
                          .y = (shown.y - reach.centre.y) * LIGHT_CELL_PARTS - reach.part.y};
    assert(shown.h <= LIGHT_ROW_LIMIT);
    for (int i = 0; i < shown.h; i++) {
        down[i] = distance_ratio(column.y + i * LIGHT_CELL_PARTS, radius, inverse);
    }
    for (int x = shown.x - (shown.x - view.x) % WORD_BITS; x < shown.x + shown.w; x += WORD_BITS) {
        int word = (x - sight->area.x) / WORD_BITS * sight->stride + shown.y - sight->area.y;
        column.to = image_row(&lighting->map, shown.y - view.y) + (x - view.x);
        column.strong = sight->strong + word;
        column.weak = sight->weak + word;
        column.x = (x - reach.centre.x) * LIGHT_CELL_PARTS - reach.part.x;
        for (int i = 0; i < WORD_BITS; i++) {
            across[i] = distance_ratio(column.x + i * LIGHT_CELL_PARTS, radius, inverse) * 0x10001U;
        }
        for (int i = 0; i < COUNT_OF(nearest); i++) {
            int first = column.x + i * LIGHT_GROUP * LIGHT_CELL_PARTS;
            int least = clamp_int(0, first, first + (LIGHT_GROUP - 1) * LIGHT_CELL_PARTS);
            nearest[i] = distance_ratio(least, radius, inverse);
        }
        kernels->shine(&column);
    }
}

static bool sum_lights(Lighting *lighting, Color ambient, Box view, const Kernels *kernels) {
    // Whole words, and a little more, so that the rows do not all compete for the same cache lines.
    int w = (view.w + WORD_BITS - 1) / WORD_BITS * WORD_BITS;
    Image *map = &lighting->map;
    if (!image_resize(map, w + 2 * LIGHT_GROUP, view.h)) {
        return false;
    }
    kernels->fill(map->pixels, map->stride, w, view.h, ambient);
    for (int i = 0; i < lighting->count; i++) {
        const Light *light = &lighting->lights[i].light;
        Reach reach = reach_of(&lighting->lights[i], lighting->grid, view);
        if (reach.shown.w == 0) {
            continue;
        }
        const Walls *walls = light->shadows && lighting->walls.area.w > 0 ? &lighting->walls : NULL;
        if (!sight_cast(&lighting->sight, walls, reach.needed, reach.centre.x, reach.centre.y)) {
            return false;
        }
        shine(lighting, light, reach, view, light_kernels_for(kernels));
    }
    return true;
}

void light_map_sum(DrawList *list, Simd simd) {
    Box bounds = list->bounds;
    if (!draw_list_is_lit(list) || bounds.w == 0 || bounds.h == 0 || !lighting_of(list)) {
        return;
    }
    Lighting *lighting = list->lighting;
    Box view = unit_grid_cells(lighting->grid, bounds);
    lighting->summed = is_dark(list) &&
                       sum_lights(lighting, list->ambient, view, kernels_for(simd)) &&
                       image_resize(&lighting->row, view.w * lighting->grid.scale, 1);
    list->failed |= is_dark(list) && !lighting->summed;
}

void light_map_apply(const DrawList *list, const Target *target, Box area) {
    Lighting *lighting = list->lighting;
    if (!lighting || !lighting->summed || area.w == 0) {
        return;
    }
    const LightKernels *kernels = light_kernels_for(target->kernels);
    UnitGrid grid = lighting->grid;
    Box view = unit_grid_cells(grid, list->bounds), cells = unit_grid_cells(grid, area);
    Point corner = {grid.origin.x + cells.x * grid.scale, grid.origin.y + cells.y * grid.scale};
    for (int row = 0, y = area.y; row < cells.h; row++) {
        const Pixel *light = image_row(&lighting->map, cells.y - view.y + row) + (cells.x - view.x);
        if (grid.scale > 1) {
            target->kernels->repeat(lighting->row.pixels, light, cells.w * grid.scale, grid.scale);
            light = lighting->row.pixels + (area.x - corner.x);
        }
        for (int end = min_int(corner.y + (row + 1) * grid.scale, area.y + area.h); y < end; y++) {
            Pixel *to = image_row(target->canvas, y) + area.x;
            for (Span span = {0}; span_next(&span, to, area.w);) {
                kernels->multiply(to + span.x, light + span.x, span.w);
            }
        }
    }
}
