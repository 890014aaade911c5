#include "camera/brain.h"

#include "camera/confine.h"
#include "camera/invariants.h"
#include "camera/vector.h"

#include <assert.h>

static void show_origin(CameraBrain *brain) {
    Vec2 size = brain->resolution;
    CameraShot shot = {
        .centre = vector_scale(size, 0.5), .size = size, .bounds = {0, 0, size.x, size.y}};
    brain->previous = brain->current = (CameraMoment){.shot = shot};
}

CameraBrain *camera_brain_create(Arena *arena, Vec2 resolution) {
    CameraBrain *brain = arena_alloc(arena, sizeof *brain);
    if (brain) {
        brain->cameras = pool_make(arena, sizeof(Camera));
        brain->targets = pool_make(arena, sizeof(CameraTarget));
        camera_set_resolution(brain, resolution);
    }
    return brain;
}

void camera_set_resolution(CameraBrain *brain, Vec2 resolution) {
    assert(vector_is_size(resolution));
    if (vector_equal(brain->resolution, resolution)) {
        return;
    }
    brain->resolution = resolution;
    for (int slot = 0; slot < brain->cameras.slot_count; slot++) {
        Camera *camera = pool_at(&brain->cameras, slot);
        if (camera) {
            camera->largest_scale = camera_confine_largest_scale(&camera->area, resolution);
        }
    }
    show_origin(brain);
    camera_cut(brain);
}

Handle camera_add(CameraBrain *brain, const CameraDef *def) {
    assert(camera_def_is_valid(def));
    Handle handle = pool_add(&brain->cameras);
    Camera *camera = camera_get(brain, handle);
    if (camera) {
        camera->def = *def;
        camera->largest_scale = INFINITY;
    }
    return handle;
}

Handle camera_add_target(CameraBrain *brain) {
    return pool_add(&brain->targets);
}

void camera_remove(CameraBrain *brain, Handle camera) {
    pool_remove(&brain->cameras, camera);
}

void camera_remove_target(CameraBrain *brain, Handle target) {
    pool_remove(&brain->targets, target);
}

void camera_set_area(CameraBrain *brain, Handle handle, const CameraArea *area) {
    assert(camera_area_is_valid(area));
    Camera *camera = camera_get(brain, handle);
    if (camera) {
        camera->area = *area;
        camera->largest_scale = camera_confine_largest_scale(area, brain->resolution);
        camera->started = false;
    }
}

void camera_set_active(CameraBrain *brain, Handle handle, bool active) {
    Camera *camera = camera_get(brain, handle);
    if (camera && active != (camera->activation > 0)) {
        camera->activation = active ? ++brain->activations : 0;
    }
}

void camera_hand_over(CameraBrain *brain, Handle from, Handle to) {
    Camera *old = camera_get(brain, from), *successor = camera_get(brain, to);
    if (old && successor && old != successor) {
        successor->activation = old->activation;
        old->activation = 0;
    }
}

bool camera_target_followed(const CameraBrain *brain, Handle target) {
    for (int slot = 0; slot < brain->cameras.slot_count; slot++) {
        const Camera *camera = pool_at(&brain->cameras, slot);
        for (int i = 0; camera && i < camera->def.member_count; i++) {
            if (camera->def.members[i].target == target) {
                return true;
            }
        }
    }
    return false;
}

static bool outranks(const Camera *a, const Camera *b) {
    return a->def.priority != b->def.priority ? a->def.priority > b->def.priority
                                              : a->activation > b->activation;
}

Handle camera_winner(const CameraBrain *brain) {
    const Camera *best = NULL;
    int best_slot = 0;
    for (int slot = 0; slot < brain->cameras.slot_count; slot++) {
        const Camera *camera = pool_at(&brain->cameras, slot);
        if (camera && camera->activation && (!best || outranks(camera, best))) {
            best = camera;
            best_slot = slot;
        }
    }
    return best ? pool_handle_at(&brain->cameras, best_slot) : 0;
}

Handle camera_live(const CameraBrain *brain) {
    return brain->stack.count > 0 ? brain->stack.layers[brain->stack.count - 1].camera : 0;
}

bool camera_on_screen(const CameraBrain *brain, Handle camera) {
    for (int i = 0; i < brain->stack.count; i++) {
        if (brain->stack.layers[i].camera == camera) {
            return true;
        }
    }
    return false;
}

double camera_live_weight(const CameraBrain *brain) {
    return camera_blending(brain) ? brain->stack.layers[brain->stack.count - 1].weight : 1;
}

void camera_cut(CameraBrain *brain) {
    brain->cutting = true;
}

static bool follows(const Camera *camera, Handle target) {
    return camera && camera->subject == target;
}

void camera_warp(CameraBrain *brain, Handle target, Vec2 by) {
    assert(vector_is_finite(by));
    CameraTarget *warped = camera_get_target(brain, target);
    if (!warped) {
        return;
    }
    camera_target_shift(warped, by);
    brain->player_warped |= target == brain->player.target;
    for (int slot = 0; slot < brain->cameras.slot_count; slot++) {
        Camera *camera = pool_at(&brain->cameras, slot);
        if (follows(camera, target)) {
            camera->position = vector_add(camera->position, by);
            camera->confiner = (CameraConfiner){0};
            camera->cart = (CameraCart){0};
        }
    }
    if (follows(camera_get(brain, camera_live(brain)), target)) {
        brain->warping = true;
        brain->current.snap.exact = vector_add(brain->current.snap.exact, by);
        brain->current.snap.held.x += maths_round(by.x);
        brain->current.snap.held.y += maths_round(by.y);
    }
}

static void shift_camera(Camera *camera, Vec2 by) {
    camera->def.position = vector_add(camera->def.position, by);
    camera->position = vector_add(camera->position, by);
    camera->def.lock_x.at += by.x;
    camera->def.lock_y.at += by.y;
    camera->cart.wanted = vector_add(camera->cart.wanted, by);
    camera_rail_shift(&camera->rail, by);
    camera_confiner_shift(&camera->confiner, by);
    camera_shot_shift(&camera->shot, by);
    camera_area_shift(&camera->area, by);
}

static void shift_moment(CameraMoment *moment, Vec2 by) {
    camera_shot_shift(&moment->shot, by);
    moment->player = vector_add(moment->player, by);
    moment->anchor = vector_add(moment->anchor, by);
    moment->anchor_drawn = vector_add(moment->anchor_drawn, by);
    moment->snap.exact = vector_add(moment->snap.exact, by);
    moment->snap.held = vector_add(moment->snap.held, (Vec2){maths_round(by.x), maths_round(by.y)});
}

void camera_shift(CameraBrain *brain, Vec2 by) {
    assert(vector_is_finite(by));
    for (int slot = 0; slot < brain->cameras.slot_count; slot++) {
        Camera *camera = pool_at(&brain->cameras, slot);
        if (camera) {
            shift_camera(camera, by);
        }
    }
    for (int slot = 0; slot < brain->targets.slot_count; slot++) {
        CameraTarget *target = pool_at(&brain->targets, slot);
        if (target) {
            camera_target_shift(target, by);
        }
    }
    for (int i = 0; i < brain->stack.count; i++) {
        camera_shot_shift(&brain->stack.layers[i].shot, by);
    }
    for (int i = 0; i < brain->shakes.count; i++) {
        CameraShake *shake = &brain->shakes.running[i].shake;
        shake->source = vector_add(shake->source, by);
    }
    camera_confiner_shift(&brain->detour, by);
    camera_passage_shift(&brain->passage, by);
    shift_moment(&brain->previous, by);
    shift_moment(&brain->current, by);
    brain->epoch++;
}
