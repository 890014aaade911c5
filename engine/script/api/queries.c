// corbel.physics: what is in a region, and what a ray meets.
#include "base/sort.h"
#include "physics/query.h"
#include "script/api/physics.h"

static double place_number(lua_State *L, int index, const char *what) {
    return bind_number(L, index, what, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE);
}

// { x, y, w, h }, { x, y, radius } or { x, y }. It holds every pixel that it covers any part of.
static Region region_at(lua_State *L, int index) {
    if (entity_is(L, index)) {
        bind_fail(L, "the region must be a rectangle, not an entity; use entity:box()");
    }
    bind_table(L, index, "the region");
    lua_getfield(L, index, "x");
    lua_getfield(L, index, "y");
    Vec2 at = {place_number(L, -2, "the region's x"), place_number(L, -1, "the region's y")};
    Region region = {.box = {(int)floor(at.x), (int)floor(at.y), 1, 1}, .centre = at};
    int w_type = lua_getfield(L, index, "w"), h_type = lua_getfield(L, index, "h");
    if (w_type != LUA_TNIL || h_type != LUA_TNIL) {
        double w = bind_number(L, -2, "the region's w", 0, PHYSICS_MAX_COORDINATE);
        double h = bind_number(L, -1, "the region's h", 0, PHYSICS_MAX_COORDINATE);
        region.box.w = w > 0 ? (int)ceil(at.x + w) - region.box.x : 0;
        region.box.h = h > 0 ? (int)ceil(at.y + h) - region.box.y : 0;
    } else {
        region.radius = bind_number_field(L, index, "radius", 0, PHYSICS_MAX_SIZE, 0);
    }
    lua_pop(L, 4);
    return region;
}

static unsigned kinds_at(lua_State *L, int index) {
    static const char *const NAMES[] = {"solid",  "one_way", "floor", "hazard",
                                        "ladder", "none",    NULL};
    static const unsigned KINDS[] = {
        TERRAIN_SOLID,  TERRAIN_ONE_WAY, TERRAIN_SOLID | TERRAIN_ONE_WAY,
        TERRAIN_HAZARD, TERRAIN_LADDER,  0};
    return KINDS[lua_isnoneornil(L, index) ? 0 : bind_choice(L, index, "the terrain", NAMES)];
}

static void note_region(lua_State *L, Region region, bool hit) {
    Box box = region.box;
    if (region.radius > 0) {
        Rect circle = {region.centre.x, region.centre.y, region.radius, 0};
        probes_note(script_of(L), PROBE_CIRCLE, circle, hit);
    } else {
        probes_note(script_of(L), PROBE_BOX, (Rect){box.x, box.y, box.w, box.h}, hit);
    }
}

static int terrain(lua_State *L) {
    PhysicsWorld *world = bind_reading(L)->sim->physics;
    lua_settop(L, 2);
    Region region = region_at(L, 1);
    lua_pushboolean(L, physics_overlap_terrain(world, region, kinds_at(L, 2)) != 0);
    note_region(L, region, lua_toboolean(L, -1));
    return 1;
}

typedef struct Found {
    int64_t id;
    Handle entity;
} Found;

static int compare_found(const void *first, const void *second) {
    const Found *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static int overlap(lua_State *L) {
    Script *script = bind_reading(L);
    PhysicsWorld *world = script->sim->physics;
    lua_settop(L, 2);
    Region region = region_at(L, 1);
    int count = physics_overlap_bodies(world, region, bind_layers(L, 2, UINT32_MAX));
    note_region(L, region, count > 0);
    Found few[32];
    Found *found = 2 * count <= COUNT_OF(few)
                       ? few
                       : lua_newuserdatauv(L, 2 * (size_t)count * sizeof(Found), 0);
    for (int i = 0; i < count; i++) {
        Handle entity = (Handle)physics_found(world, i)->user;
        found[i] = (Found){entity_get(script->sim, entity)->id, entity};
    }
    sort_with_room(found, count, sizeof *found, compare_found);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        entity_push(L, found[i].entity);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static void read_ray_options(lua_State *L, int index, Ray *ray) {
    bind_table(L, index, "the options");
    bind_known_keys(L, index, "raycast option",
                    (const char *[]){"terrain", "layers", "ignore", NULL});
    lua_getfield(L, index, "terrain");
    ray->kinds = kinds_at(L, -1);
    lua_getfield(L, index, "layers");
    ray->mask = bind_layers(L, -1, 0);
    if (lua_getfield(L, index, "ignore") != LUA_TNIL) {
        ray->ignore = entity_check_body(L, lua_gettop(L));
    }
}

static int raycast(lua_State *L) {
    PhysicsWorld *world = bind_reading(L)->sim->physics;
    Ray ray = {.kinds = TERRAIN_SOLID};
    ray.from.x = place_number(L, 1, "x1");
    ray.from.y = place_number(L, 2, "y1");
    ray.to.x = place_number(L, 3, "x2");
    ray.to.y = place_number(L, 4, "y2");
    if (!lua_isnoneornil(L, 5)) {
        read_ray_options(L, 5, &ray);
    }
    RayHit hit;
    bool met = physics_raycast(world, ray, &hit);
    Vec2 end = met ? hit.point : ray.to;
    probes_note(script_of(L), PROBE_RAY,
                (Rect){ray.from.x, ray.from.y, end.x - ray.from.x, end.y - ray.from.y}, met);
    if (!met) {
        lua_pushnil(L);
        return 1;
    }
    lua_createtable(L, 0, 6);
    bind_set_number(L, "x", hit.point.x);
    bind_set_number(L, "y", hit.point.y);
    bind_set_number(L, "normal_x", hit.normal.x);
    bind_set_number(L, "normal_y", hit.normal.y);
    bind_set_number(L, "distance", hit.distance);
    entity_push(L, hit.body ? (Handle)hit.body->user : 0);
    lua_setfield(L, -2, "entity");
    return 1;
}

static void open_queries(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"physics_terrain", terrain},
                                      {"physics_overlap", overlap},
                                      {"physics_raycast", raycast},
                                      {NULL, NULL}});
}

const Binding QUERIES_BINDING = {.open = open_queries};
