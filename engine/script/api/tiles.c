// Reading and changing the tiles of the levels in play, and what they do to bodies on them.
#include "base/string.h"
#include "base/suggest.h"
#include "script/api/draw_values.h"
#include "script/api/entity.h"
#include "script/api/level.h"

// Arguments 1 to 4 name a cell: a placed level (counted from 1; nil is the room's own), a layer, a
// column and a row.
enum { PLACED = 1, LAYER, COLUMN, ROW, TILE };

typedef struct Target {
    int placed;
    const Level *level;
    LevelSpot spot;
} Target;

static bool find_layer(const Level *level, const char *name, int *index, Error *error) {
    Suggestion suggestion = {.wrong = name};
    bool has_no_tiles = false;
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        bool named = string_equal_any_case(layer->name, name);
        if (layer->grid.cell_w == 0) {
            has_no_tiles |= named;
        } else if (named) {
            *index = i;
            return true;
        } else {
            suggestion_offer(&suggestion, layer->name);
        }
    }
    if (has_no_tiles) {
        return error_set(error, "layer '%s' is not a layer of tiles", name);
    }
    error_set(error, "unknown layer '%s'", name);
    suggestion_append(&suggestion, error);
    return false;
}

static bool read_place(lua_State *L, int index, const char *what, int first, int count, int *place,
                       Error *error) {
    double number = bind_number(L, index, what, -1e15, 1e15);
    if (number != floor(number) || number < first || number >= first + count) {
        return error_set(error, "layer '%s' has no %s %.14g; its %ss are %d to %d",
                         lua_tostring(L, LAYER), what, number, what, first, first + count - 1);
    }
    *place = (int)number;
    return true;
}

static bool find_spot(lua_State *L, Target *target, Error *error) {
    LevelSpot *spot = &target->spot;
    if (!find_layer(target->level, bind_string(L, LAYER, "the layer"), &spot->layer, error)) {
        return false;
    }
    Box cells = target->level->layers[spot->layer].cells;
    return read_place(L, COLUMN, "column", cells.x, cells.w, &spot->column, error) &&
           read_place(L, ROW, "row", cells.y, cells.h, &spot->row, error);
}

static bool find_target(lua_State *L, Target *target, Error *error) {
    const Scene *scene = scene_of(L);
    int count = scene->levels.count;
    target->placed =
        (lua_isnil(L, PLACED) ? count : bind_integer(L, PLACED, "level", 1, count)) - 1;
    target->level = target->placed >= 0 ? placed_levels_level(scene, target->placed) : NULL;
    if (!target->level) {
        error_set(error, "the room has no map");
        return false;
    }
    return find_spot(L, target, error);
}

// native.tile_get(placed, layer, column, row): the tile, or false.
static int get(lua_State *L) {
    bind_reading(L);
    Target target = {0};
    Error error;
    if (!find_target(L, &target, &error)) {
        bind_fail(L, "%s", error.text);
    }
    const LevelEdits *edits = placed_levels_edits(scene_of(L), target.placed);
    int64_t number = level_tile_number(target.level, edits, target.spot);
    if (number == LEVEL_NO_TILE) {
        lua_pushboolean(L, false);
    } else if (target.level->is_text) {
        lua_pushlstring(L, &(char){(char)number}, 1);
    } else {
        lua_pushinteger(L, number);
    }
    return 1;
}

static bool read_tile(lua_State *L, Target target, int64_t *number) {
    *number = LEVEL_NO_TILE;
    int type = lua_type(L, TILE);
    if (type == LUA_TBOOLEAN && !lua_toboolean(L, TILE)) {
        return true;
    }
    if (target.level->is_text) {
        if (type != LUA_TSTRING || lua_rawlen(L, TILE) != 1) {
            return false;
        }
        *number = (unsigned char)*lua_tostring(L, TILE);
        return true;
    }
    int whole = 0;
    lua_Integer given = type == LUA_TNUMBER ? lua_tointegerx(L, TILE, &whole) : 0;
    // In the files, 0 is an empty cell, except among LDtk's tile ids.
    if (given != 0 || target.level->layers[target.spot.layer].holds_pieces) {
        *number = given;
    }
    return whole && given >= 0 && given <= UINT32_MAX;
}

static int refuse_tile(lua_State *L, Target target) {
    const char *quote = lua_type(L, TILE) == LUA_TSTRING ? "'" : "";
    const char *tile =
        lua_type(L, TILE) < LUA_TTABLE ? luaL_tolstring(L, TILE, NULL) : luaL_typename(L, TILE);
    const char *advice =
        target.level->is_text ? "one of # = / \\ ^ H" : "a number that `get` gives";
    lua_pushnil(L);
    lua_pushfstring(L, "layer '%s' has no tile %s%s%s; use %s, or false for none",
                    lua_tostring(L, LAYER), quote, tile, quote, advice);
    return 2;
}

// native.tile_set(placed, layer, column, row, tile): the layer's name as the map spells it. Or nil,
// why, and whether loading the level with `every_tile` might help.
static int set(lua_State *L) {
    Scene *scene = bind_changing(L)->sim->scene;
    lua_settop(L, TILE);
    Target target = {0};
    Error error;
    if (!find_target(L, &target, &error)) {
        return bind_push_failure(L, &error);
    }
    int64_t number;
    if (!read_tile(L, target, &number)) {
        return refuse_tile(L, target);
    }
    LevelEditResult result = placed_levels_edit(scene, target.placed, target.spot, number);
    if (result == LEVEL_EDIT_OUT_OF_MEMORY) {
        bind_out_of_memory(L);
    }
    if (result == LEVEL_LACKS_TILE) {
        refuse_tile(L, target);
        lua_pushboolean(L, !target.level->is_text);
        return 3;
    }
    lua_pushstring(L, target.level->layers[target.spot.layer].name);
    return 1;
}

typedef struct ListedEdit {
    LevelSpot spot;
    int64_t number;
} ListedEdit;

// Reads the list at index 1, and leaves out what does not fit the level. The result is on the
// stack.
static ListedEdit *read_edits(lua_State *L, const Level *level, int *count) {
    int length = (int)lua_rawlen(L, 1);
    lua_settop(L, TILE);
    ListedEdit *edits = lua_newuserdatauv(L, (size_t)length * sizeof *edits, 0);
    *count = 0;
    for (int i = 1; i <= length; i++) {
        lua_rawgeti(L, 1, i);
        bind_table(L, -1, "an edit");
        for (int slot = LAYER; slot <= TILE; slot++) {
            lua_rawgeti(L, -1, slot - LAYER + 1);
            lua_replace(L, slot);
        }
        lua_pop(L, 1);
        Target target = {.level = level};
        Error ignored;
        if (find_spot(L, &target, &ignored) && read_tile(L, target, &edits[*count].number)) {
            edits[(*count)++].spot = target.spot;
        }
    }
    return edits;
}

// Solid ground counts only at the cell's middle, so that a narrow passage stays open.
static unsigned survey_cell(const Level *level, const LevelEdits *edits, Box cell) {
    Box middle = {cell.x + (cell.w - 1) / 2, cell.y + (cell.h - 1) / 2, 1, 1};
    const TerrainPatch *patch = &edits->patch;
    unsigned kinds = 0, middle_kinds = 0;
    if (patch->cells.count > 0) {
        kinds = terrain_overlap_patched(level->terrain, patch, cell);
        middle_kinds = terrain_overlap_patched(level->terrain, patch, middle);
    } else {
        kinds = terrain_overlap(level->terrain, cell, TERRAIN_ANY);
        middle_kinds = terrain_overlap(level->terrain, middle, TERRAIN_ANY);
    }
    return (kinds & TERRAIN_ANY & ~(unsigned)TERRAIN_SOLID) | (middle_kinds & TERRAIN_SOLID);
}

// native.tile_survey(level, edits, x, y, cell, columns, rows): a byte of TERRAIN_ bits for each
// square cell, row by row. The level need not be in play. Each edit is { layer, column, row, tile
// }.
static int survey(lua_State *L) {
    enum { MOST_CELLS = 64 };
    bind_reading(L);
    Arena *arena = scene_of(L)->links.arena;
    const Level *level = bind_level(L, 1);
    bind_table(L, 2, "the edits");
    int x = (int)bind_coordinate(L, 3, "x"), y = (int)bind_coordinate(L, 4, "y");
    int cell = bind_integer(L, 5, "the cell", 1, 1 << 16);
    int columns = bind_integer(L, 6, "columns", 0, MOST_CELLS);
    int rows = bind_integer(L, 7, "rows", 0, MOST_CELLS);
    lua_remove(L, 1);
    int count;
    const ListedEdit *listed = read_edits(L, level, &count);

    LevelEdits edits = {0};
    bool had_memory = true;
    for (int i = 0; had_memory && i < count; i++) {
        had_memory = level_edit(level, &edits, arena, listed[i].spot, listed[i].number) !=
                     LEVEL_EDIT_OUT_OF_MEMORY;
    }
    char kinds[MOST_CELLS * MOST_CELLS] = {0};
    for (int i = 0; had_memory && i < columns * rows; i++) {
        Box box = {x + i % columns * cell, y + i / columns * cell, cell, cell};
        kinds[i] = (char)survey_cell(level, &edits, box);
    }
    level_edits_free(&edits, arena);
    if (!had_memory) {
        bind_out_of_memory(L);
    }
    lua_pushlstring(L, kinds, (size_t)columns * (size_t)rows);
    return 1;
}

// native.tile_surface(entity): the friction and the conveyor speed of what it stands on.
static int surface(lua_State *L) {
    LevelSurface found = placed_levels_surface(scene_of(L), entity_check_body(L, 1));
    bind_push_number(L, found.friction);
    bind_push_number(L, found.conveyor);
    return 2;
}

// native.tile_surfaces_step(dt): lets each floor act on the bodies that stand on it.
static int step_surfaces(lua_State *L) {
    Sim *sim = bind_changing(L)->sim;
    double dt = fmin(bind_number(L, 1, "dt", 0, INFINITY), 1);
    for (int slot = 0; sim->scene->levels.has_surfaces && slot < sim->entities.slot_count; slot++) {
        Entity *entity = pool_at(&sim->entities, slot);
        if (entity) {
            placed_levels_apply_surface(sim->scene, entity_body(sim, entity), &entity->carry, dt);
        }
    }
    return 0;
}

static void open_tiles(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"tile_get", get},
                                      {"tile_set", set},
                                      {"tile_survey", survey},
                                      {"tile_surface", surface},
                                      {"tile_surfaces_step", step_surfaces},
                                      {NULL, NULL}});
}

const Binding TILES_BINDING = {.open = open_tiles};
