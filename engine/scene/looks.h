// A look is how one entity is drawn: its sprite sheet, the animation that is playing, and a style.
// Looks are kept by handle. A pointer to one is good until the next look is added.
#pragma once

#include "assets/assets.h"
#include "base/handle.h"
#include "gfx/particles.h"

typedef struct Scene Scene;

// What `look` in a kind and set_look can change.
typedef struct LookStyle {
    Color tint;
    double alpha, angle, speed;
    Vec2 scale, offset;
    Depth depth;
    Emission emission;
    BlendMode blend;
    AssetId palette; // 0 for none
    bool visible;
    bool mirror; // whether facing left mirrors the sprite
} LookStyle;

typedef struct Look {
    Handle entity;
    AssetId sheet; // with 0, the body's box is drawn, unless the entity draws itself
    bool draws_itself;
    LookStyle style;
    Animation animation;
    Vec2 motion_remainder; // root motion of under a pixel, carried to the next tick
    Color flash;
    double flash_seconds;
} Look;

// Where an entity is, how large it is, and which way it faces.
typedef struct Placement {
    Vec2 feet;
    int w, h, facing;
} Placement;

// A still copy of a look from the room just left, which stays in view while the camera crosses.
typedef struct FrozenLook {
    Look look;
    Placement placement;
} FrozenLook;

typedef struct Looks {
    Pool pool;
    Handle *in_order; // of spawning; a removed look stays listed until looks_age
    int count, capacity;
    bool needs_aging; // some look may be flashing, or removed
    FrozenLook *frozen;
    int frozen_count, frozen_capacity;
} Looks;

// Returns 0 when the arena is full. The look is invisible until look_reset.
Handle looks_add(Scene *scene, Handle entity);
// A stale handle is ignored.
void looks_remove(Scene *scene, Handle handle);
// NULL once the look or its entity has been removed.
Look *looks_get(const Scene *scene, Handle handle);

// Gives it a sheet, or 0, and the default style. The animation carries on if the sheet has its
// clip; otherwise the look plays "idle", or else the first clip, or else all the frames.
void look_reset(const Scene *scene, Look *look, AssetId sheet, bool draws_itself);
// A clip that is already playing carries on, unless `restart` is set.
void look_play(Look *look, const Sheet *sheet, const Clip *clip, bool restart);
void look_flash(Scene *scene, Look *look, Color color, double seconds);
// Adds a frozen copy, moved by `offset` into the next room's coordinates.
void look_freeze(Scene *scene, const Look *look, Vec2 offset);

// Where its entity is after the last tick.
Placement look_placement(const Scene *scene, const Look *look);
// A slice of its sheet, in the room. Returns false if the current frame lacks the slice.
bool look_slice_rect(const Scene *scene, const Look *look, const Slice *slice, Rect *rect);

// A fading copy of a look's current frame.
typedef struct AfterImage {
    Vec2 feet;
    Range life; // in seconds
    double alpha;
    Color color; // painted over the sprite; 0 for none
} AfterImage;

// Emits it as a particle just behind the look. A look with no sheet emits nothing.
void look_emit_after_image(Scene *scene, const Look *look, AfterImage image);

// Counts flashes down, and unlists removed looks. Call it at the start of a tick, so that even the
// shortest flash is drawn once.
void looks_age(Scene *scene, double dt);

typedef struct LookListener {
    void (*on_event)(void *user, Handle look, const char *name); // must not add or remove looks
    void *user;
} LookListener;

// Advances every animation by `dt` seconds, reports its clip's events, and applies root motion.
void looks_animate(Scene *scene, double dt, LookListener listener);
uint64_t looks_hash(const Looks *looks, uint64_t hash);

// How a frame places things between the last two ticks.
typedef struct Interpolation {
    double fraction; // 0 is the previous tick, and 1 the last
    bool subpixel;   // whether bodies' remainders count, as they do on the screen grid
    bool shifted;    // whether a place between pixels takes a plane of its own
} Interpolation;

Vec2 look_drawn_feet(const Scene *scene, const Look *look, Interpolation between);
// `flashes` is how much of a flash shows, from 0 to 1.
void looks_draw(const Scene *scene, DrawList *list, Interpolation between, double flashes);

// The scale that its sprite is drawn at, negative where it is mirrored.
static inline Vec2 look_scale(const Look *look, int facing) {
    Vec2 scale = look->style.scale;
    return (Vec2){look->style.mirror && facing < 0 ? -scale.x : scale.x, scale.y};
}

// Where its sprite's pivot is, measured from the feet.
static inline Vec2 look_anchor(const Look *look, int facing) {
    Vec2 offset = look->style.offset;
    return (Vec2){look->style.mirror && facing < 0 ? -offset.x : offset.x, offset.y};
}
