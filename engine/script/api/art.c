#include "script/api/art.h"

#include "physics/query.h"
#include "script/view.h"

#include <stdio.h>
#include <stdlib.h>

static Path find_file(Assets *assets, const char *path) {
    Path found = path_join("", path);
    if (path_find_any_case(&found, assets_warner(assets))) {
        assets_depend(assets, found.text);
    }
    return found;
}

static void *load_image(Assets *assets, const char *path, const char *options, Error *error) {
    (void)options;
    Path found = find_file(assets, path);
    return image_load(found.text, NULL, error);
}

static void free_image(void *image) {
    image_destroy(image);
}

static const AssetType IMAGE_ASSET = {load_image, free_image, false};

static const Image *fetch_image(void *assets, const char *path, Error *error) {
    AssetId id = assets_load(assets, &IMAGE_ASSET, path, "", error);
    const Image *image = assets_get(assets, &IMAGE_ASSET, id);
    if (id && !image) {
        error_out_of_memory(error);
    }
    return image;
}

static void *load_sheet(Assets *assets, const char *path, const char *options, Error *error) {
    Path found = find_file(assets, path);
    return sheet_load(found.text, options,
                      &(SheetSource){fetch_image, assets, assets_warner(assets)}, error);
}

static void free_sheet(void *sheet) {
    sheet_destroy(sheet);
}

static const AssetType SHEET_ASSET = {load_sheet, free_sheet, false};

AssetId art_load_sheet(lua_State *L, int index) {
    if (lua_type(L, index) == LUA_TSTRING) {
        return bind_asset(L, &SHEET_ASSET, bind_path(L, index, "a sprite").text, "");
    }
    if (!lua_istable(L, index)) {
        bind_fail(L, "a sprite must be a file's name or a table, not %s", luaL_typename(L, index));
    }
    index = lua_absindex(L, index);
    lua_getfield(L, index, "sheet");
    Path path = bind_path(L, -1, "a sprite's sheet");
    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    lua_getfield(L, -1, "to_json");
    lua_pushvalue(L, index);
    lua_call(L, 1, 1);
    AssetId id = bind_asset(L, &SHEET_ASSET, path.text, lua_tostring(L, -1));
    lua_pop(L, 3);
    return id;
}

const Sheet *art_sheet(Script *script, AssetId id) {
    return id ? assets_get(script->assets, &SHEET_ASSET, id) : NULL;
}

const Clip *art_clip(lua_State *L, int index, const Sheet *sheet) {
    const char *name = bind_string(L, index, "the clip");
    const Clip *clip = sheet_clip(sheet, clip_key(name));
    if (!clip) {
        Error error;
        sheet_no_clip(sheet, name, &error);
        bind_fail(L, "%s", error.text);
    }
    return clip;
}

Color art_color(lua_State *L, int index, const char *what) {
    Color color = 0;
    if (lua_type(L, index) == LUA_TSTRING && color_parse(lua_tostring(L, index), &color)) {
        return color;
    }
    if (!lua_istable(L, index) || lua_rawlen(L, index) < 3) {
        const char *given = lua_type(L, index) == LUA_TSTRING
                                ? lua_pushfstring(L, "\"%s\"", lua_tostring(L, index))
                            : lua_isnone(L, index) ? "nil"
                                                   : luaL_typename(L, index);
        bind_fail(
            L, "%s must be \"#rrggbb\", \"#rrggbbaa\" or a list { r, g, b, a } from 0 to 1, not %s",
            what, given);
    }
    for (int i = 1; i <= 4; i++) {
        // An eased fade may overshoot a little; 255 is a mistake.
        double value = lua_rawgeti(L, index, i) == LUA_TNIL && i == 4
                           ? 1
                           : bind_number(L, -1, "a colour's channel", -2, 2);
        color = color << 8 | (Color)maths_round(255 * maths_clamp(value, 0, 1));
        lua_pop(L, 1);
    }
    return color >> 8 | color << 24;
}

Color art_color_field(lua_State *L, int index, const char *key, Color fallback) {
    Color color =
        lua_getfield(L, index, key) == LUA_TNIL ? fallback : art_color(L, lua_gettop(L), key);
    lua_pop(L, 1);
    return color;
}

Vec2 art_pair_field(lua_State *L, int index, const char *key, double limit, Vec2 fallback) {
    int type = lua_getfield(L, index, key);
    Vec2 pair = fallback;
    if (type == LUA_TTABLE) {
        bind_known_keys(L, -1, key, (const char *[]){"x", "y", NULL});
        pair.x = bind_number_field(L, -1, "x", -limit, limit, fallback.x);
        pair.y = bind_number_field(L, -1, "y", -limit, limit, fallback.y);
    } else if (type != LUA_TNIL) {
        pair.x = pair.y = bind_number(L, -1, key, -limit, limit);
    }
    lua_pop(L, 1);
    return pair;
}

int art_layer(lua_State *L, int index, bool allow_hud) {
    const Art *art = script_of(L)->sim->art;
    const char *names[SORTING_LAYER_LIMIT + 2] = {0};
    for (int i = 0; i < art->layer_count; i++) {
        names[i] = art->layer_names[i];
    }
    names[art->layer_count] = allow_hud ? "hud" : NULL;
    int layer = bind_choice(L, index, "sorting layer", names);
    return layer == art->layer_count ? HUD_LAYER : layer;
}

void art_depth_fields(lua_State *L, int index, Depth *depth) {
    if (lua_getfield(L, index, "layer") != LUA_TNIL) {
        depth->layer = art_layer(L, -1, false);
    }
    lua_pop(L, 1);
    if (lua_getfield(L, index, "order") != LUA_TNIL) {
        depth->order = bind_integer(L, -1, "order", -SORTING_ORDER_LIMIT, SORTING_ORDER_LIMIT);
    }
    lua_pop(L, 1);
}

static bool is_solid(void *script, Vec2 point) {
    if (!(fabs(point.x) < BIND_COORDINATE_LIMIT && fabs(point.y) < BIND_COORDINATE_LIMIT)) {
        return false;
    }
    Region region = {.box = {(int)floor(point.x), (int)floor(point.y), 1, 1}};
    return physics_overlap_terrain(((Script *)script)->sim->physics, region, TERRAIN_SOLID) != 0;
}

static const Sheet *sheet_of(void *script, int id) {
    return art_sheet(script, id);
}

ParticleWorld art_particle_world(Script *script) {
    return (ParticleWorld){is_solid, sheet_of, script};
}

// The options are the size, negative if the font is preferred to the built-in one.
static void *load_font(Assets *assets, const char *path, const char *options, Error *error) {
    (void)assets;
    int size = (int)strtol(options, NULL, 10);
    return font_load(path, abs(size), size < 0, error);
}

static void free_font(void *font) {
    font_destroy(font);
}

static const AssetType FONT_ASSET = {load_font, free_font, false};

Font *art_font(Script *script) {
    Font *font = assets_get(script->assets, &FONT_ASSET, script->sim->art->font);
    return font ? font : script->view->builtin_font;
}

// native.art_set_font({ file, size, prefer } or nil)
static int set_font(lua_State *L) {
    Art *art = script_of(L)->sim->art;
    art->font = 0;
    if (!lua_isnoneornil(L, 1)) {
        bind_known_keys(L, 1, "font", (const char *[]){"file", "size", "prefer", NULL});
        int size = (int)bind_number_field(L, 1, "size", 4, 256, 12);
        const char *options =
            lua_pushfstring(L, "%d", bind_boolean_field(L, 1, "prefer", false) ? -size : size);
        lua_getfield(L, 1, "file");
        art->font = bind_asset(L, &FONT_ASSET, bind_path(L, -1, "the font's file").text, options);
    }
    return 0;
}

static int position_of(lua_State *L, const char *layer) {
    lua_pushstring(L, layer);
    return art_layer(L, -1, false);
}

// native.art_set_layers({ { name, sort_by_y }, ... })
static int set_layers(lua_State *L) {
    Art *art = script_of(L)->sim->art;
    bind_table(L, 1, "the layers");
    if (lua_rawlen(L, 1) > SORTING_LAYER_LIMIT) {
        bind_fail(L, "a game has at most %d sorting layers", SORTING_LAYER_LIMIT);
    }
    art->layer_count = (int)lua_rawlen(L, 1);
    for (int i = 0; i < art->layer_count; i++) {
        lua_rawgeti(L, 1, i + 1);
        bind_known_keys(L, -1, "a sorting layer", (const char *[]){"name", "sort_by_y", NULL});
        art->sorts_by_y[i] = bind_boolean_field(L, -1, "sort_by_y", false);
        lua_getfield(L, -1, "name");
        const char *name = bind_string(L, -1, "a sorting layer's name");
        if (snprintf(art->layer_names[i], SORTING_NAME_SIZE, "%s", name) >= SORTING_NAME_SIZE) {
            bind_fail(L, "the sorting layer '%s' needs a name of under %d bytes", name,
                      SORTING_NAME_SIZE);
        }
        lua_pop(L, 2);
    }
    art->map_layer = position_of(L, "map");
    art->entity_layer = position_of(L, "entities");
    art->map_front_layer = position_of(L, "map_front");
    art->front_layer = position_of(L, "front");
    return 0;
}

// native.art_set_screen({ width, height, screen_grid, crop_x, crop_y, background })
static int set_screen(lua_State *L) {
    Art *art = script_of(L)->sim->art;
    bind_table(L, 1, "the screen");
    art->width = (int)bind_number_field(L, 1, "width", 1, IMAGE_SIDE_LIMIT, 1);
    art->height = (int)bind_number_field(L, 1, "height", 1, IMAGE_SIDE_LIMIT, 1);
    art->screen_grid = bind_boolean_field(L, 1, "screen_grid", false);
    art->crop_x = bind_boolean_field(L, 1, "crop_x", true);
    art->crop_y = bind_boolean_field(L, 1, "crop_y", true);
    art->background = art_color_field(L, 1, "background", 0xFF1A1C2C);
    return 0;
}

// native.art_load(sprite): a number for it, and the set of its clips' names.
static int load_sprite(lua_State *L) {
    AssetId id = art_load_sheet(L, 1);
    const Sheet *sheet = art_sheet(script_of(L), id);
    lua_pushinteger(L, id);
    lua_createtable(L, 0, sheet->clip_count);
    for (int i = 1; i < sheet->clip_count; i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, sheet->clips[i].name);
    }
    return 2;
}

static void open_art(lua_State *L, Script *script) {
    Art *art = script->sim->art = bind_alloc(L, sizeof(Art));
    art->width = art->height = 1;
    art->particles = (Particles){.arena = script->arena,
                                 .rng = {hash_bytes(script->options.seed, "particles", 9)}};
    bind_native(L, (const luaL_Reg[]){{"art_set_font", set_font},
                                      {"art_set_layers", set_layers},
                                      {"art_set_screen", set_screen},
                                      {"art_load", load_sprite},
                                      {NULL, NULL}});
}

const Binding ART_BINDING = {.open = open_art};
