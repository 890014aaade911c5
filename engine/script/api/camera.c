// The camera's brain, for the director. Games reach it only through the kit.
#include "physics/query.h"
#include "script/api/camera_values.h"
#include "script/api/entity.h"
#include "script/peripherals.h"

// A body that goes this much farther in a tick than its speed explains has been put there.
#define LONGEST_STEP 256.0

static CameraBrain *changing(lua_State *L) {
    return bind_changing(L)->sim->camera;
}

static CameraBrain *reading(lua_State *L) {
    return bind_reading(L)->sim->camera;
}

static Handle handle_at(lua_State *L, int index) {
    return (Handle)luaL_checkinteger(L, index);
}

static Camera *camera_at(lua_State *L, const CameraBrain *brain) {
    Camera *camera = camera_get(brain, handle_at(L, 1));
    if (!camera) {
        bind_fail(L, "the camera has been removed");
    }
    return camera;
}

static int push_new_handle(lua_State *L, Handle handle) {
    if (!handle) {
        bind_out_of_memory(L);
    }
    lua_pushinteger(L, (lua_Integer)handle);
    return 1;
}

static int set_resolution(lua_State *L) {
    double w = bind_number(L, 1, "the width", 1, BIND_COORDINATE_LIMIT);
    double h = bind_number(L, 2, "the height", 1, BIND_COORDINATE_LIMIT);
    camera_set_resolution(script_of(L)->sim->camera, (Vec2){w, h});
    return 0;
}

static int add(lua_State *L) {
    const CameraArea *area = camera_values_area(L, 1);
    CameraBrain *brain = changing(L);
    CameraDef def = camera_def_default();
    Handle camera = camera_add(brain, &def);
    camera_set_area(brain, camera, area);
    return push_new_handle(L, camera);
}

static int remove_camera(lua_State *L) {
    camera_remove(changing(L), handle_at(L, 1));
    return 0;
}

static int activate(lua_State *L) {
    camera_set_active(changing(L), handle_at(L, 1), lua_toboolean(L, 2));
    return 0;
}

static int hand_over(lua_State *L) {
    camera_hand_over(changing(L), handle_at(L, 1), handle_at(L, 2));
    return 0;
}

static int tune(lua_State *L) {
    Camera *camera = camera_at(L, changing(L));
    camera_values_tuning(L, 2, &camera->def);
    lua_getfield(L, 2, "rail");
    camera_values_rail(L, lua_gettop(L), &camera->rail);
    return 0;
}

// native.camera_guard_player(camera, guards): whether it keeps the player in sight.
static int guard_player(lua_State *L) {
    camera_at(L, changing(L))->def.guards_player = lua_toboolean(L, 2);
    return 0;
}

// native.camera_player(target, entity, room, bottom, deepest, hop_height); nil means none. The
// guard may follow the player anywhere in the room, and down to `bottom`.
static int set_player(lua_State *L) {
    CameraBrain *brain = changing(L);
    GuardedPlayer *player = &brain->player;
    player->target = lua_isnoneornil(L, 1) ? 0 : handle_at(L, 1);
    CameraTarget *target = camera_get_target(brain, player->target);
    if (target) {
        const Body *body = entity_check_body(L, 2);
        player->size = (Vec2){body->w, body->h};
        player->world = bind_rect(L, 3, "the room");
        player->world.h = fmax(bind_coordinate(L, 4, "the bottom") - player->world.y, 0);
        player->deepest = luaL_checknumber(L, 5);
        target->hop_height = bind_coordinate(L, 6, "the hop's height");
    }
    return 0;
}

static int place(lua_State *L) {
    camera_at(L, changing(L))->def.position = bind_point(L, 2);
    return 0;
}

// native.camera_frame(camera, zoom, glance_x, glance_y[, roll])
static int frame(lua_State *L) {
    CameraDef *def = &camera_at(L, changing(L))->def;
    double zoom = bind_coordinate(L, 2, "the zoom");
    def->glance = bind_point(L, 3);
    def->roll = lua_isnoneornil(L, 5) ? def->roll : bind_coordinate(L, 5, "the roll");
    def->zoom = maths_clamp(zoom, CAMERA_LEAST_ZOOM, CAMERA_GREATEST_ZOOM);
    return 0;
}

// native.camera_members(camera, target, weight, radius, ...)
static int set_members(lua_State *L) {
    CameraDef *def = &camera_at(L, changing(L))->def;
    def->member_count = min_int((lua_gettop(L) - 1) / 3, CAMERA_MEMBER_LIMIT);
    for (int i = 0, at = 2; i < def->member_count; i++, at += 3) {
        def->members[i] = (CameraMember){handle_at(L, at), bind_coordinate(L, at + 1, "weight"),
                                         bind_coordinate(L, at + 2, "radius")};
    }
    return 0;
}

static void put_on_body(CameraTarget *target, const Body *body) {
    target->at = body_place_exact(body->at);
    target->drawn = (Vec2){body->at.x, body->at.y};
    target->grounded = body->grounded;
}

static int add_target(lua_State *L) {
    CameraBrain *brain = changing(L);
    const Body *body = entity_check_body(L, 1);
    entity_check(L, 1)->teleported = false;
    Handle target = camera_add_target(brain);
    if (target) {
        put_on_body(camera_get_target(brain, target), body);
    }
    return push_new_handle(L, target);
}

static int remove_target(lua_State *L) {
    camera_remove_target(changing(L), handle_at(L, 1));
    return 0;
}

static int followed(lua_State *L) {
    lua_pushboolean(L, camera_target_followed(reading(L), handle_at(L, 1)));
    return 1;
}

static bool farther_than(Vec2 by, double distance) {
    return fabs(by.x) > distance || fabs(by.y) > distance;
}

// native.camera_track(target, entity): how far the entity has warped along either axis, or 0.
static int track(lua_State *L) {
    CameraBrain *brain = changing(L);
    Handle handle = handle_at(L, 1);
    CameraTarget *target = camera_get_target(brain, handle);
    const Body *body = entity_check_body(L, 2);
    if (!target) {
        bind_fail(L, "the camera's target has been removed");
    }
    // A teleport moves the start of the body's step as well as its end.
    Vec2 start = body_place_exact(body->previous), end = body_place_exact(body->at);
    Entity *entity = entity_check(L, 2);
    // The engine also moves bodies that way, out of walls, and the view should ease after those.
    Vec2 jump = {start.x - target->at.x, start.y - target->at.y};
    if (!entity->teleported && !farther_than(jump, LONGEST_STEP)) {
        jump = (Vec2){0, 0};
    }
    entity->teleported = false;
    double explained = (fabs(body->vx) + fabs(body->vy)) / TICKS_PER_SECOND;
    if (farther_than((Vec2){end.x - start.x, end.y - start.y}, explained + LONGEST_STEP)) {
        jump = (Vec2){end.x - target->at.x, end.y - target->at.y};
    }
    if (farther_than(jump, 0)) {
        camera_warp(brain, handle, jump);
    }
    put_on_body(target, body);
    lua_pushnumber(L, fmax(fabs(jump.x), fabs(jump.y)));
    return 1;
}

static bool solid_between(void *physics, Vec2 from, Vec2 to) {
    RayHit hit;
    return physics_raycast(physics, (Ray){from, to, .kinds = TERRAIN_SOLID}, &hit);
}

// native.camera_tick(dt, blend, eases_over): whether a blend is running.
static int tick(lua_State *L) {
    Sim *sim = bind_changing(L)->sim;
    double dt = bind_number(L, 1, "dt", 0, BIND_COORDINATE_LIMIT);
    CameraBlend blend;
    bool blends = !lua_isnoneornil(L, 2);
    if (blends) {
        camera_values_blend(L, 2, &blend);
        blend.eases_over = lua_toboolean(L, 3);
    }
    camera_tick(sim->camera, dt, blends ? &blend : NULL,
                (CameraSight){solid_between, sim->physics});
    lua_pushboolean(L, camera_blending(sim->camera));
    return 1;
}

static int cut(lua_State *L) {
    camera_cut(changing(L));
    return 0;
}

static int shift(lua_State *L) {
    camera_shift(changing(L), bind_point(L, 1));
    return 0;
}

// native.camera_lane(rect, seconds, target, height); nil gives the lane up.
static int lane(lua_State *L) {
    CameraLane *asked = &changing(L)->passage.asked;
    if (lua_isnoneornil(L, 1)) {
        asked->rect = (Rect){0};
    } else {
        *asked = (CameraLane){bind_rect(L, 1, "the lane"), bind_number(L, 2, "the time", 0, 60),
                              handle_at(L, 3), bind_coordinate(L, 4, "the height")};
    }
    return 0;
}

static int shake(lua_State *L) {
    camera_shakes_add(&changing(L)->shakes, camera_values_shake(L, 1));
    return 0;
}

static int winner(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)camera_winner(reading(L)));
    return 1;
}

static int on_screen(lua_State *L) {
    lua_pushboolean(L, camera_on_screen(reading(L), handle_at(L, 1)));
    return 1;
}

// native.camera_shot([camera]): the centre and size of one camera's shot, or of the blended one,
// the live camera's weight during a blend, and the roll.
static int shot(lua_State *L) {
    const CameraBrain *brain = reading(L);
    CameraShot shown = lua_isnoneornil(L, 1) ? brain->current.shot : camera_at(L, brain)->shot;
    lua_pushnumber(L, shown.centre.x);
    lua_pushnumber(L, shown.centre.y);
    lua_pushnumber(L, shown.size.x);
    lua_pushnumber(L, shown.size.y);
    if (camera_blending(brain)) {
        lua_pushnumber(L, camera_live_weight(brain));
    } else {
        lua_pushnil(L);
    }
    lua_pushnumber(L, shown.roll);
    return 6;
}

// native.camera_view(): the drawn rectangle. The snap is not in the hash, and the shake
// follows the player's setting, so the result must not reach anything that is hashed.
static int view(lua_State *L) {
    double share = script_setting(script_of(L), SETTING_SHAKE);
    bind_push_rect(L, camera_view(reading(L), share).rect);
    return 1;
}

static void open_camera(lua_State *L, Script *script) {
    script->sim->camera = camera_brain_create(script->arena, (Vec2){480, 270});
    if (!script->sim->camera) {
        bind_out_of_memory(L);
    }
    camera_values_open(L);
    bind_native(L, (const luaL_Reg[]){{"camera_resolution", set_resolution},
                                      {"camera_add", add},
                                      {"camera_remove", remove_camera},
                                      {"camera_activate", activate},
                                      {"camera_hand_over", hand_over},
                                      {"camera_tune", tune},
                                      {"camera_guard_player", guard_player},
                                      {"camera_player", set_player},
                                      {"camera_place", place},
                                      {"camera_frame", frame},
                                      {"camera_members", set_members},
                                      {"camera_add_target", add_target},
                                      {"camera_remove_target", remove_target},
                                      {"camera_followed", followed},
                                      {"camera_track", track},
                                      {"camera_tick", tick},
                                      {"camera_cut", cut},
                                      {"camera_shift", shift},
                                      {"camera_lane", lane},
                                      {"camera_shake", shake},
                                      {"camera_winner", winner},
                                      {"camera_on_screen", on_screen},
                                      {"camera_shot", shot},
                                      {"camera_view", view},
                                      {NULL, NULL}});
}

static uint64_t hash_camera(const Script *script, uint64_t hash) {
    return camera_hash(script->sim->camera, hash);
}

const Binding CAMERA_BINDING = {.open = open_camera, .hash = hash_camera};
