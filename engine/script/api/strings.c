#include "script/api/strings.h"

#include "script/api/library.h"

#include <math.h>
#include <string.h>

static bool is_nan(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TNUMBER && isnan(lua_tonumber(L, index));
}

void strings_push_text(lua_State *L, int index) {
    if (is_nan(L, index)) {
        lua_pushliteral(L, "nan");
    } else {
        luaL_tolstring(L, index, NULL);
    }
}

static int to_string(lua_State *L) {
    luaL_checkany(L, 1);
    strings_push_text(L, 1);
    return 1;
}

static bool has_nan_argument(lua_State *L) {
    for (int i = lua_gettop(L); i > 1; i--) {
        if (is_nan(L, i)) {
            return true;
        }
    }
    return false;
}

// Turns each conversion of a NaN into %s of "nan", keeping its width.
static void spell_out_nans(lua_State *L) {
    size_t size;
    const char *at = luaL_checklstring(L, 1, &size), *end = at + size;
    int count = lua_gettop(L), argument = 1;
    luaL_Buffer format;
    luaL_buffinit(L, &format);
    while (at < end) {
        luaL_addchar(&format, *at);
        if (*at++ != '%' || at == end) {
            continue;
        }
        size_t flags = strspn(at, "-+ #0");
        const char *letter = at + flags + strspn(at + flags, "0123456789.");
        argument += *letter != '%';
        if (*letter == '%') {
            luaL_addchar(&format, *at++);
        } else if (argument <= count && is_nan(L, argument) && *letter &&
                   strchr("aAeEfgGs", *letter)) {
            lua_pushstring(L, strchr("AEG", *letter) ? "NAN" : "nan");
            lua_replace(L, argument);
            luaL_addstring(&format, memchr(at, '-', flags) ? "-" : "");
            luaL_addlstring(&format, at + flags, strspn(at + flags, "0123456789"));
            luaL_addchar(&format, 's');
            at = letter + 1;
        }
    }
    luaL_pushresult(&format);
    lua_replace(L, 1);
}

static int format(lua_State *L) {
    if (has_nan_argument(L)) {
        spell_out_nans(L);
    }
    return library_call_original(L);
}

// The sizes are those of 64-bit Linux. The space keeps a digit that follows from joining the size.
static const char *fixed_option(const char *option) {
    bool sized = option[1] >= '0' && option[1] <= '9';
    switch (*option) {
    case 'l':
        return "i8 ";
    case 'L':
    case 'T':
        return "I8 ";
    case 's':
        return sized ? NULL : "s8";
    case '!':
        return sized ? NULL : "!8";
    default:
        return NULL;
    }
}

static int with_fixed_sizes(lua_State *L) {
    const char *options = luaL_checkstring(L, 1);
    for (int i = lua_gettop(L); i > 1; i--) {
        if (is_nan(L, i)) {
            lua_pushnumber(L, copysign(NAN, 1));
            lua_replace(L, i);
        }
    }
    luaL_Buffer fixed;
    luaL_buffinit(L, &fixed);
    for (; *options; options++) {
        const char *replacement = fixed_option(options);
        luaL_addlstring(&fixed, replacement ? replacement : options,
                        replacement ? strlen(replacement) : 1);
    }
    luaL_pushresult(&fixed);
    lua_replace(L, 1);
    return library_call_original(L);
}

void strings_open(lua_State *L) {
    lua_register(L, "tostring", to_string);
    library_wrap(L, "string", "format", format);
    library_wrap(L, "string", "pack", with_fixed_sizes);
    library_wrap(L, "string", "packsize", with_fixed_sizes);
    library_wrap(L, "string", "unpack", with_fixed_sizes);
}
