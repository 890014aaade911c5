// The inside of a Script, for the files of script/ and script/api/ only. Sim is the state that a
// snapshot holds, and Script is the state that it does not. Each topic of the API is a Binding.
#pragma once

#include "base/handle.h"
#include "base/rng.h"
#include "script/probes.h"
#include "script/profiler.h"
#include "script/script.h"
#include "script/watchdog.h"

#include <lauxlib.h>
#include <lua.h>

#if LUA_VERSION_NUM != 504
#error "Corbel needs Lua 5.4. It does not build with Lua 5.5, or with an older Lua."
#endif

// The rules that differ between editions and that C must know. Each has the name of a row in
// scripts/runtime/editions.lua, is read in api/edition.c, and is false in edition 0.1.
typedef struct Rules {
    bool exact_fractions;  // assigning x or y sets the place, and move carries fractions over
    bool smooth_scrolling; // the default of that setting
} Rules;

// In the arena: a snapshot holds all of this, and rewinding brings it back.
typedef struct Sim {
    lua_State *lua;
    lua_State *caller; // calls run on a coroutine, whose stack outlives an error
    int64_t tick, held_tick;
    int epoch, quit_status;
    Rules rules;
    Rng rng, load_rng;
    size_t bytes_after_collection;
    bool collecting;
    uint64_t objects_made;

    Pool entities;
    int64_t entities_spawned;
    struct FieldCache *field_cache;
    // References in the registry: the entities' tables by slot, and their two metatables.
    int entity_tables, live_metatable, removed_metatable;
    struct PhysicsWorld *physics;
    struct CameraBrain *camera;
    struct Scene *scene;
} Sim;

// Outside the arena: nothing here may change what a tick computes.
struct Script {
    ScriptOptions options;
    Arena *arena;
    Sim *sim;
    Assets *assets;
    Phase phase;
    bool muted;
    Rng view_rng;
    struct View *view;
    Buffer printed;
    size_t printed_early; // how much of that a debugger has shown, having stopped inside the call
    Buffer scratch; // for a binding to build text in, since it may own nothing while it can raise
    Watchdog watchdog;
    size_t bytes_allocated, bytes_before_emergency;
    Probes probes;
    Profiler profiler;
    struct ScriptAudio *audio;
    struct ScriptSettings *settings;
    struct ScriptSave *save;
};

// One topic of the API, listed in api/topics.c. Every function but `open` may be NULL.
typedef struct Binding {
    // Creates the topic's state and registers its functions. May raise.
    void (*open)(lua_State *L, Script *script);
    // Frees what it holds outside the arena. Also called when `open` failed or never ran.
    void (*close)(Script *script);
    uint64_t (*hash)(const Script *script, uint64_t hash);
    // Sounds and saves wait for the end of a tick. This carries them out if `commit`, or drops
    // them.
    void (*finish_effects)(Script *script, bool commit);
} Binding;

// Ends with NULL.
extern const Binding *const BINDINGS[];

static inline Script *script_of(lua_State *L) {
    return *(Script **)lua_getextraspace(L);
}

// A recording brings its own save, and must not overwrite the player's.
static inline bool script_may_store(const Script *script) {
    return script->options.save_folder && !script->options.starting_save;
}

// Calls an entry point in `phase`. `push` pushes its arguments and returns their count; `take`
// finds its results from index 1 up. Either may be NULL, and either may raise.
typedef struct Call {
    const char *entry;
    Phase phase;
    int (*push)(lua_State *L, void *user);
    void (*take)(lua_State *L, void *user);
    void *user;
} Call;

bool script_call(Script *script, const Call *call, Error *error);
// For `take`: replaces the contents of `text` with the string at `index`. May raise.
void call_take_text(lua_State *L, int index, Buffer *text);
