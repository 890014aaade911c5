#include "script/api/palettes.h"

#include "assets/colors.h"
#include "script/api/draw_values.h"

#include <stdio.h>

static AssetId from_images(lua_State *L, int index) {
    bind_known_keys(L, index, "a palette of images", (const char *[]){"from", "to", NULL});
    lua_getfield(L, index, "from");
    Path from = bind_path(L, -1, "a palette's from");
    lua_getfield(L, index, "to");
    return bind_asset(L, &PALETTE_ASSET, from.text, bind_path(L, -1, "a palette's to").text);
}

static AssetId from_colors(lua_State *L, int index) {
    enum { SWAP_LENGTH = sizeof " 00000000 00000000" - 1 };
    char list[PALETTE_LIMIT * SWAP_LENGTH + 1] = "";
    int count = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        Color from;
        if (lua_type(L, -2) != LUA_TSTRING || !color_parse(lua_tostring(L, -2), &from)) {
            bind_fail(L, "a palette's keys must be colours such as [\"#ff0000\"], not %s",
                      luaL_tolstring(L, -2, NULL));
        }
        if (count == PALETTE_LIMIT) {
            bind_fail(L, "a palette swaps at most %d colours", PALETTE_LIMIT);
        }
        char what[48];
        snprintf(what, sizeof what, "the palette's colour for %s", lua_tostring(L, -2));
        snprintf(list + (ptrdiff_t)count++ * SWAP_LENGTH, SWAP_LENGTH + 1, " %08x %08x",
                 (unsigned)from, (unsigned)bind_color(L, lua_gettop(L), what));
    }
    return count > 0 ? bind_asset(L, &PALETTE_ASSET, "", list) : 0;
}

AssetId bind_palette_field(lua_State *L, int index, AssetId fallback) {
    int top = lua_gettop(L), palette = top + 1;
    AssetId id = lua_getfield(L, index, "palette") == LUA_TNIL ? fallback : 0;
    if (lua_toboolean(L, palette)) {
        bind_table(L, palette, "palette");
        bool pictured = lua_getfield(L, palette, "from") != LUA_TNIL ||
                        lua_getfield(L, palette, "to") != LUA_TNIL;
        id = pictured ? from_images(L, palette) : from_colors(L, palette);
    }
    lua_settop(L, top);
    return id;
}
