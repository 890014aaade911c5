#include "script/api/fonts.h"

#include "base/suggest.h"
#include "script/api/draw_values.h"

// A table in the registry, from each name to its font's AssetId.
#define NAMED_FONTS "fonts"

static AssetId named_font(lua_State *L, const char *name) {
    luaL_getsubtable(L, LUA_REGISTRYINDEX, NAMED_FONTS);
    if (lua_getfield(L, -1, name) != LUA_TNIL) {
        AssetId id = (AssetId)lua_tointeger(L, -1);
        lua_pop(L, 2);
        return id;
    }
    Suggestion suggestion = {.wrong = name};
    for (; lua_next(L, -2); lua_pop(L, 1)) {
        suggestion_offer(&suggestion, lua_tostring(L, -2));
    }
    Error error;
    error_set(&error, "game.lua's 'fonts' has no font '%s'", name);
    suggestion_append(&suggestion, &error);
    bind_fail(L, "%s", error.text);
}

// `preferred` is the default of the table's `prefer`.
static AssetId font_id(lua_State *L, int index, bool preferred) {
    if (lua_type(L, index) == LUA_TSTRING) {
        return named_font(L, lua_tostring(L, index));
    }
    index = lua_absindex(L, index);
    bind_known_keys(L, index, "font", (const char *[]){"file", "size", "prefer", NULL});
    int size = (int)bind_number_field(L, index, "size", 4, 256, 12);
    FontAssetOptions options =
        font_asset_options(size, bind_boolean_field(L, index, "prefer", preferred));
    lua_getfield(L, index, "file");
    Path path = bind_path(L, -1, "the font's file");
    lua_pop(L, 1);
    return bind_asset(L, &FONT_ASSET, path.text, options.text);
}

Font *bind_font(lua_State *L, int index) {
    Script *script = script_of(L);
    AssetId id = lua_isnoneornil(L, index) ? scene_of(L)->font : font_id(L, index, true);
    Font *font = assets_font(script->assets, id);
    return font ? font : script->view->built_in_font;
}

// native.font_set_default(font or nil)
static int set_default(lua_State *L) {
    Scene *scene = scene_of(L);
    scene->font = 0;
    if (!lua_isnoneornil(L, 1)) {
        scene->font = font_id(L, 1, false);
    }
    return 0;
}

// native.font_forget_names()
static int forget_names(lua_State *L) {
    lua_pushnil(L);
    lua_setfield(L, LUA_REGISTRYINDEX, NAMED_FONTS);
    return 0;
}

// native.font_name(name, { file, size, prefer })
static int name_font(lua_State *L) {
    const char *name = bind_string(L, 1, "a font's name");
    bind_table(L, 2, "a font");
    AssetId id = font_id(L, 2, true);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, NAMED_FONTS);
    lua_pushinteger(L, id);
    lua_setfield(L, -2, name);
    return 0;
}

// native.font_missing(text, font or nil): the characters that would show as boxes, each once.
static int list_missing(lua_State *L) {
    bind_reading(L);
    const char *text = bind_string(L, 1, "the text"), *end = text + lua_rawlen(L, 1);
    Font *font = bind_font(L, 2);
    lua_newtable(L);
    int list = lua_gettop(L), seen = list + 1, count = 0;
    lua_newtable(L);
    for (uint32_t code; (code = text_next_missing(font, &text, end)) != 0; lua_settop(L, seen)) {
        if (lua_rawgeti(L, seen, code) == LUA_TNIL) {
            lua_pushboolean(L, true);
            lua_rawseti(L, seen, code);
            lua_pushfstring(L, "%U", (long)code);
            lua_rawseti(L, list, ++count);
        }
    }
    lua_settop(L, list);
    return 1;
}

static void open_fonts(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"font_set_default", set_default},
                                      {"font_forget_names", forget_names},
                                      {"font_name", name_font},
                                      {"font_missing", list_missing},
                                      {NULL, NULL}});
}

const Binding FONTS_BINDING = {.open = open_fonts};
