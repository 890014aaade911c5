// Replaces the parts of `math` that differ between runs or between C libraries.
#include "script/bind.h"

// Drawing and loading happen any number of times between two ticks, so each has its own generator.
static Rng *generator(lua_State *L) {
    Script *script = script_of(L);
    return script->phase == PHASE_TICK   ? &script->sim->rng
           : script->phase == PHASE_LOAD ? &script->sim->load_rng
                                         : &script->view_rng;
}

static int math_random(lua_State *L) {
    int count = lua_gettop(L);
    if (count == 0) {
        lua_pushnumber(L, rng_unit(generator(L)));
        return 1;
    }
    luaL_argcheck(L, count <= 2, 3, "wrong number of arguments");
    lua_Integer low = count == 2 ? luaL_checkinteger(L, 1) : 1;
    lua_Integer high = luaL_checkinteger(L, count);
    if (count == 1 && high == 0) {
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    luaL_argcheck(L, low <= high, count, "interval is empty");
    lua_pushinteger(L, rng_int(generator(L), low, high));
    return 1;
}

static int math_randomseed(lua_State *L) {
    if (!lua_isnoneornil(L, 1)) {
        generator(L)->state = hash_double(0, luaL_checknumber(L, 1));
    }
    return 0;
}

#define UNARY(name)                                                                                \
    static int math_##name(lua_State *L) {                                                         \
        lua_pushnumber(L, maths_##name(luaL_checknumber(L, 1)));                                   \
        return 1;                                                                                  \
    }

UNARY(sin)
UNARY(cos)
UNARY(tan)
UNARY(asin)
UNARY(acos)
UNARY(exp)

static int math_atan(lua_State *L) {
    lua_pushnumber(L, maths_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
    return 1;
}

// Scripts count on log(1000, 10) being exactly 3, which a quotient of logarithms can miss.
static double log_in_base(double value, double base) {
    double result = maths_log(value) / maths_log(base);
    double whole = maths_round(result);
    if (!(whole >= 1 && whole <= 1023)) {
        return result;
    }
    double power = 1;
    for (int i = 0; i < (int)whole; i++) {
        power *= base;
    }
    return power == value ? whole : result;
}

static int math_log(lua_State *L) {
    double value = luaL_checknumber(L, 1);
    lua_pushnumber(L, lua_isnoneornil(L, 2) ? maths_log(value)
                                            : log_in_base(value, luaL_checknumber(L, 2)));
    return 1;
}

static void open_math(lua_State *L, Script *script) {
    (void)script;
    static const luaL_Reg FUNCTIONS[] = {
        {"random", math_random},
        {"randomseed", math_randomseed},
        {"sin", math_sin},
        {"cos", math_cos},
        {"tan", math_tan},
        {"asin", math_asin},
        {"acos", math_acos},
        {"atan", math_atan},
        {"exp", math_exp},
        {"log", math_log},
        {NULL, NULL},
    };
    lua_getglobal(L, "math");
    luaL_setfuncs(L, FUNCTIONS, 0);
}

const Binding MATH_BINDING = {.open = open_math};
