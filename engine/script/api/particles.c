// The native half of room:particles, entity:particles and entity:after_image.
#include "script/api/draw_values.h"

#define RATE_LIMIT 1e6

// A number, or { low, high }.
static Range range_field(lua_State *L, int index, const char *key, double low, Range fallback) {
    int type = lua_getfield(L, index, key);
    Range range = fallback;
    if (type == LUA_TTABLE) {
        lua_rawgeti(L, -1, 1);
        lua_rawgeti(L, -2, 2);
        const char *what = lua_pushfstring(L, "each end of the range %s", key);
        range.low = bind_number(L, -3, what, low, RATE_LIMIT);
        range.high = bind_number(L, -2, what, low, RATE_LIMIT);
        lua_pop(L, 3);
    } else if (type != LUA_TNIL) {
        range.low = range.high = bind_number(L, -1, key, low, RATE_LIMIT);
    }
    lua_pop(L, 1);
    return range;
}

// A sprite plays its clip once and does not fade, unless the options say otherwise.
static bool read_sprite(lua_State *L, int options, Burst *burst) {
    if (lua_getfield(L, options, "sprite") == LUA_TNIL) {
        return false;
    }
    burst->style.sheet = bind_sheet(L, -1);
    const Sheet *sheet = assets_sheet(script_of(L)->assets, burst->style.sheet);
    const Clip *clip =
        lua_getfield(L, options, "clip") == LUA_TNIL ? sheet->clips : bind_clip(L, -1, sheet);
    burst->style.clip = clip->key;
    if (bind_boolean_field(L, options, "random_frame", false)) {
        burst->pick_from = clip;
        return false;
    }
    burst->life = (Range){clip_seconds(clip), clip_seconds(clip)};
    return true;
}

static void read_style(lua_State *L, int options, bool fades, ParticleStyle *style) {
    style->gravity = bind_number_field(L, options, "gravity", -RATE_LIMIT, RATE_LIMIT, 0);
    style->drag = bind_number_field(L, options, "drag", 0, RATE_LIMIT, 0);
    style->bounce = bind_number_field(L, options, "bounce", 0, 1, -1);
    style->growth = bind_number_field(L, options, "growth", 0, 1000, 1);
    style->color = bind_color_field(L, options, "color", COLOR_WHITE);
    style->end_color =
        bind_color_field(L, options, "end_color", fades ? style->color & 0xFFFFFF : style->color);
    style->blend = (uint8_t)bind_blend_field(L, options, BLEND_NORMAL);
    bind_depth_fields(L, options, &style->depth);
    bind_emission_fields(L, options, &style->emission);
}

// native.particles_emit(options, look or nil): with a look, from its entity's feet and facing.
static int emit(lua_State *L) {
    static const char *const keys[] = {"x",      "y",         "w",       "h",     "count",
                                       "speed",  "direction", "life",    "size",  "growth",
                                       "angle",  "spin",      "gravity", "drag",  "bounce",
                                       "color",  "end_color", "sprite",  "clip",  "random_frame",
                                       "facing", "blend",     "layer",   "order", "unlit",
                                       "glow",   NULL};
    Scene *scene = bind_changing(L)->sim->scene;
    const SortingLayers *layers = &scene->layers;
    bind_known_keys(L, 1, "the particles' options", keys);
    Placement from =
        lua_isnoneornil(L, 2) ? (Placement){.facing = 1} : look_placement(scene, bind_look(L, 2));
    Burst burst = burst_defaults();
    burst.style.depth =
        (Depth){.layer = layers->entities, .order = layers->sorts_by_y[layers->entities] ? 0 : 10};
    read_style(L, 1, !read_sprite(L, 1, &burst), &burst.style);
    const double far = BIND_COORDINATE_LIMIT;
    double x = bind_number_field(L, 1, "x", -far, far, 0),
           y = bind_number_field(L, 1, "y", -far, far, 0);
    double w = bind_number_field(L, 1, "w", 0, far, 0), h = bind_number_field(L, 1, "h", 0, far, 0);
    burst.area = (Rect){from.feet.x + x * from.facing - w / 2, from.feet.y + y - h / 2, w, h};
    burst.count = (int)bind_number_field(L, 1, "count", 0, PARTICLE_LIMIT, 1);
    burst.speed = range_field(L, 1, "speed", -RATE_LIMIT, burst.speed);
    burst.direction = range_field(L, 1, "direction", -RATE_LIMIT, burst.direction);
    burst.life = range_field(L, 1, "life", 0, burst.life);
    burst.size = range_field(L, 1, "size", 0, burst.size);
    burst.angle = range_field(L, 1, "angle", -RATE_LIMIT, burst.angle);
    burst.spin = range_field(L, 1, "spin", -RATE_LIMIT, burst.spin);
    if (bind_number_field(L, 1, "facing", -1, 1, from.facing) < 0) {
        burst_mirror(&burst);
    }
    burst.style.depth = sorting_depth_at(layers, burst.style.depth,
                                         (int)(from.feet.y + (lua_isinteger(L, 2) ? 0 : y)));
    particles_emit(&scene->particles, &burst);
    return 0;
}

// native.particles_copy_look(options, look): a fading copy of its frame, just behind it.
static int copy_look(lua_State *L) {
    Scene *scene = bind_changing(L)->sim->scene;
    bind_known_keys(L, 1, "the after-image's options",
                    (const char *[]){"x", "y", "life", "alpha", "color", NULL});
    const double far = BIND_COORDINATE_LIMIT;
    AfterImage image = {.feet = look_placement(scene, bind_look(L, 2)).feet};
    image.feet.x = bind_number_field(L, 1, "x", -far, far, image.feet.x);
    image.feet.y = bind_number_field(L, 1, "y", -far, far, image.feet.y);
    image.life = range_field(L, 1, "life", 0, (Range){0.1, 0.1});
    image.alpha = bind_number_field(L, 1, "alpha", 0, 1, 0.8);
    image.color = bind_color_field(L, 1, "color", 0);
    // Reading the options can run a metamethod that removes the entity, so check the look again.
    look_emit_after_image(scene, bind_look(L, 2), image);
    return 0;
}

// native.particles_step(dt), which also moves on the time of animated tiles.
static int step(lua_State *L) {
    Scene *scene = bind_changing(L)->sim->scene;
    scene_step_particles_and_time(scene, bind_number(L, 1, "dt", 0, RATE_LIMIT));
    return 0;
}

// native.particles_carry(dx, dy) moves them into the next room; with no arguments, it ends them.
static int carry(lua_State *L) {
    Particles *particles = &scene_of(L)->particles;
    if (lua_isnoneornil(L, 1)) {
        particles->count = 0;
    } else {
        particles_shift(particles,
                        (Vec2){bind_coordinate(L, 1, "dx"), bind_coordinate(L, 2, "dy")});
    }
    return 0;
}

static void open_particles(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"particles_emit", emit},
                                      {"particles_copy_look", copy_look},
                                      {"particles_step", step},
                                      {"particles_carry", carry},
                                      {NULL, NULL}});
}

static uint64_t hash_particles(const Script *script, uint64_t hash) {
    return particles_hash(&script->sim->scene->particles, hash);
}

const Binding PARTICLES_BINDING = {.open = open_particles, .hash = hash_particles};
