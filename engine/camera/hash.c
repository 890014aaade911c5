#include "base/hash.h"
#include "camera/brain.h"

static uint64_t hash_point(uint64_t hash, Vec2 point) {
    return hash_double(hash_double(hash, point.x), point.y);
}

static uint64_t hash_shot(uint64_t hash, const CameraShot *shot) {
    hash = hash_point(hash_point(hash, shot->centre), shot->size);
    hash = hash_point(hash, (Vec2){shot->bounds.x, shot->bounds.y});
    hash = hash_point(hash_double(hash, shot->roll), shot->sway);
    return hash_point(hash, (Vec2){shot->bounds.w, shot->bounds.h});
}

static uint64_t hash_camera(uint64_t hash, const Camera *camera) {
    hash = hash_int(hash_int(hash, camera->def.priority), (int64_t)camera->activation);
    hash = hash_point(hash_point(hash, camera->position), camera->glance);
    hash = hash_double(hash_point(hash, camera->sight_correction), camera->confiner.pace);
    hash = hash_point(hash_double(hash, camera->cart.distance), camera->guard.push);
    return hash_shot(hash, &camera->shot);
}

static uint64_t hash_heading(uint64_t hash, const CameraHeading *heading) {
    return hash_double(hash_double(hash_double(hash, heading->now), heading->held), heading->speed);
}

static uint64_t hash_target(uint64_t hash, const CameraTarget *target) {
    hash = hash_heading(hash_heading(hash, &target->across), &target->upright);
    return hash_double(hash_point(hash_heading(hash, &target->floors), target->at),
                       target->floor_y);
}

uint64_t camera_hash(const CameraBrain *brain, uint64_t hash) {
    for (int slot = 0; slot < brain->cameras.slot_count; slot++) {
        const Camera *camera = pool_at(&brain->cameras, slot);
        hash = camera ? hash_camera(hash, camera) : hash;
    }
    for (int slot = 0; slot < brain->targets.slot_count; slot++) {
        const CameraTarget *target = pool_at(&brain->targets, slot);
        hash = target ? hash_target(hash, target) : hash;
    }
    for (int i = 0; i < brain->stack.count; i++) {
        const CameraLayer *layer = &brain->stack.layers[i];
        hash = hash_double(hash_int(hash, (int64_t)layer->camera), layer->weight);
        hash = hash_double(hash_double(hash, layer->elapsed), layer->duration);
    }
    for (int i = 0; i < brain->shakes.count; i++) {
        const CameraShake *shake = &brain->shakes.running[i].shake;
        hash = hash_int(hash_int(hash, shake->shape), brain->shakes.running[i].ticks);
        hash = hash_double(hash_double(hash, shake->amplitude), shake->duration);
        hash = hash_int(hash_point(hash, shake->direction), (int64_t)shake->seed);
    }
    hash = hash_double(hash_point(hash, brain->passage.gap), brain->passage.time_left);
    return hash_shot(hash, &brain->current.shot);
}
