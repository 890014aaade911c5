// Turns real time into a number of ticks, so that a game runs at one speed at any frame rate.
#pragma once

// After a stall longer than this many ticks, the game slows down instead of falling further behind.
enum { CATCH_UP_LIMIT = 5 };

// Starts zeroed.
typedef struct Pace {
    double fraction; // of a tick: real time that has passed and is not yet simulated
} Pace;

// The number of ticks to run now that `seconds` more have passed.
int pace_take_ticks(Pace *pace, double seconds);
