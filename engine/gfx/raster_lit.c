// Paints a list that has light. Blending is linear, so the picture is the sum of two: one with the
// unlit things in black, which the light map multiplies, and one with only the unlit and glowing
// things in colour. Each thing therefore keeps its place in the order, translucent or not.
#include "gfx/light_kernels.h"
#include "gfx/lighting.h"
#include "gfx/spans.h"

static Pixel dimmed(Pixel pixel, uint32_t brightness) {
    return (pixel & COLOR_BLACK) | (pixel_scale(pixel, brightness) & 0xFFFFFF);
}

static Shade dimmed_shade(Shade shade, uint32_t brightness) {
    return (Shade){dimmed(shade.multiply, brightness), dimmed(shade.add, brightness)};
}

// Paints the command with its colours scaled by brightness / 255, and its alpha as it is.
static void paint_dimmed(const Target *target, const DrawList *list, const DrawCommand *command,
                         uint32_t brightness) {
    const void *details = draw_command_details(list, command);
    DrawCommand copy = *command;
    Warp warp;
    PlacedTiles tiles;
    if (command->kind == COMMAND_BLIT) {
        copy.blit.shade = dimmed_shade(copy.blit.shade, brightness);
    } else if (command->kind == COMMAND_WARP) {
        warp = *(const Warp *)details;
        warp.shade = dimmed_shade(warp.shade, brightness);
        details = &warp;
    } else if (command->kind == COMMAND_TILES) {
        tiles = *(const PlacedTiles *)details;
        tiles.tint = dimmed(tiles.tint, brightness);
        details = &tiles;
    } else {
        copy.pixel = dimmed(copy.pixel, brightness);
    }
    raster_command(target, &copy, details);
}

// The other blend modes have no colour of their own to light: they change what is under them.
static bool gives_color(const DrawCommand *command) {
    return command->blend == BLEND_NORMAL || command->blend == BLEND_ADD ||
           command->blend == BLEND_SCREEN;
}

// These leave black as it is, so they can be applied to each of the two pictures apart.
static bool dims_emitted(const DrawCommand *command) {
    return command->blend == BLEND_MULTIPLY || command->blend == BLEND_ERASE ||
           command->blend == BLEND_DARKEN;
}

static uint32_t emitted_brightness(const DrawCommand *command) {
    if (!gives_color(command)) {
        return 0;
    }
    return command->emission.unlit ? 255 : command->emission.glow;
}

// `area` holds every command that emits.
static void add_emitted(const DrawList *list, const Target *target, DrawPart part, Box area) {
    Lighting *lighting = list->lighting;
    if (!lighting || !image_resize(&lighting->emitted, list->bounds.w, list->bounds.h)) {
        return; // out of memory, so they stay dark
    }
    Target emitted = *target;
    emitted.canvas = &lighting->emitted;
    const DrawCommand *first = draw_part_command(list, part, part.first);
    if (emitted_brightness(first) == 0 || !command_hides(first, area)) {
        raster_fill(&emitted, area, COLOR_BLACK);
    }
    Box so_far = {0};
    for (int i = part.first; i < part.end; i++) {
        const DrawCommand *command = draw_part_command(list, part, i);
        uint32_t brightness = emitted_brightness(command);
        if (brightness > 0) {
            so_far = box_union(so_far, command->area);
        }
        if (so_far.w > 0 && box_overlaps(so_far, command->area)) {
            if (gives_color(command)) {
                paint_dimmed(&emitted, list, command, brightness);
            } else if (dims_emitted(command)) {
                paint_dimmed(&emitted, list, command, 255);
            }
        }
    }
    const LightKernels *kernels = light_kernels_for(target->kernels);
    for (int y = area.y; y < area.y + area.h; y++) {
        Pixel *to = image_row(target->canvas, y) + area.x;
        const Pixel *from = image_row(emitted.canvas, y) + area.x;
        for (Span span = {0}; span_next(&span, to, area.w);) {
            kernels->add(to + span.x, from + span.x, span.w);
        }
    }
}

void raster_lit(const DrawList *list, const Target *target, DrawPart part) {
    Box emitting = {0};
    // Known to be opaque black. An unlit sky thus saves painting the unlit layers over it.
    Box black = {0};
    for (int i = part.first; i < part.end; i++) {
        const DrawCommand *command = draw_part_command(list, part, i);
        if (command->emission.unlit && gives_color(command)) {
            bool is_black = box_contains(black, command->area);
            if (!is_black && command_hides(command, command->area)) {
                raster_fill(target, command->area, COLOR_BLACK);
                black = command->area;
            } else if (!is_black) {
                paint_dimmed(target, list, command, 0);
            }
        } else {
            black = (Box){0};
            raster_command(target, command, draw_command_details(list, command));
        }
        if (emitted_brightness(command) > 0) {
            emitting = box_union(emitting, command->area);
        }
    }
    light_map_apply(list, target, part.area);
    if (emitting.w > 0) {
        add_emitted(list, target, part, emitting);
    }
}
