// One running game: its simulation in an arena, its assets, and the calls that drive it. This is
// the error boundary: a Lua error stops here and comes back as an Error with its traceback. After
// a failed call the simulation is half changed, so restore a snapshot or destroy the Script.
#pragma once

#include "assets/assets.h"
#include "audio/mixer.h"
#include "base/arena.h"
#include "base/buffer.h"
#include "input/action_map.h"
#include "input/tick_input.h"
#include "store/game_settings.h"

#include <stdio.h>

typedef enum ReloadMode {
    RELOAD_IN_PLACE,
    RELOAD_MAY_GO_BACK, // to before a running cutscene, if it was edited
    RELOAD_AFTER_FAULT, // also if it was not edited, since it may hold the code that failed
} ReloadMode;

typedef struct Script Script;

// What Lua may do during a call.
typedef enum Phase {
    PHASE_TICK, // change the world, but not draw
    PHASE_LOAD, // a file's top level is running: no access to the world
    PHASE_VIEW, // read the world, and draw
} Phase;

// The strings outlive the Script.
typedef struct ScriptOptions {
    const char *data_folder;   // holds scripts/ and content/
    const char *game_folder;   // for a bare map, the folder that holds it
    const char *map;           // a bare map, or NULL
    const char *room;          // where to start, or NULL
    const char *solid;         // a bare map's colliding layer, or NULL
    const char *save_folder;   // NULL: saves and settings are neither read nor written
    const char *starting_save; // from a recording, in place of the save file; "" for none; or NULL
    const GameSettings *starting_settings; // from a recording, in place of the player's; or NULL
    bool saves_in_background;              // so that a frame never waits for the disk
    uint64_t seed;
    Mixer *mixer; // NULL: sounds are loaded and checked, but not played
    AssetObserver observer;
    bool interactive; // a person is playing, with no input script or recording
} ScriptOptions;

// Loads the runtime, and none of the game.
Script *script_create(const ScriptOptions *options, Error *error);
void script_destroy(Script *script);

// Loads the game and enters its first room.
bool script_start(Script *script, Error *error);
// Runs one tick. The engine calls this only from session/tick_loop.c.
bool script_tick(Script *script, TickInput input, Error *error);
// Reruns every script as of `epoch`. If a running cutscene was edited, the reload is left
// unfinished and `go_back_to` is the tick in which the scene began: undo that tick, and try again
// with RELOAD_IN_PLACE. Otherwise it is -1.
bool script_reload(Script *script, int epoch, ReloadMode mode, int64_t *go_back_to, Error *error);

typedef struct StateHash {
    uint64_t value;
    int64_t entries; // how many table entries were hashed, as a measure of the cost
} StateHash;

// Hashes the whole simulation. Two runs that agree on a tick have the same hash.
bool script_hash(Script *script, StateHash *hash, Error *error);

// A call's effects on the outside world (prints, sounds and saves) are queued, since the call may
// yet be undone. This carries them out.
void script_commit_effects(Script *script);
// Drops the queued effects. Printed text goes to the stream `printed`, unless that is NULL.
void script_discard_effects(Script *script, FILE *printed);
// While muted, as when a rewind simulates ticks again, calls have no effects.
void script_mute(Script *script, bool muted);

Arena *script_arena(Script *script);
Assets *script_assets(Script *script);
// The game's actions with their default controls. It is in the arena, so a restore changes it.
const ActionMap *script_actions(const Script *script);
int64_t script_ticks_done(const Script *script);
// The version of the game's files that is in play.
int script_epoch(const Script *script);
// The earliest tick that a reload may ask to go back to, or -1.
int64_t script_held_tick(const Script *script);
// The status given to corbel.quit, or -1.
int script_quit_status(const Script *script);
