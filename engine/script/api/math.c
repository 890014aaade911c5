// Replaces the parts of `math` that differ between runs or between C libraries.
#include "script/bind.h"

#include <stdio.h>
#include <stdlib.h>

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

// A seed that a float cannot hold exactly is told from its neighbours by its own bits.
static uint64_t state_for_seed(lua_Integer seed) {
    double rounded = (double)seed;
    bool exact = rounded < 0x1p63 && (lua_Integer)rounded == seed;
    return exact ? hash_double(0, rounded) : hash_int(1, seed);
}

// With no argument the generator is left as it is, since a seed from outside would break replays.
// The two results always lead back to the state that it ends with.
static int math_randomseed(lua_State *L) {
    Rng *rng = generator(L);
    lua_Integer seed = 0;
    if (!lua_isnoneornil(L, 1)) {
        double number = luaL_checknumber(L, 1);
        uint64_t offset = (uint64_t)luaL_optinteger(L, 2, 0);
        int is_whole;
        seed = lua_tointegerx(L, 1, &is_whole);
        rng->state = (is_whole ? state_for_seed(seed) : hash_double(0, number)) + offset;
    }
    lua_pushinteger(L, seed);
    lua_pushinteger(L, (lua_Integer)(rng->state - state_for_seed(seed)));
    return 2;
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
UNARY(sinh)
UNARY(cosh)
UNARY(tanh)

static int math_atan(lua_State *L) {
    lua_pushnumber(L, maths_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
    return 1;
}

static double whole_power(double base, int exponent) {
    if (base == 10) {
        // Reading the numeral is the one way to the nearest double for every power of ten.
        char numeral[16];
        snprintf(numeral, sizeof numeral, "1e%d", exponent);
        return strtod(numeral, NULL);
    }
    if (base == 2) {
        return ldexp(1, exponent);
    }
    double power = 1;
    for (int i = abs(exponent); i > 0; i--) {
        power *= base;
    }
    return exponent < 0 ? 1 / power : power;
}

// Scripts count on log(1000, 10) being exactly 3, which a quotient of logarithms can miss.
static double log_in_base(double value, double base) {
    double result = maths_log(value) / maths_log(base);
    double whole = maths_round(result);
    bool is_near = fabs(whole) <= 1074 && fabs(result - whole) < 1e-9;
    return is_near && whole_power(base, (int)whole) == value ? copysign(whole, result) : result;
}

static int math_log(lua_State *L) {
    double value = luaL_checknumber(L, 1);
    lua_pushnumber(L, lua_isnoneornil(L, 2) ? maths_log(value)
                                            : log_in_base(value, luaL_checknumber(L, 2)));
    return 1;
}

static int math_log10(lua_State *L) {
    lua_pushnumber(L, log_in_base(luaL_checknumber(L, 1), 10));
    return 1;
}

static int math_pow(lua_State *L) {
    double base = luaL_checknumber(L, 1), exponent = luaL_checknumber(L, 2);
    lua_pushnumber(L, base);
    lua_pushnumber(L, exponent);
    lua_arith(L, LUA_OPPOW);
    return 1;
}

static int math_frexp(lua_State *L) {
    double value = luaL_checknumber(L, 1);
    int exponent = 0;
    lua_pushnumber(L, isfinite(value) ? frexp(value, &exponent) : value);
    lua_pushinteger(L, exponent);
    return 2;
}

static int math_ldexp(lua_State *L) {
    double exponent = maths_clamp((double)luaL_checkinteger(L, 2), -4096, 4096);
    lua_pushnumber(L, ldexp(luaL_checknumber(L, 1), (int)exponent));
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
        // Only some builds of Lua 5.4 have these, so they are supplied on every system.
        {"log10", math_log10},
        {"sinh", math_sinh},
        {"cosh", math_cosh},
        {"tanh", math_tanh},
        {"atan2", math_atan},
        {"pow", math_pow},
        {"frexp", math_frexp},
        {"ldexp", math_ldexp},
        {NULL, NULL},
    };
    lua_getglobal(L, "math");
    luaL_setfuncs(L, FUNCTIONS, 0);
}

const Binding MATH_BINDING = {.open = open_math};
