#include "gfx/planes.h"

#include "base/buffer.h"
#include "gfx/lighting.h"

#include <stdlib.h>

static Image part_of(const Image *image, Box part) {
    return (Image){.pixels = image_row(image, part.y) + part.x,
                   .w = part.w,
                   .h = part.h,
                   .stride = image->stride};
}

static bool add(Planes *planes, Plane plane) {
    if (!array_reserve(&planes->items, &planes->capacity, planes->count + 1, sizeof plane)) {
        return false;
    }
    planes->items[planes->count++] = plane;
    return true;
}

static DrawShift shift_of(const DrawList *list, int shift) {
    return shift ? list->shifts[shift - 1] : (DrawShift){.clip = list->bounds};
}

// Returns the end of the run that starts at `first`.
static int run_end(const DrawList *list, const int *sequence, int first, int shift) {
    while (first < list->count && command_at(list, sequence, first)->shift == shift) {
        first++;
    }
    return first;
}

// Commands that lie far apart each get a plane, which spares clearing the space between them.
static bool add_run(Planes *planes, const DrawList *list, const int *sequence, int first, int end) {
    Plane plane = {.shift = shift_of(list, command_at(list, sequence, first)->shift),
                   .first = first,
                   .end = end};
    int64_t covered = 0;
    for (int i = first; i < end; i++) {
        Box area = command_at(list, sequence, i)->area;
        plane.area = box_union(plane.area, area);
        covered += (int64_t)area.w * area.h;
    }
    if ((int64_t)plane.area.w * plane.area.h <= 4 * covered) {
        return add(planes, plane);
    }
    for (plane.first = first; plane.first < end; plane.first++) {
        plane.end = plane.first + 1;
        plane.area = command_at(list, sequence, plane.first)->area;
        if (!add(planes, plane)) {
            return false;
        }
    }
    return true;
}

// The background looks the same at any shift, so it shares a plane with the first run, unless a
// clip would cut it.
static bool divide(Planes *planes, const DrawList *list, const int *sequence) {
    int shift = list->count > 0 ? command_at(list, sequence, 0)->shift : 0;
    Box clip = shift_of(list, shift).clip;
    if (clip.w < list->bounds.w || clip.h < list->bounds.h) {
        shift = 0;
    }
    int end = run_end(list, sequence, 0, shift);
    planes->count = 0;
    bool ok =
        add(planes, (Plane){.area = list->bounds, .shift = shift_of(list, shift), .end = end});
    for (int first = end; ok && first < list->count; first = end) {
        end = run_end(list, sequence, first, command_at(list, sequence, first)->shift);
        ok = add_run(planes, list, sequence, first, end);
    }
    return ok;
}

// Places the planes in rows, and returns the height of them all, or more than the limit.
static int pack(Planes *planes, int width, int height_limit) {
    int x = 0, y = 0, bottom = 0;
    for (int i = 0; i < planes->count && bottom <= height_limit; i++) {
        Plane *plane = &planes->items[i];
        if (x + plane->area.w > width) {
            x = 0;
            y = bottom;
        }
        plane->source = (Box){x, y, plane->area.w, plane->area.h};
        x += plane->area.w;
        bottom = max_int(bottom, y + plane->area.h);
    }
    return bottom;
}

static bool row_is_clear(const Image *image, int y) {
    const Pixel *row = image_row(image, y);
    Pixel any = 0;
    for (int x = 0; x < image->w; x++) {
        any |= row[x];
    }
    return any == 0;
}

// A parallax layer is mostly empty above or below its picture, and every effect would visit that.
static void drop_clear_rows(Plane *plane) {
    int top = 0, bottom = plane->image.h;
    while (bottom - top > 1 && row_is_clear(&plane->image, top)) {
        top++;
    }
    while (bottom - top > 1 && row_is_clear(&plane->image, bottom - 1)) {
        bottom--;
    }
    plane->image = part_of(&plane->image, (Box){0, top, plane->image.w, bottom - top});
    plane->area.y += top;
    plane->source.y += top;
    plane->area.h = plane->source.h = bottom - top;
}

static void paint(Planes *planes, DrawList *list, const int *sequence, Color background) {
    light_map_sum(list, simd_best());
    for (int i = 0; i < planes->count; i++) {
        Plane *plane = &planes->items[i];
        plane->image = part_of(planes->atlas, plane->source);
        DrawPart part = {sequence, plane->first, plane->end, plane->area, i > 0};
        if (!draw_part_starts_opaque(list, part)) {
            image_clear(&plane->image, i == 0 ? background : 0);
        }
        // The canvas's corner is inside the atlas, since the first plane is as large as the list.
        Image canvas = part_of(planes->atlas, (Box){plane->source.x - plane->area.x,
                                                    plane->source.y - plane->area.y, list->bounds.w,
                                                    list->bounds.h});
        raster_draw_part(list, &canvas, part, simd_best());
        if (i > 0) {
            drop_clear_rows(plane);
        }
    }
}

bool planes_paint_flat(Planes *planes, DrawList *list, Image *canvas, Color background) {
    Box all = list->bounds;
    planes->atlas = canvas;
    planes->count = 0;
    if (!add(planes, (Plane){.area = all, .source = all, .shift.clip = all, .end = list->count})) {
        return false;
    }
    paint(planes, list, draw_list_sort(list), background);
    return true;
}

bool planes_paint_split(Planes *planes, DrawList *list, Image *atlas, Color background,
                        int height_limit) {
    const int *sequence = draw_list_sort(list);
    if (!divide(planes, list, sequence)) {
        return false;
    }
    int height = pack(planes, list->bounds.w, height_limit);
    if (height > height_limit || !image_resize(atlas, list->bounds.w, height)) {
        return false;
    }
    planes->atlas = atlas;
    paint(planes, list, sequence, background);
    return true;
}

void planes_free(Planes *planes) {
    free(planes->items);
    *planes = (Planes){0};
}

Box planes_area_of(const DrawList *list) {
    Box area = {0};
    for (int i = 0; i < list->count; i++) {
        area = box_union(area, list->commands[i].area);
    }
    return area;
}
