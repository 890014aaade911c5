// Asks the processor to fetch a batch of Lua tables at once. Left to itself, a script that visits
// thousands of entities waits for each one's table, and then again for its fields.
#include "script/bind.h"

enum { BATCH_LIMIT = 64, CACHE_LINE = 64, NODE_SIZE = 24, MOST_NODES_LOG2 = 5 };

// How a table begins in Lua 5.4. It is only used for hints, so a Lua that differs is merely slower.
typedef struct TableStart {
    void *next;
    unsigned char type, marks, flags, node_count_log2;
    unsigned array_size;
    void *array;
    uintptr_t nodes;
} TableStart;

// native.prefetch(list, first, last)
static int prefetch(lua_State *L) {
    bind_table(L, 1, "the list");
    int first = bind_integer(L, 2, "the first", 1, INT32_MAX - BATCH_LIMIT);
    int last = bind_integer(L, 3, "the last", first, first + BATCH_LIMIT - 1);
    luaL_checkstack(L, BATCH_LIMIT, NULL);
    const void *tables[BATCH_LIMIT];
    int count = 0;
    for (int i = first; i <= last; i++) {
        if (lua_rawgeti(L, 1, i) == LUA_TTABLE) {
            tables[count] = lua_topointer(L, -1);
            __builtin_prefetch(tables[count++]);
        }
    }
    for (int i = 0; i < count; i++) {
        TableStart start;
        memcpy(&start, tables[i], sizeof start);
        size_t size = (size_t)NODE_SIZE << min_int(start.node_count_log2, MOST_NODES_LOG2);
        for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
            __builtin_prefetch((const void *)(start.nodes + offset)); // NOLINT(*-int-to-ptr)
        }
    }
    return 0;
}

static void open_prefetch(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"prefetch", prefetch}, {NULL, NULL}});
}

const Binding PREFETCH_BINDING = {.open = open_prefetch};
