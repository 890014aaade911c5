// Where the player starts.
#include "base/string.h"
#include "level/loader.h"
#include "physics/terrain.h"

#include <string.h>

enum { FLOORS = TERRAIN_SOLID | TERRAIN_ONE_WAY, SMALLEST_STEP = 16, SEARCHED_CELLS = 1 << 21 };

bool level_object_is_zone(const LevelObject *object) {
    static const char *const classes[] = {"area", "trigger", "camera"};
    return name_list_has((NameList){classes, COUNT_OF(classes)}, object->class_name);
}

static int closeness(const char *name, const char *word) {
    const char *found = string_find_any_case(name, word);
    return !found ? 0 : found > name ? 1 : name[strlen(word)] ? 2 : 3;
}

// "Player" beats "player_start" and then "start_of_player"; "spawn_point" beats "enemy_spawn".
static int start_rank(const LevelObject *object) {
    static const char *const words[] = {"spawn", "player"};
    int rank = 0;
    for (int i = 0; i < COUNT_OF(words) && !object->spawns && !level_object_is_zone(object); i++) {
        int close =
            max_int(closeness(object->class_name, words[i]), closeness(object->name, words[i]));
        rank = close ? 3 * i + close : rank;
    }
    return rank;
}

bool object_is_start(const LevelObject *object) {
    return start_rank(object) > 0;
}

// The top of the first floor in `column`, which holds one.
static int first_floor(const Terrain *terrain, Box column) {
    int clear = 0, blocked = column.h;
    while (blocked - clear > 1) {
        int middle = (clear + blocked) / 2;
        if (terrain_overlap(terrain, (Box){column.x, column.y, column.w, middle}, FLOORS)) {
            blocked = middle;
        } else {
            clear = middle;
        }
    }
    return column.y + clear;
}

static bool find_floor(const Level *level, int x, int top, int step, Vec2 *feet) {
    int bottom = level->bounds.y + level->bounds.h;
    for (int y = top; y + 2 * step < bottom; y += step) {
        if (terrain_overlap(level->terrain, (Box){x, y, step, 2 * step}, FLOORS)) {
            continue;
        }
        Box below = {x, y, step, bottom - y};
        if (!terrain_overlap(level->terrain, below, FLOORS)) {
            return false;
        }
        y = first_floor(level->terrain, below);
        if (terrain_overlap(level->terrain, (Box){x + step / 2, y, 1, step / 4}, FLOORS) &&
            !terrain_overlap(level->terrain, (Box){x, y - 2 * step, step, 2 * step + 1},
                             TERRAIN_HAZARD)) {
            *feet = (Vec2){x + step / 2.0, y};
            return true;
        }
    }
    return false;
}

// A point may mark the player's middle, which would put the player's head in a low ceiling.
static void duck_under_ceiling(Level *level) {
    int tile = clamp_int(level->tile_h, SMALLEST_STEP, 4 * SMALLEST_STEP);
    Box body = {.w = tile * 5 / 8, .h = tile * 13 / 8};
    Box feet = box_around((Rect){level->start.x, level->start.y, 0, 0});
    for (int drop = 0; drop <= body.h / 2; drop++) {
        body.x = feet.x - body.w / 2;
        body.y = feet.y - body.h + drop;
        if (!terrain_overlap(level->terrain, body, TERRAIN_SOLID)) {
            level->start.y += drop;
            return;
        }
    }
}

void level_find_start(Level *level) {
    int best = 0;
    for (int i = 0; i < level->object_count; i++) {
        Rect rect = level->objects[i].rect;
        int rank = start_rank(&level->objects[i]);
        if (rank > best) {
            best = rank;
            level->start = (Vec2){rect.x + rect.w / 2, rect.y + rect.h};
            level->has_start = true;
        }
    }
    if (best > 0) {
        duck_under_ceiling(level);
    }
    if (level->has_start) {
        return;
    }
    Box bounds = level->bounds;
    level->start = (Vec2){bounds.x + bounds.w / 2.0, bounds.y + bounds.h / 2.0};
    if (!(terrain_kinds(level->terrain) & FLOORS)) {
        return;
    }
    // Coarser steps keep the search short in a vast, sparse map.
    int step = max_int(SMALLEST_STEP, level->tile_h);
    int64_t cells = (int64_t)(bounds.w / step) * (bounds.h / level->tile_h);
    int stride = step * (int)(1 + cells / SEARCHED_CELLS);
    // Failing all else, a tile of sky above the map counts as headroom.
    for (int top = bounds.y; top >= bounds.y - step; top -= step) {
        for (int x = bounds.x; x < bounds.x + bounds.w; x += stride) {
            if (find_floor(level, x, top, step, &level->start)) {
                return;
            }
        }
    }
}
