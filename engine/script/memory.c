#include "script/memory.h"

#include <assert.h>

enum {
    // A step then takes 0.1 to 0.3 ms, and gets through 64 KiB of the heap at the very least.
    STEP_SIZE_LOG2 = 10,
    // Of allocation. The heap grows by at most half during a cycle.
    BYTES_PER_STEP = 32 << 10,
    IDLE_GARBAGE = 128 << 10,
    URGENT_GARBAGE = 16 << 20,
};

// Lua tells the allocator which type of object it is making. A table, function or coroutine gets a
// birth number in front of it. Arena blocks are 16-byte aligned, so its address shows that.
typedef uint64_t BirthNumber;

static bool has_birth_number(const void *block) {
    return (uintptr_t)block % (2 * sizeof(BirthNumber)) != 0;
}

static void *allocate_numbered(Script *script, size_t size) {
    BirthNumber *block = arena_resize(script->arena, NULL, 0, sizeof *block + size);
    if (!block) {
        return NULL;
    }
    *block = ++script->sim->objects_made;
    return block + 1;
}

void memory_begin_tick(Sim *sim) {
    uint64_t first = (uint64_t)sim->tick * BIRTHS_PER_TICK;
    sim->objects_made = sim->objects_made > first ? sim->objects_made : first;
}

uint64_t memory_coroutine_birth_number(lua_State *coroutine) {
    return ((const BirthNumber *)lua_getextraspace(coroutine))[-1];
}

uint64_t memory_birth_number(lua_State *L, int index) {
    const BirthNumber *block = lua_isthread(L, index) ? lua_getextraspace(lua_tothread(L, index))
                                                      : lua_topointer(L, index);
    assert(has_birth_number(block));
    return block[-1];
}

static void *allocate(void *user, void *block, size_t old_size, size_t new_size) {
    Script *script = user;
    if (new_size == 0) {
        size_t prefix = has_birth_number(block) ? sizeof(BirthNumber) : 0;
        arena_free(script->arena, prefix ? (char *)block - prefix : block, prefix + old_size);
        return NULL;
    }
    script->bytes_allocated += new_size;
    if (script->bytes_allocated > script->bytes_before_emergency) {
        watchdog_interrupt(&script->watchdog);
    }
    if (!block &&
        (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION || old_size == LUA_TTHREAD)) {
        return allocate_numbered(script, new_size);
    }
    assert(!has_birth_number(block));
    return arena_resize(script->arena, block, block ? old_size : 0, new_size);
}

static void restart_count(Script *script) {
    script->bytes_allocated = 0;
    script->bytes_before_emergency = URGENT_GARBAGE + arena_bytes_in_use(script->arena);
}

lua_State *memory_new_state(Script *script) {
    restart_count(script);
    lua_State *L = lua_newstate(allocate, script);
    if (L) {
        *(Script **)lua_getextraspace(L) = script;
        lua_gc(L, LUA_GCINC, 0, 0, STEP_SIZE_LOG2);
        lua_gc(L, LUA_GCSTOP);
    }
    return L;
}

static void finish_cycle(Script *script) {
    script->sim->collecting = false;
    script->sim->bytes_after_collection = arena_bytes_in_use(script->arena);
}

void memory_collect_paced(Script *script) {
    Sim *sim = script->sim;
    size_t live = sim->bytes_after_collection;
    sim->collecting |= arena_bytes_in_use(script->arena) > live + live / 2 + IDLE_GARBAGE;
    size_t steps = 1 + script->bytes_allocated / BYTES_PER_STEP;
    for (; sim->collecting && steps > 0; steps--) {
        if (lua_gc(sim->lua, LUA_GCSTEP, 0)) {
            finish_cycle(script);
        }
    }
    restart_count(script);
}

void memory_postpone_collection(Script *script) {
    script->sim->collecting = false;
    script->sim->bytes_after_collection = arena_bytes_in_use(script->arena) + URGENT_GARBAGE / 4;
}

void memory_collect_if_urgent(Script *script, lua_State *L) {
    if (script->bytes_allocated > script->bytes_before_emergency) {
        lua_gc(L, LUA_GCCOLLECT);
        finish_cycle(script);
        restart_count(script);
    }
}
