// One virtual camera: what it looks at, and how it keeps up. A CameraDef holds the settings, and a
// Camera adds the state. The brain (camera/brain.h) owns cameras and targets, and calls
// camera_follow for each camera on every tick. Units are world pixels and seconds. A damping is the
// time until 1% of the distance is left, and 0 follows rigidly.
#pragma once

#include "camera/blend.h"
#include "camera/confine.h"
#include "camera/guard.h"
#include "camera/rail.h"

// Travel along one axis, smoothed for look-ahead.
typedef struct CameraHeading {
    double now;   // runs from -1 to 1 with the direction of travel, and back to 0 at rest
    double held;  // the same, except that it stays as it is at rest
    double speed; // of the latest travel, in px/s
    double last_speed;
} CameraHeading;

// A point that cameras follow. Its owner sets the first four fields before each tick.
typedef struct CameraTarget {
    Vec2 at;    // with the fraction of a pixel
    Vec2 drawn; // where its sprite is
    bool grounded;
    double hop_height; // platform snapping waits for a landing only up to this height; 0 is any

    bool started;
    Vec2 previous; // as of the last tick
    double floor_y;
    CameraHeading across, upright, floors; // of at.x, at.y and floor_y
} CameraTarget;

typedef struct CameraMember {
    Handle target;
    double weight;
    double radius; // the room to leave around it when framing
} CameraMember;

enum { CAMERA_MEMBER_LIMIT = 16 };

#define CAMERA_LEAST_ZOOM (1.0 / 16)
#define CAMERA_GREATEST_ZOOM 64.0

typedef enum CameraLockKind {
    CAMERA_UNLOCKED,
    CAMERA_LOCKED_AT,
    CAMERA_LOCKED_HERE
} CameraLockKind;

// Holds the centre on one axis: at `at`, or wherever it is when the lock takes hold.
typedef struct CameraLock {
    CameraLockKind kind;
    double at;
} CameraLock;

typedef struct CameraDef {
    int priority;
    Vec2 position; // looked at when it has no members
    Vec2 offset;
    Vec2 glance; // a further offset that eases in and out, even on a rigid camera
    Vec2 damping;
    double look_ahead, look_ahead_y;
    double look_ahead_speed; // the lead is in proportion to speed, and whole at this; 0 is off
    bool look_ahead_stays;   // the lead across is kept at rest
    CameraLock lock_x, lock_y;
    double roll;                   // in radians, clockwise
    double noise, noise_frequency; // in pixels, and swings a second
    bool guards_player;            // it keeps the player in sight, on any axis that is free
    Vec2 dead_zone;   // the fraction of the view in which the target moves unfollowed; 0 is off
    Vec2 hard_limits; // the target always stays inside this fraction of the view; 0 is off
    double max_speed; // 0 is off; the hard limits overrule it
    double zoom, zoom_damping;
    double slowing; // the distance over which it eases into an area's edge
    bool platform_snap, line_of_sight;
    bool fit;   // zooming out stops where the view fills the area
    bool frame; // it zooms out to keep every member in view
    int member_count;
    CameraMember members[CAMERA_MEMBER_LIMIT]; // hard limits and snapping use the first
} CameraDef;

// Fixed, rigid, at zoom 1.
CameraDef camera_def_default(void);

// Caches the fraction of the distance that one tick of damping covers, which costs an exponential.
typedef struct CameraDamper {
    double damping, dt, share;
} CameraDamper;

typedef struct Camera {
    CameraDef def;       // may be changed between ticks
    uint64_t activation; // higher is more recent; 0 is inactive
    bool started;
    Vec2 position; // before confining
    Vec2 glance, sight_correction;
    double scale, largest_scale; // the view's size divided by the resolution
    Handle subject;              // its first live member
    CameraDamper damper_x, damper_y, damper_zoom;
    double last_zoom, zoom_rest; // def.zoom on the last tick, and the seconds since it changed
    double noise_turns;
    CameraConfiner confiner;
    CameraGuard guard;
    CameraCart cart;
    CameraRail rail; // may be changed between ticks
    CameraShot shot;
    CameraArea area;
} Camera;

// Tells whether a solid lies between two points.
typedef struct CameraSight {
    bool (*blocked)(void *user, Vec2 from, Vec2 to);
    void *user;
} CameraSight;

typedef struct CameraFollowStep {
    const Pool *targets;
    Vec2 resolution;
    double dt;
    double ease; // the damping fraction for glances and line-of-sight corrections
    CameraSight sight;
    const GuardedPlayer *player;
    bool player_warped;
} CameraFollowStep;

double camera_damper_share(CameraDamper *damper, double damping, double dt);
// Updates the target's heading and floor height. Call it before camera_follow on each tick.
void camera_target_advance(CameraTarget *target, double dt);
void camera_target_shift(CameraTarget *target, Vec2 by);
// The most room that a rolled view can count on in the camera's area.
Vec2 camera_room_to_roll(const Camera *camera, Vec2 resolution);
// How the camera guards the player.
CameraGuardStep camera_guard_step(const Camera *camera, double dt, bool fresh);
// Follows and confines, and leaves the result in camera->shot.
void camera_follow(Camera *camera, const CameraFollowStep *step);
