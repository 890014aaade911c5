// A brain with one target, as the camera's tests set it up.
#pragma once

#include "testing.h"

#include "camera/brain.h"
#include "camera/vector.h"

#define TICK (1.0 / TICKS_PER_SECOND)

typedef struct Rig {
    Arena *arena;
    CameraBrain *brain;
    Handle target;
    CameraBlend blend; // for every change of camera
    CameraSight sight;
} Rig;

// At 480x270, with linear blends of one second.
Rig rig_make(void);
int rig_set_up(void **state);
int rig_tear_down(void **state);
#define rig_test(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

// Follows the target rigidly, and as the kit's defaults do.
CameraDef rig_rigid(const Rig *rig);
CameraDef rig_tuned(const Rig *rig);
// These return an active camera. `area` may be NULL.
Handle rig_add(Rig *rig, CameraDef def, const CameraArea *area);
Handle rig_add_fixed(Rig *rig, double x, int priority);
// Makes it the most recently activated.
void rig_ask_for(Rig *rig, Handle camera);

CameraTarget *rig_target(const Rig *rig);
void rig_place(Rig *rig, double x, double y);
// Moves the target at that speed.
void rig_run(Rig *rig, int ticks, double vx, double vy);
void rig_wait(Rig *rig, int ticks);
Vec2 rig_centre(const Rig *rig);

CameraArea polygon_of(const Vec2 *points, int count);
// Judges by clipping the polygon to the view, and so shares no code with the confiner.
double void_shown(const CameraArea *area, Rect view);
Rect rect_of_shot(CameraShot shot);
