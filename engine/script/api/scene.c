// Creates the scene and its view, and passes on what game.lua says about drawing.
#include "script/api/draw_values.h"
#include "script/api/entity.h"

// native.art_set_layers({ { name, sort_by_y }, ... })
static int set_layers(lua_State *L) {
    SortingLayers *layers = &scene_of(L)->layers;
    bind_table(L, 1, "the layers");
    *layers = (SortingLayers){0};
    for (int i = 1; i <= (int)lua_rawlen(L, 1); i++) {
        lua_rawgeti(L, 1, i);
        bind_known_keys(L, -1, "a sorting layer",
                        (const char *[]){"name", "sort_by_y", "unlit", "glow", NULL});
        bool sorts_by_y = bind_boolean_field(L, -1, "sort_by_y", false);
        Emission emission = {0};
        bind_emission_fields(L, lua_gettop(L), &emission);
        lua_getfield(L, -1, "name");
        Error error;
        if (!sorting_add(layers, bind_string(L, -1, "a sorting layer's name"), sorts_by_y,
                         &error)) {
            bind_fail(L, "%s", error.text);
        }
        layers->emissions[layers->count - 1] = emission;
        lua_pop(L, 2);
    }
    static const char *const required[] = {"map", "entities", "map_front", "front"};
    for (int i = 0; i < COUNT_OF(required); i++) {
        lua_pushstring(L, required[i]);
        bind_sorting_layer(L, -1, false);
    }
    return 0;
}

// native.art_set_screen({ width, height, screen_grid, crop_x, crop_y, background })
static int set_screen(lua_State *L) {
    ScreenSettings *screen = &scene_of(L)->screen;
    bind_table(L, 1, "the screen");
    screen->w = (int)bind_number_field(L, 1, "width", 1, IMAGE_SIDE_LIMIT, 1);
    screen->h = (int)bind_number_field(L, 1, "height", 1, IMAGE_SIDE_LIMIT, 1);
    screen->screen_grid = bind_boolean_field(L, 1, "screen_grid", false);
    screen->crop_x = bind_boolean_field(L, 1, "crop_x", true);
    screen->crop_y = bind_boolean_field(L, 1, "crop_y", true);
    screen->background = bind_color_field(L, 1, "background", 0xFF1A1C2C);
    return 0;
}

// native.art_expect(sprite): art_load will soon be asked for this.
static int expect_sprite(lua_State *L) {
    bind_expect_sheet(L, 1);
    return 0;
}

// native.art_load(sprite): a number for it, and the set of its clips' names.
static int load_sprite(lua_State *L) {
    AssetId id = bind_sheet(L, 1);
    const Sheet *sheet = assets_sheet(script_of(L)->assets, id);
    lua_pushinteger(L, id);
    lua_createtable(L, 0, sheet->clip_count);
    for (int i = 1; i < sheet->clip_count; i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, sheet->clips[i].name);
    }
    return 2;
}

static Body *find_body(void *sim, Handle handle, int *facing) {
    const Entity *entity = entity_get(sim, handle);
    if (!entity) {
        return NULL;
    }
    *facing = entity->facing;
    return entity_body(sim, entity);
}

static bool call_draw_functions(void *script, Error *error) {
    return script_call(script, &(Call){.entry = "drawing.frame", .phase = PHASE_VIEW}, error);
}

// The physics world and the camera have been opened already.
static void open_scene(lua_State *L, Script *script) {
    Sim *sim = script->sim;
    SceneLinks links = {script->arena, script->assets, sim->physics, sim->camera, find_body, sim};
    sim->scene = scene_create(links, script->options.seed);
    script->view = view_create((DrawCallback){call_draw_functions, script});
    if (!sim->scene || !script->view) {
        bind_out_of_memory(L);
    }
    bind_native(L, (const luaL_Reg[]){{"art_set_layers", set_layers},
                                      {"art_set_screen", set_screen},
                                      {"art_load", load_sprite},
                                      {"art_expect", expect_sprite},
                                      {NULL, NULL}});
}

static void close_scene(Script *script) {
    view_destroy(script->view);
}

const Binding SCENE_BINDING = {.open = open_scene, .close = close_scene};
