// The calls through which a search watches a game, whose Lua half is scripts/dev/explorer.lua. Call
// script_explore_begin on a game that has started, and script_explore_observe after every few
// ticks. Watching changes nothing that a tick computes. To end it, restore an earlier snapshot.
#pragma once

#include "base/int_map.h"
#include "base/maths.h"
#include "level/level.h"
#include "script/script.h"

// What a search can come upon. Those up to WHAT_CHECKPOINT are a room's goals.
typedef enum What {
    WHAT_ROOM,
    WHAT_TRIGGER,
    WHAT_PICKUP,
    WHAT_CHECKPOINT,
    WHAT_GOAL, // of a test
    WHAT_ERROR,
    WHAT_TRAP,
    WHAT_IN_WALL,
    WHAT_OUT_OF_VIEW,
} What;

// By What, as a report spells them. Ends with NULL.
extern const char *const WHAT_NAMES[];

enum { EXPLORE_NAME_SIZE = 256, SIGHTING_LIMIT = 32 };

typedef struct Sighting {
    What what;
    char name[EXPLORE_NAME_SIZE]; // for an error, the first line of its message
    Vec2 at;
    uint64_t abilities, progress; // hashes of the abilities, and of those with the game's flags
    int flag_count;
    uint64_t way; // to a room: which opening or door
} Sighting;

typedef enum Footing {
    FOOTING_RESTING, // on the ground, or anywhere in a game without gravity
    FOOTING_MOVING,
    FOOTING_WAITING, // for a cutscene or a door
    FOOTING_PAUSED,  // also in a menu, or a room with no player
    FOOTING_GONE,    // the player has died or left the room, or the game has ended
} Footing;

enum { PLACE_SIZE = 16 }; // pixels

// The square that holds feet at `at`.
static inline uint64_t place_at(Vec2 at) {
    return int_map_pair((int)floor(at.x / PLACE_SIZE), (int)floor((at.y - 1) / PLACE_SIZE));
}

typedef struct Observation {
    Footing footing;
    uint64_t place;     // the square that the player is in
    uint64_t scene;     // a hash of the place, the abilities and the room's state
    uint64_t situation; // and of that with the player's motion, or the props nearby
    Vec2 at;
    double health;     // from 0 to 1
    double foe_health; // the same for the boss that is being fought, or 0
    Vec2 foe;
} Observation;

// The player's standing: more is better. A blow dealt to a boss is worth some harm taken.
static inline double observation_standing(const Observation *seen) {
    return 0.5 * seen->health - seen->foe_health;
}

// What has happened since the last observation.
typedef struct Sightings {
    Sighting items[SIGHTING_LIMIT];
    int count;
} Sightings;

typedef struct Goal {
    What what;
    char name[EXPLORE_NAME_SIZE];
    Rect box;
} Goal;

// Starts zeroed. The caller frees `goals`.
typedef struct RoomFacts {
    char id[EXPLORE_NAME_SIZE];
    char abilities[EXPLORE_NAME_SIZE]; // those gained since a new game, between spaces
    Rect bounds;
    const Level *level; // or NULL
    bool has_player;
    Goal *goals;
    int goal_count, goal_capacity;
} RoomFacts;

// The caller fills in the first part, and frees the Buffers.
typedef struct ExplorePlan {
    const char *room; // NULL: the first room of a new game
    const char *const *with, *const *without;
    int with_count, without_count;

    Buffer first_room, save; // for ScriptOptions and a Recording; each may be empty
    Buffer complaint;        // empty unless the room or an ability is unknown
} ExplorePlan;

// Loads the game into a Script that has not started, and is then of no further use.
bool script_explore_plan(Script *script, ExplorePlan *plan, Error *error);
// `actions` gets those that are worth pressing: not the ones that open menus.
bool script_explore_begin(Script *script, ActionSet *actions, Error *error);
// Adds to the goals that `room` has already.
bool script_explore_describe(Script *script, RoomFacts *room, Error *error);
bool script_explore_observe(Script *script, Observation *seen, Sightings *sightings, Error *error);
// The ticks from here to the next restore will be thrown away, so their garbage can be left.
void script_explore_expect_restore(Script *script);

// The watchdog measures one thread. To hand a Script to another, release it here and claim it
// there. Make no call in between.
void script_release_thread(Script *script);
bool script_claim_thread(Script *script);
