// Keeps the player in sight, even where that takes a view out of its area. The brain has one
// GuardedPlayer, which its owner fills in before each tick. Every camera with `guards_player`
// corrects its own shot, so a blend between two of them shows the player too, and stays as smooth
// as its curve. Units are world pixels and seconds. Nothing allocates or fails.
#pragma once

#include "camera/blend.h"

// A zeroed one means that there is no player.
typedef struct GuardedPlayer {
    Handle target;
    Vec2 size;
    Rect world;     // the guard takes no view beyond this
    double deepest; // in a fall, no view is taken below this height to show what is coming

    // The rest is kept by guarded_player_advance.
    bool present;
    Vec2 middle;
    double left, right, up, down; // how far the box that must be seen reaches from the middle
    double lead;                  // how far below the feet a fall needs to be seen
    double drop;                  // the part of `lead` that is above `deepest`
} GuardedPlayer;

// `fresh` discards the history, as at a cut.
void guarded_player_advance(GuardedPlayer *player, Vec2 feet, Vec2 moved, double dt, bool fresh);

// A lead below the feet, cut down to what a view of that height can spare.
double camera_guard_lead_within(double lead, double view_height);

typedef struct CameraGuard {
    bool holding;
    double slack;     // how far out of sight the player may be while the guard eases in
    double dip, pace; // how far the view is lowered for a fall, and how fast that grows
    Vec2 push;        // all that the guard adds to the centre
} CameraGuard;

typedef struct CameraGuardStep {
    bool across, upright; // the axes on which the player is kept in sight
    bool foresees;        // the view also dips ahead of a fall
    bool fresh;
    double dt;
} CameraGuardStep;

bool guarded_player_in_sight(const GuardedPlayer *player, const CameraShot *shot);
// Moves the shot as little as will show the player, and widens its bounds to match. Taking hold and
// letting go are both gradual.
void camera_guard(CameraGuard *guard, CameraShot *shot, const GuardedPlayer *player,
                  CameraGuardStep step);
