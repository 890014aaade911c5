// One virtual camera: what it looks at, and how it keeps up. A CameraDef holds the settings, and a
// Camera adds the state. The brain (camera/brain.h) owns cameras and targets, and calls
// camera_follow for each camera on every tick. Units are world pixels and seconds. A damping is the
// time until 1% of the distance is left, and 0 follows rigidly.
#pragma once

#include "camera/blend.h"
#include "camera/confine.h"

// A point that cameras follow. Its owner sets the first three fields before each tick.
typedef struct CameraTarget {
    Vec2 at;    // with the fraction of a pixel
    Vec2 drawn; // where its sprite is
    bool grounded;

    bool started;
    Vec2 previous;  // as of the last tick
    double heading; // runs from -1 to 1 with the direction of travel
    double floor_y;
} CameraTarget;

typedef struct CameraMember {
    Handle target;
    double weight;
    double radius; // the room to leave around it when framing
} CameraMember;

enum { CAMERA_MEMBER_LIMIT = 16 };

#define CAMERA_LEAST_ZOOM (1.0 / 16)
#define CAMERA_GREATEST_ZOOM 64.0

typedef struct CameraDef {
    int priority;
    Vec2 position; // looked at when it has no members
    Vec2 offset;
    Vec2 glance; // a further offset that eases in and out, even on a rigid camera
    Vec2 damping;
    double look_ahead;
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
    CameraConfiner confiner;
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
} CameraFollowStep;

double camera_damper_share(CameraDamper *damper, double damping, double dt);
// Updates the target's heading and floor height. Call it before camera_follow on each tick.
void camera_target_advance(CameraTarget *target, double dt);
void camera_target_shift(CameraTarget *target, Vec2 by);
// Follows and confines, and leaves the result in camera->shot.
void camera_follow(Camera *camera, const CameraFollowStep *step);
