#include "script/api/edition.h"

#include "script/bind.h"

enum { KEY_LIMIT = 64 };

// A key in the registry: by group, the set of names that the game's edition lacks.
static const char HIDDEN[] = "hidden names";

void edition_known_keys(lua_State *L, int index, const char *what, const char *group,
                        const char *const *keys) {
    int top = lua_gettop(L);
    lua_rawgetp(L, LUA_REGISTRYINDEX, HIDDEN);
    bool hides_any = lua_getfield(L, -1, group) == LUA_TTABLE;
    const char *visible[KEY_LIMIT + 1] = {0};
    for (int count = 0; *keys && count < KEY_LIMIT; keys++) {
        if (!hides_any || lua_getfield(L, top + 2, *keys) == LUA_TNIL) {
            visible[count++] = *keys;
        }
        lua_settop(L, top + 2);
    }
    lua_settop(L, top);
    bind_known_keys(L, index, what, visible);
}

// native.set_edition(rules, hidden)
static int set_edition(lua_State *L) {
    bind_table(L, 1, "the rules");
    bind_table(L, 2, "the hidden names");
    Rules rules = {
        .exact_fractions = bind_boolean_field(L, 1, "exact_fractions", false),
        .smooth_scrolling = bind_boolean_field(L, 1, "smooth_scrolling", false),
    };
    script_of(L)->sim->rules = rules;
    lua_settop(L, 2);
    lua_rawsetp(L, LUA_REGISTRYINDEX, HIDDEN);
    return 0;
}

static void open_edition(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"set_edition", set_edition}, {NULL, NULL}});
}

const Binding EDITION_BINDING = {.open = open_edition};
