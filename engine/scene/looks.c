#include "assets/media.h"
#include "base/hash.h"
#include "scene/scene.h"

#include <assert.h>

static Body *body_of(const Scene *scene, const Look *look, int *facing) {
    return scene->links.find_body(scene->links.user, look->entity, facing);
}

static const Sheet *sheet_of(const Scene *scene, const Look *look) {
    return assets_sheet(scene->links.assets, look->sheet);
}

Handle looks_add(Scene *scene, Handle entity) {
    Looks *looks = &scene->looks;
    if (!arena_reserve(scene->links.arena, &looks->in_order, &looks->capacity, looks->count + 1,
                       sizeof(Handle))) {
        return 0;
    }
    Handle handle = pool_add(&looks->pool);
    Look *look = pool_get(&looks->pool, handle);
    if (look) {
        look->entity = entity;
        looks->in_order[looks->count++] = handle;
    }
    return handle;
}

void looks_remove(Scene *scene, Handle handle) {
    pool_remove(&scene->looks.pool, handle);
    scene->looks.needs_aging = true;
}

Look *looks_get(const Scene *scene, Handle handle) {
    int facing;
    Look *look = pool_get(&scene->looks.pool, handle);
    return look && body_of(scene, look, &facing) ? look : NULL;
}

void look_reset(const Scene *scene, Look *look, AssetId sheet_id, bool draws_itself) {
    look->sheet = sheet_id;
    look->draws_itself = draws_itself;
    look->style = (LookStyle){.tint = COLOR_WHITE,
                              .alpha = 1,
                              .speed = 1,
                              .scale = {1, 1},
                              .depth = {.layer = scene->layers.entities},
                              .visible = true,
                              .mirror = true};
    const Sheet *sheet = sheet_of(scene, look);
    if (sheet && (look->animation.key == 0 || !sheet_clip(sheet, look->animation.key))) {
        const Clip *idle = sheet_clip(sheet, clip_key("idle"));
        const Clip *clip = idle ? idle : &sheet->clips[sheet->clip_count > 1];
        if (clip->key != look->animation.key) {
            look->animation = animation_start(sheet, clip);
        }
    }
}

void look_play(Look *look, const Sheet *sheet, const Clip *clip, bool restart) {
    if (restart || look->animation.key != clip->key) {
        look->animation = animation_start(sheet, clip);
    }
    look->animation.posed = false;
}

void look_flash(Scene *scene, Look *look, Color color, double seconds) {
    look->flash = color;
    look->flash_seconds = seconds;
    scene->looks.needs_aging = true;
}

void look_freeze(Scene *scene, const Look *look, Vec2 offset) {
    Looks *looks = &scene->looks;
    FrozenLook frozen = {*look, look_placement(scene, look)};
    frozen.placement.feet.x += offset.x;
    frozen.placement.feet.y += offset.y;
    if (look->style.visible &&
        arena_reserve(scene->links.arena, &looks->frozen, &looks->frozen_capacity,
                      looks->frozen_count + 1, sizeof frozen)) {
        looks->frozen[looks->frozen_count++] = frozen;
    }
}

Placement look_placement(const Scene *scene, const Look *look) {
    int facing;
    const Body *body = body_of(scene, look, &facing);
    assert(body);
    return (Placement){{body->at.x, body->at.y}, body->w, body->h, facing};
}

bool look_slice_rect(const Scene *scene, const Look *look, const Slice *slice, Rect *rect) {
    const Sheet *sheet = sheet_of(scene, look);
    assert(sheet);
    Rect part;
    if (!sheet_slice_rect(sheet, slice, animation_frame(&look->animation, sheet), &part)) {
        return false;
    }
    Placement place = look_placement(scene, look);
    Vec2 scale = look_scale(look, place.facing), at = look_anchor(look, place.facing);
    *rect = (Rect){place.feet.x + at.x + fmin(part.x * scale.x, (part.x + part.w) * scale.x),
                   place.feet.y + at.y + fmin(part.y * scale.y, (part.y + part.h) * scale.y),
                   part.w * fabs(scale.x), part.h * fabs(scale.y)};
    return true;
}

void look_emit_after_image(Scene *scene, const Look *look, AfterImage image) {
    const Sheet *sheet = sheet_of(scene, look);
    if (!sheet) {
        return;
    }
    int facing = look_placement(scene, look).facing;
    Vec2 scale = look_scale(look, facing), anchor = look_anchor(look, facing);
    Burst burst = burst_defaults();
    burst.area.x = image.feet.x + anchor.x;
    burst.area.y = image.feet.y + anchor.y;
    burst.life = image.life;
    burst.angle = (Range){look->style.angle, look->style.angle};
    ParticleStyle *style = &burst.style;
    style->color = color_fade(look->style.tint, image.alpha);
    style->end_color = style->color & 0xFFFFFF;
    style->flash = image.color;
    style->scale = scale;
    style->emission = look->style.emission;
    style->depth = sorting_depth_at(&scene->layers, look->style.depth, (int)burst.area.y);
    style->depth.order--;
    style->sheet = look->sheet;
    style->palette = look->style.palette;
    style->blend = (uint8_t)look->style.blend;
    style->frame = animation_frame(&look->animation, sheet);
    particles_emit(&scene->particles, &burst);
}

void looks_age(Scene *scene, double dt) {
    Looks *looks = &scene->looks;
    if (!looks->needs_aging) {
        return;
    }
    looks->needs_aging = false;
    int kept = 0;
    for (int i = 0; i < looks->count; i++) {
        Look *look = pool_get(&looks->pool, looks->in_order[i]);
        if (look) {
            look->flash_seconds = look->flash_seconds > dt + 1e-9 ? look->flash_seconds - dt : 0;
            looks->needs_aging |= look->flash_seconds > 0;
            looks->in_order[kept++] = looks->in_order[i];
        }
    }
    looks->count = kept;
}

static void apply_root_motion(Scene *scene, Look *look, Body *body, int facing, Vec2 motion) {
    Vec2 scale = look_scale(look, facing), carried = look->motion_remainder;
    Vec2 due = {carried.x + motion.x * scale.x, carried.y + motion.y * scale.y};
    Vec2 whole = {maths_round(due.x), maths_round(due.y)};
    double limit = (double)PHYSICS_MAX_SPEED / TICKS_PER_SECOND;
    look->motion_remainder = (Vec2){due.x - whole.x, due.y - whole.y};
    physics_move(scene->links.physics, body, (int)maths_clamp(whole.x, -limit, limit),
                 (int)maths_clamp(whole.y, -limit, limit));
}

typedef struct EventSource {
    LookListener listener;
    Handle look;
} EventSource;

static void report_event(void *user, const char *name) {
    const EventSource *source = user;
    source->listener.on_event(source->listener.user, source->look, name);
}

void looks_animate(Scene *scene, double dt, LookListener listener) {
    const Looks *looks = &scene->looks;
    for (int i = 0; i < looks->count; i++) {
        int facing;
        EventSource source = {listener, looks->in_order[i]};
        Look *look = pool_get(&looks->pool, source.look);
        Body *body = look && look->sheet ? body_of(scene, look, &facing) : NULL;
        const Sheet *sheet = body ? sheet_of(scene, look) : NULL;
        if (sheet) {
            Vec2 motion = animation_advance(&look->animation, sheet, dt * look->style.speed,
                                            &(AnimationListener){report_event, &source});
            if (motion.x != 0 || motion.y != 0) {
                apply_root_motion(scene, look, body, facing, motion);
            }
        }
    }
}

uint64_t looks_hash(const Looks *looks, uint64_t hash) {
    for (int i = 0; i < looks->count; i++) {
        const Look *look = pool_get(&looks->pool, looks->in_order[i]);
        if (look && look->sheet) {
            hash = hash_double(animation_hash(&look->animation, hash), look->flash_seconds);
        }
    }
    return hash;
}
