// Plays a sheet's clips. An Animation is plain data for the arena. It names its clip by key, so
// it carries on when its sheet is reloaded with other frames or other clips.
#pragma once

#include "gfx/sheet.h"

// A zeroed Animation plays all the frames of its sheet, and so does one whose clip is missing.
typedef struct Animation {
    uint64_t key;
    int64_t position;  // steps since the clip began
    double elapsed;    // seconds into this step
    int clip_hint;     // where the clip was last found
    bool event_raised; // for the current step
    bool finished;     // it rests on its last frame
    bool posed;        // set by animation_pose, so time does not move it
} Animation;

// Called for each event as its step begins.
typedef struct AnimationListener {
    void (*event)(void *user, const char *name);
    void *user;
} AnimationListener;

// Starts the clip from its beginning.
Animation animation_start(const Sheet *sheet, const Clip *clip);
// Holds the step that lies `fraction`, from 0 to 1, of the way through the clip.
Animation animation_pose(const Sheet *sheet, const Clip *clip, double fraction);

// Returns the root motion, facing right; a step's motion is spread over its time. One call covers
// at most one lap, and drops any time beyond that. `listener` may be NULL.
Vec2 animation_advance(Animation *animation, const Sheet *sheet, double seconds,
                       const AnimationListener *listener);

const Clip *animation_clip(const Animation *animation, const Sheet *sheet);
// Its place in the clip, from 0.
int animation_step(const Animation *animation, const Clip *clip);
// The frame of the sheet that it shows.
int animation_frame(const Animation *animation, const Sheet *sheet);
uint64_t animation_hash(const Animation *animation, uint64_t hash);

// How long a clip takes to stop, or to go round once if it loops.
double clip_seconds(const Clip *clip);
// The frame that a clip shows after playing for a time.
int clip_frame_at(const Clip *clip, double seconds);
