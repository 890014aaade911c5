#include "camera/blend.h"

#include "camera/invariants.h"
#include "camera/vector.h"

#include <assert.h>
#include <string.h>

// Sums of sixtieths fall just short of the durations that they should reach.
#define TIME_TOLERANCE 1e-9
// The longest that one blend takes to stop, or the next to get up to speed, when it eases over.
#define EASING_SECONDS 0.3

static double sampled_weight(const float *samples, double t) {
    double place = t * (CAMERA_CURVE_SAMPLES - 1);
    int index = min_int((int)place, CAMERA_CURVE_SAMPLES - 2);
    return maths_lerp(samples[index], samples[index + 1], place - index);
}

double camera_blend_weight(const CameraBlend *blend, double t) {
    assert(t >= 0 && t <= 1);
    switch (blend->style) {
    case CAMERA_STYLE_LINEAR:
        return t;
    case CAMERA_STYLE_EASE_IN_OUT:
        return t * t * (3 - 2 * t);
    case CAMERA_STYLE_EASE_IN:
        return t * (1.4 + t * (0.2 - 0.6 * t));
    case CAMERA_STYLE_EASE_OUT:
        return t * t * (1.6 - 0.6 * t);
    case CAMERA_STYLE_HARD_IN:
        return t * t * t;
    case CAMERA_STYLE_HARD_OUT:
        return 1 - (1 - t) * (1 - t) * (1 - t);
    case CAMERA_STYLE_CUSTOM:
        return sampled_weight(blend->samples, t);
    case CAMERA_STYLE_CUT:
        break;
    }
    return 1;
}

void camera_shot_shift(CameraShot *shot, Vec2 by) {
    shot->centre = vector_add(shot->centre, by);
    shot->bounds.x += by.x;
    shot->bounds.y += by.y;
}

static double centre_within(double centre, double size, double start, double room) {
    double slack = greater(room - size, 0) / 2, middle = start + room / 2;
    return maths_clamp(centre, middle - slack, middle + slack);
}

Rect camera_shot_upright_bounds(const CameraShot *shot) {
    Rect area = shot->bounds;
    Vec2 extra = vector_sub(vector_turned_size(shot->size, shot->roll), shot->size);
    return (Rect){area.x + extra.x / 2, area.y + extra.y / 2, area.w - extra.x, area.h - extra.y};
}

Vec2 camera_shot_confined(const CameraShot *shot) {
    Rect bounds = camera_shot_upright_bounds(shot);
    return (Vec2){centre_within(shot->centre.x, shot->size.x, bounds.x, bounds.w),
                  centre_within(shot->centre.y, shot->size.y, bounds.y, bounds.h)};
}

void camera_shot_fit_roll(CameraShot *shot, Vec2 room) {
    Vec2 size = shot->size, needed = vector_turned_size(size, shot->roll);
    double share = lesser(greater(room.x, size.x) / needed.x, greater(room.y, size.y) / needed.y);
    if (share < 1) {
        shot->size = vector_scale(size, share);
    }
}

static Rect bounds_holding_view(const CameraShot *shot) {
    Rect area = shot->bounds;
    Vec2 size = vector_turned_size(shot->size, shot->roll);
    double w = greater(area.w, size.x), h = greater(area.h, size.y);
    return (Rect){area.x - (w - area.w) / 2, area.y - (h - area.h) / 2, w, h};
}

// To whole pixels, so that the bounds do not hold back the rounding of the view.
static void widen_to_hold(double *start, double *room, double centre, double size) {
    double end = greater(*start + *room, ceil(centre + size / 2 - 1e-6));
    *start = lesser(*start, floor(centre - size / 2 + 1e-6));
    *room = end - *start;
}

void camera_shot_push(CameraShot *shot, Vec2 by) {
    if (by.x == 0 && by.y == 0) {
        return;
    }
    Vec2 size = vector_turned_size(shot->size, shot->roll);
    shot->centre = vector_add(shot->centre, by);
    if (by.x != 0) {
        widen_to_hold(&shot->bounds.x, &shot->bounds.w, shot->centre.x, size.x);
    }
    if (by.y != 0) {
        widen_to_hold(&shot->bounds.y, &shot->bounds.h, shot->centre.y, size.y);
    }
}

CameraShot camera_shot_mix(const CameraShot *from, const CameraShot *to, double weight) {
    assert(camera_shot_is_valid(from) && camera_shot_is_valid(to) && isfinite(weight));
    Rect a = from->bounds, b = to->bounds;
    // Between two areas, one that is smaller than its view would pull the drawn view off course.
    if (!rect_equal(a, b)) {
        a = bounds_holding_view(from);
        b = bounds_holding_view(to);
    }
    Vec2 size = vector_lerp(from->size, to->size, weight);
    // A custom curve may overshoot, but must not turn the view inside out.
    if (size.x < lesser(from->size.x, to->size.x) / 2) {
        size = vector_scale(from->size.x < to->size.x ? from->size : to->size, 0.5);
    }
    // Past either end, the bounds could shrink to nothing and throw the view backward.
    double within = maths_clamp(weight, 0, 1);
    return (CameraShot){
        .centre = vector_lerp(from->centre, to->centre, weight),
        .size = size,
        .sway = vector_lerp(from->sway, to->sway, weight),
        .roll = maths_lerp(from->roll, to->roll, weight),
        .bounds = {maths_lerp(a.x, b.x, within), maths_lerp(a.y, b.y, within),
                   maths_lerp(a.w, b.w, within), maths_lerp(a.h, b.h, within)},
    };
}

static void drop_layers_before(CameraStack *stack, int first) {
    assert(first > 0 && first < stack->count);
    stack->count -= first;
    memmove(stack->layers, stack->layers + first, (size_t)stack->count * sizeof(CameraLayer));
}

static void freeze_oldest(CameraStack *stack) {
    CameraLayer *second = &stack->layers[1];
    second->shot = camera_shot_mix(&stack->layers[0].shot, &second->shot, second->weight);
    second->camera = 0;
    drop_layers_before(stack, 1);
}

// It stops short of its end, where its curve might stop the view abruptly.
static void slow_to_a_stop(CameraLayer *layer) {
    double nearest_end = lesser(layer->elapsed, layer->duration - layer->elapsed);
    double seconds = maths_clamp(2 * nearest_end, TIME_TOLERANCE, EASING_SECONDS);
    layer->rate_change = -layer->rate / seconds;
}

static void start_from_rest(CameraLayer *layer) {
    // Shortened in proportion, a brief way back would be far more sudden than the way there.
    layer->duration = greater(layer->blend.duration * sqrt(1 - layer->head_start), TIME_TOLERANCE);
    bool starts_abruptly = fabs(camera_blend_weight(&layer->blend, 0.01)) > 0.001;
    if (starts_abruptly) {
        layer->rate = 0;
        layer->rate_change = 1 / lesser(layer->duration, EASING_SECONDS);
    }
}

bool camera_stack_push(CameraStack *stack, Handle camera, const CameraBlend *blend) {
    assert(stack->count >= 0 && stack->count <= COUNT_OF(stack->layers));
    assert(!blend || (blend->style <= CAMERA_STYLE_CUSTOM && isfinite(blend->duration)));
    if (stack->count == 0 || !blend || blend->style == CAMERA_STYLE_CUT || blend->duration <= 0) {
        stack->layers[0] = (CameraLayer){.camera = camera, .weight = 1};
        stack->count = 1;
        return false;
    }
    CameraLayer *live = &stack->layers[stack->count - 1];
    double live_share = 1, head_start = 0;
    bool interrupts = stack->count > 1;
    if (interrupts) {
        double t = live->elapsed / live->duration;
        live_share = maths_lerp(live->head_start, 1, t);
        bool reversed = live[-1].camera == camera;
        // The way back is shorter by what the returning camera still has of the view.
        head_start = reversed ? (stack->count == 2 ? 1 : live->source_share) * (1 - t) : 0;
        // A camera that was live for a single tick must not go on drawing the view its way.
        bool fleeting = live->elapsed < 1.5 / TICKS_PER_SECOND;
        if (blend->eases_over) {
            slow_to_a_stop(live);
        } else if (reversed || fleeting) {
            live->rate = live->rate_change = 0;
        }
    }
    if (stack->count == COUNT_OF(stack->layers)) {
        freeze_oldest(stack);
    }
    stack->layers[stack->count++] = (CameraLayer){
        .camera = camera,
        .duration = greater(blend->duration * (1 - head_start), TIME_TOLERANCE),
        .head_start = head_start,
        .source_share = live_share,
        .rate = 1,
        .blend = *blend,
    };
    if (interrupts && blend->eases_over) {
        start_from_rest(&stack->layers[stack->count - 1]);
    }
    return true;
}

void camera_stack_advance(CameraStack *stack, double dt) {
    for (int i = stack->count - 1; i > 0; i--) {
        CameraLayer *layer = &stack->layers[i];
        layer->rate = maths_clamp(layer->rate + layer->rate_change * dt, 0, 1);
        layer->elapsed += layer->rate * dt;
        if (layer->elapsed >= layer->duration - TIME_TOLERANCE) {
            drop_layers_before(stack, i);
            return;
        }
        layer->weight = camera_blend_weight(&layer->blend, layer->elapsed / layer->duration);
    }
}

CameraShot camera_stack_mix(const CameraStack *stack) {
    assert(stack->count > 0);
    CameraShot shot = stack->layers[0].shot;
    for (int i = 1; i < stack->count; i++) {
        shot = camera_shot_mix(&shot, &stack->layers[i].shot, stack->layers[i].weight);
    }
    return shot;
}
