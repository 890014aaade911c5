// The native half of runtime/looks.lua. A look is known to Lua by its handle.
#include "script/api/draw_values.h"
#include "script/api/edition.h"
#include "script/api/entity.h"
#include "script/api/palettes.h"

#define SCALE_LIMIT 1024.0
#define ANGLE_LIMIT 1e9

static const Sheet *sheet_of(lua_State *L, const Look *look) {
    const Sheet *sheet = assets_sheet(script_of(L)->assets, look->sheet);
    if (!sheet) {
        bind_fail(L, "this entity has no sprite, so it has no clips or slices");
    }
    return sheet;
}

// native.look_create(entity, sheet or nil, draws_itself)
static int create(lua_State *L) {
    Scene *scene = scene_of(L);
    Handle handle = looks_add(scene, entity_check_handle(L, 1));
    if (!handle) {
        bind_out_of_memory(L);
    }
    look_reset(scene, looks_get(scene, handle), (AssetId)lua_tointeger(L, 2), lua_toboolean(L, 3));
    lua_pushinteger(L, (lua_Integer)handle);
    return 1;
}

static int remove_look(lua_State *L) {
    looks_remove(scene_of(L), (Handle)lua_tointeger(L, 1));
    return 0;
}

// native.look_reset(look, sheet or nil, draws_itself)
static int reset(lua_State *L) {
    look_reset(scene_of(L), bind_look(L, 1), (AssetId)lua_tointeger(L, 2), lua_toboolean(L, 3));
    return 0;
}

// native.look_set(look, settings). Without a look it only checks them.
static int set_style(lua_State *L) {
    static const char *const keys[] = {"tint",  "alpha",   "angle",   "scale",  "offset",
                                       "layer", "order",   "visible", "mirror", "speed",
                                       "blend", "palette", "unlit",   "glow",   NULL};
    LookStyle style = lua_isnil(L, 1) ? (LookStyle){0} : bind_look(L, 1)->style;
    edition_known_keys(L, 2, "a look", "look_key", keys);
    style.tint = bind_color_field(L, 2, "tint", style.tint);
    style.alpha = bind_number_field(L, 2, "alpha", -HUGE_VAL, HUGE_VAL, style.alpha);
    style.angle = bind_number_field(L, 2, "angle", -ANGLE_LIMIT, ANGLE_LIMIT, style.angle);
    style.speed = bind_number_field(L, 2, "speed", 0, 1000, style.speed);
    style.scale = bind_pair_field(L, 2, "scale", SCALE_LIMIT, style.scale);
    style.offset = bind_pair_field(L, 2, "offset", BIND_COORDINATE_LIMIT, style.offset);
    style.visible = bind_boolean_field(L, 2, "visible", style.visible);
    style.mirror = bind_boolean_field(L, 2, "mirror", style.mirror);
    style.blend = bind_blend_field(L, 2, style.blend);
    style.palette = bind_palette_field(L, 2, style.palette);
    bind_depth_fields(L, 2, &style.depth);
    bind_emission_fields(L, 2, &style.emission);
    if (!lua_isnil(L, 1)) {
        bind_look(L, 1)->style = style;
    }
    return 0;
}

// native.look_play(look, clip, restart)
static int play(lua_State *L) {
    bind_changing(L);
    Look *look = bind_look(L, 1);
    const Sheet *sheet = sheet_of(L, look);
    const Clip *clip = bind_clip(L, 2, sheet);
    look_play(look, sheet, clip, lua_toboolean(L, 3));
    return 0;
}

// native.look_pose(look, clip, fraction)
static int pose(lua_State *L) {
    bind_changing(L);
    Look *look = bind_look(L, 1);
    const Sheet *sheet = sheet_of(L, look);
    const Clip *clip = bind_clip(L, 2, sheet);
    look->animation =
        animation_pose(sheet, clip, bind_number(L, 3, "the fraction", -HUGE_VAL, HUGE_VAL));
    return 0;
}

// native.look_clip(look): the clip's name or nil, the place in it from 1, whether it has ended, and
// how many seconds it lasts.
static int current_clip(lua_State *L) {
    const Look *look = bind_look(L, 1);
    const Sheet *sheet = assets_sheet(script_of(L)->assets, look->sheet);
    const Clip *clip = sheet ? animation_clip(&look->animation, sheet) : NULL;
    lua_pushstring(L, clip && clip->key ? clip->name : NULL);
    lua_pushinteger(L, clip ? animation_step(&look->animation, clip) + 1 : 1);
    lua_pushboolean(L, !clip || look->animation.finished);
    lua_pushnumber(L, clip ? clip_seconds(clip) : 0);
    return 4;
}

// native.look_flash(look, seconds, color)
static int flash(lua_State *L) {
    bind_changing(L);
    double seconds = lua_isnoneornil(L, 2) ? 0.1 : bind_number(L, 2, "the flash's seconds", 0, 1e6);
    Color color = lua_isnoneornil(L, 3) ? COLOR_WHITE : bind_color(L, 3, "the flash's colour");
    look_flash(scene_of(L), bind_look(L, 1), color, seconds);
    return 0;
}

static const Slice *check_slice(lua_State *L, int index, const Sheet *sheet) {
    const char *name = bind_string(L, index, "the slice");
    const Slice *slice = sheet_slice(sheet, name);
    if (!slice) {
        Error error;
        sheet_no_slice(sheet, name, &error);
        bind_fail(L, "%s", error.text);
    }
    return slice;
}

// native.look_slice(look, name): its rectangle in the room, or nil on a frame that lacks it.
static int slice_rect(lua_State *L) {
    const Look *look = bind_look(L, 1);
    Rect rect;
    if (look_slice_rect(scene_of(L), look, check_slice(L, 2, sheet_of(L, look)), &rect)) {
        bind_push_rect(L, rect);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

typedef struct EventList {
    lua_State *L;
    int size;
} EventList;

static void note_event(void *user, Handle look, const char *name) {
    EventList *events = user;
    entity_push(events->L, looks_get(scene_of(events->L), look)->entity);
    lua_rawseti(events->L, 2, ++events->size);
    lua_pushstring(events->L, name);
    lua_rawseti(events->L, 2, ++events->size);
}

// native.looks_animate(dt, events): writes an entity and a name for each clip event into the list,
// and returns how many values that was.
static int animate(lua_State *L) {
    bind_changing(L);
    double dt = bind_number(L, 1, "dt", 0, HUGE_VAL);
    bind_table(L, 2, "the events");
    EventList events = {.L = L};
    looks_animate(scene_of(L), dt, (LookListener){note_event, &events});
    lua_pushinteger(L, events.size);
    return 1;
}

// native.looks_age(dt)
static int age(lua_State *L) {
    looks_age(scene_of(L), bind_number(L, 1, "dt", 0, HUGE_VAL));
    return 0;
}

// native.look_leave_behind(look, dx, dy) freezes a copy; with no arguments, it drops all copies.
static int leave_behind(lua_State *L) {
    Scene *scene = scene_of(L);
    if (lua_gettop(L) == 0) {
        scene->looks.frozen_count = 0;
        return 0;
    }
    const Look *look = bind_look(L, 1);
    double dx = bind_coordinate(L, 2, "dx"), dy = bind_coordinate(L, 3, "dy");
    look_freeze(scene, look, (Vec2){dx, dy});
    return 0;
}

static void open_looks(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"look_create", create},
                                      {"look_remove", remove_look},
                                      {"look_reset", reset},
                                      {"look_set", set_style},
                                      {"look_play", play},
                                      {"look_pose", pose},
                                      {"look_clip", current_clip},
                                      {"look_flash", flash},
                                      {"look_slice", slice_rect},
                                      {"look_leave_behind", leave_behind},
                                      {"looks_animate", animate},
                                      {"looks_age", age},
                                      {NULL, NULL}});
}

static uint64_t hash_looks(const Script *script, uint64_t hash) {
    return looks_hash(&script->sim->scene->looks, hash);
}

const Binding LOOKS_BINDING = {.open = open_looks, .hash = hash_looks};
