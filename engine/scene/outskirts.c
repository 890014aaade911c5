#include "scene/outskirts.h"

// Between two rooms, the border follows a fixed grid of this size, so that it does not crawl.
enum { BORDER_GRAIN = 16 };
// A view that has zoomed to fit a room may be larger than it by a rounding error.
#define FIT_TOLERANCE 0.01

// What a view that is centred on the room shows, on each axis where it is the larger.
static Box surround(const Outskirts *outskirts, Box room) {
    int x = (int)fmax(0, ceil((outskirts->view_size.x - room.w - FIT_TOLERANCE) / 2));
    int y = (int)fmax(0, ceil((outskirts->view_size.y - room.h - FIT_TOLERANCE) / 2));
    return (Box){room.x - x, room.y - y, room.w + 2 * x, room.h + 2 * y};
}

static bool is_empty(Box box) {
    return box.w <= 0 || box.h <= 0;
}

// From the middle of the grid's square that holds the pixel; -1 if there is no room.
static int nearest_room(const Outskirts *outskirts, int x, int y) {
    double middle_x = (floor_div(x, BORDER_GRAIN) + 0.5) * BORDER_GRAIN;
    double middle_y = (floor_div(y, BORDER_GRAIN) + 0.5) * BORDER_GRAIN;
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < outskirts->room_count; i++) {
        Box room = outskirts->room_box(outskirts->user, i);
        double dx = middle_x - maths_clamp(middle_x, room.x, room.x + room.w);
        double dy = middle_y - maths_clamp(middle_y, room.y, room.y + room.h);
        // The rooms' order changes at a crossing, so their places settle a tie.
        double distance = dx * dx + dy * dy + dy * dy * 0x1p-20 + (dx + dy) * 0x1p-30;
        if (!is_empty(room) && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool is_carried(const Outskirts *outskirts, Box part, int nearest) {
    for (int i = 0; i < outskirts->room_count; i++) {
        Box room = outskirts->room_box(outskirts->user, i), around = surround(outskirts, room);
        bool beside = part.x >= room.x + room.w || part.x + part.w <= room.x;
        bool above_or_below = part.y >= room.y + room.h || part.y + part.h <= room.y;
        bool on_short_axis = (beside && around.w > room.w) || (above_or_below && around.h > room.h);
        if (!is_empty(room) && (box_overlaps(part, around) || (i == nearest && on_short_axis))) {
            return false;
        }
    }
    return true;
}

static void divide(const Outskirts *outskirts, Box part);

// Each of these returns false, having done nothing, if the line does not cross the part.
static bool cut_at_x(const Outskirts *outskirts, Box part, int x) {
    if (x <= part.x || x >= part.x + part.w) {
        return false;
    }
    divide(outskirts, (Box){part.x, part.y, x - part.x, part.h});
    divide(outskirts, (Box){x, part.y, part.x + part.w - x, part.h});
    return true;
}

static bool cut_at_y(const Outskirts *outskirts, Box part, int y) {
    if (y <= part.y || y >= part.y + part.h) {
        return false;
    }
    divide(outskirts, (Box){part.x, part.y, part.w, y - part.y});
    divide(outskirts, (Box){part.x, y, part.w, part.y + part.h - y});
    return true;
}

static bool cut_at_sides(const Outskirts *outskirts, Box part, Box box) {
    return cut_at_y(outskirts, part, box.y) || cut_at_y(outskirts, part, box.y + box.h) ||
           cut_at_x(outskirts, part, box.x) || cut_at_x(outskirts, part, box.x + box.w);
}

// The line of the grid that is nearest to the middle of a span.
static int middle_line(int start, int size) {
    return floor_div(start + size / 2 + BORDER_GRAIN / 2, BORDER_GRAIN) * BORDER_GRAIN;
}

static bool cut_in_half(const Outskirts *outskirts, Box part) {
    int x = middle_line(part.x, part.w), y = middle_line(part.y, part.h);
    if (part.w > part.h) {
        return cut_at_x(outskirts, part, x) || cut_at_y(outskirts, part, y);
    }
    return cut_at_y(outskirts, part, y) || cut_at_x(outskirts, part, x);
}

static void divide(const Outskirts *outskirts, Box part) {
    for (int i = 0; i < outskirts->room_count; i++) {
        Box room = outskirts->room_box(outskirts->user, i);
        if (!is_empty(room) && box_overlaps(part, room)) {
            cut_at_sides(outskirts, part, room);
            return;
        }
    }
    for (int i = 0; i < outskirts->room_count; i++) {
        Box room = outskirts->room_box(outskirts->user, i), around = surround(outskirts, room);
        bool is_small = !is_empty(room) && (around.w > room.w || around.h > room.h);
        if (is_small &&
            (cut_at_sides(outskirts, part, room) || cut_at_sides(outskirts, part, around))) {
            return;
        }
    }
    int right = part.x + part.w - 1, bottom = part.y + part.h - 1;
    int nearest = nearest_room(outskirts, part.x, part.y);
    bool shared = nearest != nearest_room(outskirts, right, part.y) ||
                  nearest != nearest_room(outskirts, part.x, bottom) ||
                  nearest != nearest_room(outskirts, right, bottom);
    if (nearest >= 0 && !(shared && cut_in_half(outskirts, part))) {
        outskirts->visit(outskirts->user, part, nearest, is_carried(outskirts, part, nearest));
    }
}

void outskirts_visit(const Outskirts *outskirts, Box seen) {
    if (!is_empty(seen)) {
        divide(outskirts, seen);
    }
}
