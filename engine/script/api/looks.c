// The native half of runtime/looks.lua. A look is known to Lua by its handle.

#include "script/looks.h"
#include "script/api/edition.h"

#define SCALE_LIMIT 1024.0
#define ANGLE_LIMIT 1e9

Look *looks_check(lua_State *L, int index) {
    Look *look = looks_get(script_of(L)->sim, (Handle)lua_tointeger(L, index));
    if (!look) {
        bind_fail(L, "only a live entity has a look");
    }
    return look;
}

static const Sheet *sheet_of(lua_State *L, const Look *look) {
    const Sheet *sheet = art_sheet(script_of(L), look->sheet);
    if (!sheet) {
        bind_fail(L, "this entity has no sprite, so it has no clips or slices");
    }
    return sheet;
}

// native.look_create(entity)
static int look_create(lua_State *L) {
    Script *script = script_of(L);
    Looks *looks = script->sim->looks;
    Handle entity = entity_check_handle(L, 1), handle = 0;
    if (!arena_reserve(script->arena, &looks->in_order, &looks->capacity, looks->count + 1,
                       sizeof(Handle)) ||
        !(handle = pool_add(&looks->pool))) {
        bind_out_of_memory(L);
    }
    looks->in_order[looks->count++] = handle;
    ((Look *)pool_get(&looks->pool, handle))->entity = entity;
    lua_pushinteger(L, (lua_Integer)handle);
    return 1;
}

static int look_remove(lua_State *L) {
    Looks *looks = script_of(L)->sim->looks;
    pool_remove(&looks->pool, (Handle)lua_tointeger(L, 1));
    looks->unsettled = true;
    return 0;
}

// native.look_reset(look, sheet or nil, draws_itself): back to the default style. The animation
// carries on if the sheet has its clip; else it is "idle", or the first, or all the frames.
static int look_reset(lua_State *L) {
    Script *script = script_of(L);
    Look *look = looks_check(L, 1);
    look->sheet = (AssetId)lua_tointeger(L, 2);
    look->draws_itself = lua_toboolean(L, 3);
    look->style = (LookStyle){.tint = COLOR_WHITE,
                              .alpha = 1,
                              .speed = 1,
                              .scale = {1, 1},
                              .depth = {.layer = script->sim->art->entity_layer},
                              .visible = true,
                              .mirror = true};
    const Sheet *sheet = art_sheet(script, look->sheet);
    if (sheet && (look->animation.key == 0 || !sheet_clip(sheet, look->animation.key))) {
        const Clip *idle = sheet_clip(sheet, clip_key("idle"));
        const Clip *clip = idle ? idle : &sheet->clips[sheet->clip_count > 1];
        look->animation =
            clip->key == look->animation.key ? look->animation : animation_start(sheet, clip);
    }
    return 0;
}

// native.look_set(look, settings). Without a look it only checks them.
static int look_set(lua_State *L) {
    static const char *const keys[] = {"tint",  "alpha",   "angle",  "scale", "offset", "layer",
                                       "order", "visible", "mirror", "speed", NULL};
    LookStyle style = lua_isnil(L, 1) ? (LookStyle){0} : looks_check(L, 1)->style;
    edition_known_keys(L, 2, "a look", "look_key", keys);
    style.tint = art_color_field(L, 2, "tint", style.tint);
    style.alpha = bind_number_field(L, 2, "alpha", -HUGE_VAL, HUGE_VAL, style.alpha);
    style.angle = bind_number_field(L, 2, "angle", -ANGLE_LIMIT, ANGLE_LIMIT, style.angle);
    style.speed = bind_number_field(L, 2, "speed", 0, 1000, style.speed);
    style.scale = art_pair_field(L, 2, "scale", SCALE_LIMIT, style.scale);
    style.offset = art_pair_field(L, 2, "offset", BIND_COORDINATE_LIMIT, style.offset);
    style.visible = bind_boolean_field(L, 2, "visible", style.visible);
    style.mirror = bind_boolean_field(L, 2, "mirror", style.mirror);
    art_depth_fields(L, 2, &style.depth);
    if (!lua_isnil(L, 1)) {
        looks_check(L, 1)->style = style;
    }
    return 0;
}

// native.look_play(look, clip, restart)
static int look_play(lua_State *L) {
    bind_changing(L);
    Look *look = looks_check(L, 1);
    const Sheet *sheet = sheet_of(L, look);
    const Clip *clip = art_clip(L, 2, sheet);
    if (lua_toboolean(L, 3) || look->animation.key != clip->key) {
        look->animation = animation_start(sheet, clip);
    }
    look->animation.posed = false;
    return 0;
}

// native.look_pose(look, clip, fraction)
static int look_pose(lua_State *L) {
    bind_changing(L);
    Look *look = looks_check(L, 1);
    const Sheet *sheet = sheet_of(L, look);
    const Clip *clip = art_clip(L, 2, sheet);
    look->animation =
        animation_pose(sheet, clip, bind_number(L, 3, "the fraction", -HUGE_VAL, HUGE_VAL));
    return 0;
}

// native.look_clip(look): the clip's name or nil, the place in it from 1, whether it has ended, and
// how many seconds it lasts.
static int look_clip(lua_State *L) {
    const Look *look = looks_check(L, 1);
    const Sheet *sheet = art_sheet(script_of(L), look->sheet);
    const Clip *clip = sheet ? animation_clip(&look->animation, sheet) : NULL;
    lua_pushstring(L, clip && clip->key ? clip->name : NULL);
    lua_pushinteger(L, clip ? animation_step(&look->animation, clip) + 1 : 1);
    lua_pushboolean(L, !clip || look->animation.finished);
    lua_pushnumber(L, clip ? clip_seconds(clip) : 0);
    return 4;
}

// native.look_flash(look, seconds, color)
static int look_flash(lua_State *L) {
    bind_changing(L);
    double seconds = lua_isnoneornil(L, 2) ? 0.1 : bind_number(L, 2, "the flash's seconds", 0, 1e6);
    Color color = lua_isnoneornil(L, 3) ? COLOR_WHITE : art_color(L, 3, "the flash's colour");
    Look *look = looks_check(L, 1);
    look->flash = color;
    look->flash_seconds = seconds;
    script_of(L)->sim->looks->unsettled = true;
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
static int look_slice(lua_State *L) {
    const Look *look = looks_check(L, 1);
    const Sheet *sheet = sheet_of(L, look);
    Rect rect;
    if (!sheet_slice_rect(sheet, check_slice(L, 2, sheet), animation_frame(&look->animation, sheet),
                          &rect)) {
        lua_pushnil(L);
        return 1;
    }
    Stance stance = looks_stance(script_of(L), look);
    Vec2 scale = looks_scale(look, stance.facing), at = looks_anchor(look, stance.facing);
    bind_push_rect(
        L, (Rect){stance.feet.x + at.x + fmin(rect.x * scale.x, (rect.x + rect.w) * scale.x),
                  stance.feet.y + at.y + fmin(rect.y * scale.y, (rect.y + rect.h) * scale.y),
                  rect.w * fabs(scale.x), rect.h * fabs(scale.y)});
    return 1;
}

static void move_by_root(Script *script, Look *look, Vec2 motion) {
    Vec2 scale = looks_scale(look, looks_stance(script, look).facing);
    Vec2 due = {look->unmoved.x + motion.x * scale.x, look->unmoved.y + motion.y * scale.y};
    double limit = (double)PHYSICS_MAX_SPEED / TICKS_PER_SECOND;
    Vec2 whole = {maths_round(due.x), maths_round(due.y)};
    look->unmoved = (Vec2){due.x - whole.x, due.y - whole.y};
    Sim *sim = script->sim;
    physics_move(sim->physics, entity_body(sim, entity_get(sim, look->entity)),
                 (int)maths_clamp(whole.x, -limit, limit),
                 (int)maths_clamp(whole.y, -limit, limit));
}

typedef struct EventList {
    lua_State *L;
    Handle look;
    int size;
} EventList;

static void note_event(void *user, const char *name) {
    EventList *events = user;
    lua_pushinteger(events->L, (lua_Integer)events->look);
    lua_rawseti(events->L, 2, ++events->size);
    lua_pushstring(events->L, name);
    lua_rawseti(events->L, 2, ++events->size);
}

// native.looks_animate(dt, events): writes a look and a name for each clip event into the list,
// and returns how many values that was.
static int looks_animate(lua_State *L) {
    Script *script = bind_changing(L);
    Looks *looks = script->sim->looks;
    double dt = bind_number(L, 1, "dt", 0, HUGE_VAL);
    bind_table(L, 2, "the events");
    EventList events = {.L = L};
    for (int i = 0; i < looks->count; i++) {
        events.look = looks->in_order[i];
        Look *look = pool_get(&looks->pool, events.look);
        bool animated = look && look->sheet && entity_get(script->sim, look->entity);
        const Sheet *sheet = animated ? art_sheet(script, look->sheet) : NULL;
        if (sheet) {
            Vec2 motion = animation_advance(&look->animation, sheet, dt * look->style.speed,
                                            &(AnimationListener){note_event, &events});
            if (motion.x != 0 || motion.y != 0) {
                move_by_root(script, look, motion);
            }
        }
    }
    lua_pushinteger(L, events.size);
    return 1;
}

// native.looks_age(dt), at the start of a tick, so that even the shortest flash is seen.
static int looks_age(lua_State *L) {
    Looks *looks = script_of(L)->sim->looks;
    double dt = bind_number(L, 1, "dt", 0, HUGE_VAL);
    if (!looks->unsettled) {
        return 0;
    }
    looks->unsettled = false;
    int kept = 0;
    for (int i = 0; i < looks->count; i++) {
        Look *look = pool_get(&looks->pool, looks->in_order[i]);
        if (look) {
            look->flash_seconds = look->flash_seconds > dt + 1e-9 ? look->flash_seconds - dt : 0;
            looks->unsettled |= look->flash_seconds > 0;
            looks->in_order[kept++] = looks->in_order[i];
        }
    }
    looks->count = kept;
    return 0;
}

// native.look_leave_behind(look, dx, dy); with no arguments, forgets all that were.
static int look_leave_behind(lua_State *L) {
    Script *script = script_of(L);
    Looks *looks = script->sim->looks;
    if (lua_gettop(L) == 0) {
        looks->left_behind_count = 0;
        return 0;
    }
    const Look *look = looks_check(L, 1);
    Afterlook after = {*look, looks_stance(script, look)};
    after.stance.feet.x += bind_coordinate(L, 2, "dx");
    after.stance.feet.y += bind_coordinate(L, 3, "dy");
    if (look->style.visible &&
        arena_reserve(script->arena, &looks->left_behind, &looks->left_behind_capacity,
                      looks->left_behind_count + 1, sizeof after)) {
        looks->left_behind[looks->left_behind_count++] = after;
    }
    return 0;
}

static void open_looks(lua_State *L, Script *script) {
    script->sim->looks = bind_alloc(L, sizeof(Looks));
    script->sim->looks->pool = pool_make(script->arena, sizeof(Look));
    bind_native(L, (const luaL_Reg[]){{"look_create", look_create},
                                      {"look_remove", look_remove},
                                      {"look_reset", look_reset},
                                      {"look_set", look_set},
                                      {"look_play", look_play},
                                      {"look_pose", look_pose},
                                      {"look_clip", look_clip},
                                      {"look_flash", look_flash},
                                      {"look_slice", look_slice},
                                      {"look_leave_behind", look_leave_behind},
                                      {"looks_animate", looks_animate},
                                      {"looks_age", looks_age},
                                      {NULL, NULL}});
}

static uint64_t hash_looks(const Script *script, uint64_t hash) {
    const Looks *looks = script->sim->looks;
    for (int i = 0; i < looks->count; i++) {
        const Look *look = pool_get(&looks->pool, looks->in_order[i]);
        if (look && look->sheet) {
            hash = hash_double(animation_hash(&look->animation, hash), look->flash_seconds);
        }
    }
    return hash;
}

const Binding LOOKS_BINDING = {.open = open_looks, .hash = hash_looks};
