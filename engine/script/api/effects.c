// The native half of runtime/effects.lua, and the distortions of corbel.draw.
#include "assets/colors.h"
#include "script/api/draw_values.h"

static LutUse lut_at(lua_State *L, int index, double amount) {
    return (LutUse){bind_asset(L, &LUT_ASSET, bind_path(L, index, "a LUT").text, ""), amount};
}

// Each of these three reads the value on top of the stack, which is not nil or false.
static void read_grade(lua_State *L, Effects *effects) {
    int index = lua_gettop(L);
    if (lua_type(L, index) == LUA_TSTRING) {
        effects->lut = lut_at(L, index, 1);
        return;
    }
    if (!lua_istable(L, index)) {
        bind_fail(L, "grade must be a table or a LUT's file name, not %s", luaL_typename(L, index));
    }
    bind_known_keys(
        L, index, "a grade",
        (const char *[]){"saturation", "contrast", "brightness", "tint", "lut", "amount", NULL});
    double brightness = bind_number_field(L, index, "brightness", 0, GRADE_LIMIT, 1);
    double amount = bind_number_field(L, index, "amount", 0, 1, 1);
    Color tint = bind_color_field(L, index, "tint", COLOR_WHITE);
    tint = pixel_over(pixel_from_color(tint), COLOR_WHITE);
    effects->grade =
        (Grade){maths_lerp(1, bind_number_field(L, index, "saturation", 0, GRADE_LIMIT, 1), amount),
                maths_lerp(1, bind_number_field(L, index, "contrast", 0, GRADE_LIMIT, 1), amount),
                maths_lerp(1, brightness * (tint >> 16 & 255) / 255, amount),
                maths_lerp(1, brightness * (tint >> 8 & 255) / 255, amount),
                maths_lerp(1, brightness * (tint & 255) / 255, amount)};
    if (lua_getfield(L, index, "lut") != LUA_TNIL) {
        effects->lut = lut_at(L, lua_gettop(L), amount);
    }
}

// True stands for the usual strength, a number is the strength, and a table may hold it.
static double read_strength(lua_State *L, const char *what, double usual, double limit) {
    if (lua_istable(L, -1)) {
        return bind_number_field(L, lua_gettop(L), "strength", 0, limit, usual);
    }
    return lua_isboolean(L, -1) ? usual : bind_number(L, lua_gettop(L), what, 0, limit);
}

static void read_bloom(lua_State *L, Bloom *bloom) {
    int index = lua_gettop(L);
    bloom->strength = read_strength(L, "bloom", 1, BLOOM_STRENGTH_LIMIT);
    if (lua_istable(L, index)) {
        bind_known_keys(L, index, "bloom",
                        (const char *[]){"strength", "threshold", "radius", NULL});
        bloom->threshold = bind_number_field(L, index, "threshold", 0, 1, bloom->threshold);
        bloom->radius = bind_number_field(L, index, "radius", 1, BLOOM_RADIUS_LIMIT, bloom->radius);
    }
}

static void read_vignette(lua_State *L, Vignette *vignette) {
    int index = lua_gettop(L);
    vignette->strength = read_strength(L, "vignette", 0.6, 1);
    if (lua_istable(L, index)) {
        bind_known_keys(L, index, "a vignette",
                        (const char *[]){"strength", "radius", "color", NULL});
        vignette->radius = bind_number_field(L, index, "radius", 0, 1, vignette->radius);
        vignette->color = bind_color_field(L, index, "color", vignette->color);
    }
}

static bool push_effect(lua_State *L, const char *key) {
    lua_getfield(L, 1, key);
    return lua_toboolean(L, -1);
}

// native.effects_set(effects, seconds). Without the seconds it only checks them.
static int set_effects(lua_State *L) {
    bool checking = lua_isnoneornil(L, 2);
    double seconds = checking ? 0 : bind_number(L, 2, "the seconds", 0, 1e6);
    bind_known_keys(L, 1, "effects", (const char *[]){"grade", "bloom", "vignette", NULL});
    Effects effects = effects_none();
    if (push_effect(L, "grade")) {
        read_grade(L, &effects);
    }
    if (push_effect(L, "bloom")) {
        read_bloom(L, &effects.bloom);
    }
    if (push_effect(L, "vignette")) {
        read_vignette(L, &effects.vignette);
    }
    if (!checking) {
        effects_ease_to(&scene_of(L)->effects, effects, seconds);
    }
    return 0;
}

// native.effects_step(dt)
static int step(lua_State *L) {
    effects_step(&bind_changing(L)->sim->scene->effects, bind_number(L, 1, "dt", 0, HUGE_VAL));
    return 0;
}

static Box region_at(lua_State *L, int index) {
    Rect rect = bind_rect(L, index, "the region");
    int x = draw_round(rect.x), y = draw_round(rect.y);
    return (Box){x, y, draw_round(rect.x + rect.w) - x, draw_round(rect.y + rect.h) - y};
}

// `distortion` comes with its default strength.
static int distort(lua_State *L, int options, Distortion distortion) {
    distortion.strength = bind_number_field(L, options, "strength", 0, DISTORTION_STRENGTH_LIMIT,
                                            distortion.strength);
    distortion.seconds = scene_of(L)->time * bind_number_field(L, options, "speed", 0, 100, 1);
    View *view = bind_view(L);
    if (view->list != &view->frame.world) {
        bind_fail(L, "only the world can be distorted, not the HUD or a canvas");
    }
    distortion.state = view->list->state;
    if (!effect_painter_distort(&view->effects, &distortion)) {
        bind_fail(L, "at most %d distortions may be in view", DISTORTION_LIMIT);
    }
    return 0;
}

static int water(lua_State *L) {
    Distortion pool = {.kind = DISTORTION_WATER, .region = region_at(L, 1), .strength = 1.5};
    bind_options(L, 2, "the water's options",
                 (const char *[]){"strength", "wavelength", "speed", "reflection", "color", NULL});
    pool.size = (int)bind_number_field(L, 2, "wavelength", 2, 1024, 14);
    pool.reflection = bind_number_field(L, 2, "reflection", 0, 1, 0.5);
    pool.color = bind_color_field(L, 2, "color", 0);
    return distort(L, 2, pool);
}

static int heat(lua_State *L) {
    Distortion haze = {.kind = DISTORTION_HEAT, .region = region_at(L, 1), .strength = 1.5};
    bind_options(L, 2, "the heat's options",
                 (const char *[]){"strength", "wavelength", "speed", NULL});
    haze.size = (int)bind_number_field(L, 2, "wavelength", 2, 1024, 16);
    return distort(L, 2, haze);
}

static int shock(lua_State *L) {
    Vec2 centre = bind_point(L, 1);
    int radius = draw_round(bind_number(L, 3, "the radius", 0, DISTORTION_RADIUS_LIMIT));
    bind_options(L, 4, "the shock's options", (const char *[]){"strength", "thickness", NULL});
    Distortion ring = {.kind = DISTORTION_RING,
                       .region = {draw_round(centre.x) - radius, draw_round(centre.y) - radius,
                                  2 * radius + 1, 2 * radius + 1},
                       .strength = 6};
    ring.size = (int)bind_number_field(L, 4, "thickness", 1, DISTORTION_RADIUS_LIMIT, 20);
    return distort(L, 4, ring);
}

static void open_effects(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"effects_set", set_effects},
                                      {"effects_step", step},
                                      {"draw_water", water},
                                      {"draw_heat", heat},
                                      {"draw_shock", shock},
                                      {NULL, NULL}});
}

const Binding EFFECTS_BINDING = {.open = open_effects};
