// Everything that one tick takes from outside the simulation. The same game, given the same
// TickInput on each tick, computes the same bits; recordings, rewind and tests depend on that.
//
// It is plain data that is copied by value, and all zeroes means that the player does nothing. A
// new field must also be compared in tick_input_equal, filled in by devices_take_input, passed to
// Lua by script_tick, and read and written in tick_input_text.c.
#pragma once

#include "input/action_map.h"

#include <stdbool.h>
#include <stdint.h>

// Bit i stands for action i of the game's ActionMap.
typedef uint64_t ActionSet;

enum { FULL_VALUE = 1000, POINTER_LIMIT = INT16_MAX, WHEEL_LIMIT = 100 };

// In whole HUD pixels, from the corner of the resolution, which is centred in an uncropped HUD.
typedef struct Pointer {
    bool placed; // if not, the game keeps the last place that it was given
    int16_t x, y;
} Pointer;

typedef struct TickInput {
    ActionSet actions; // held during the tick
    // How far each action's stick or trigger is pushed, up to FULL_VALUE. It is 0 where `actions`
    // says it all: for an action that is fully held, and for one that is at rest.
    uint16_t tilts[ACTION_LIMIT];
    Pointer pointer;
    int8_t wheel; // notches turned away from the player during the tick
} TickInput;

bool tick_input_equal(TickInput a, TickInput b);
bool pointer_equal(Pointer a, Pointer b);
// `value` is from 0 to FULL_VALUE. A stick can have a value and be too near rest to count as held.
void tick_input_set_action(TickInput *input, int action, bool held, int value);
