// Everything that one tick takes from outside the simulation. The same game, given the same
// TickInput on each tick, computes the same bits; recordings, rewind and tests depend on that.
//
// It is plain data that is copied by value, and all zeroes means that the player does nothing. A
// new field must also be compared in tick_input_equal, filled in by devices_take_input, passed to
// Lua by script_tick, and read and written in session/recording_text.c.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Bit i stands for action i of the game's ActionMap.
typedef uint64_t ActionSet;

typedef struct TickInput {
    ActionSet actions; // held during the tick
} TickInput;

static inline bool tick_input_equal(TickInput a, TickInput b) {
    return a.actions == b.actions;
}
