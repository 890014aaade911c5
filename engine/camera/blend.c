#include "camera/blend.h"

#include "camera/invariants.h"
#include "camera/vector.h"

#include <assert.h>
#include <string.h>

// Sums of sixtieths fall just short of the durations that they should reach.
#define TIME_TOLERANCE 1e-9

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

Vec2 camera_shot_confined(const CameraShot *shot) {
    Rect bounds = shot->bounds;
    return (Vec2){centre_within(shot->centre.x, shot->size.x, bounds.x, bounds.w),
                  centre_within(shot->centre.y, shot->size.y, bounds.y, bounds.h)};
}

static Rect bounds_holding_view(const CameraShot *shot) {
    Rect area = shot->bounds;
    double w = greater(area.w, shot->size.x), h = greater(area.h, shot->size.y);
    return (Rect){area.x - (w - area.w) / 2, area.y - (h - area.h) / 2, w, h};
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
    return (CameraShot){
        .centre = vector_lerp(from->centre, to->centre, weight),
        .size = size,
        .roll = maths_lerp(from->roll, to->roll, weight),
        .bounds = {maths_lerp(a.x, b.x, weight), maths_lerp(a.y, b.y, weight),
                   maths_lerp(a.w, b.w, weight), maths_lerp(a.h, b.h, weight)},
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
    if (stack->count > 1) {
        double t = live->elapsed / live->duration;
        live_share = maths_lerp(live->head_start, 1, t);
        live->reversed = live[-1].camera == camera;
        // The way back is shorter by what the returning camera still has of the view.
        head_start = live->reversed ? (stack->count == 2 ? 1 : live->source_share) * (1 - t) : 0;
    }
    if (stack->count == COUNT_OF(stack->layers)) {
        freeze_oldest(stack);
    }
    stack->layers[stack->count++] = (CameraLayer){
        .camera = camera,
        .duration = greater(blend->duration * (1 - head_start), TIME_TOLERANCE),
        .head_start = head_start,
        .source_share = live_share,
        .blend = *blend,
    };
    return true;
}

void camera_stack_advance(CameraStack *stack, double dt) {
    for (int i = stack->count - 1; i > 0; i--) {
        CameraLayer *layer = &stack->layers[i];
        if (layer->reversed) {
            continue;
        }
        layer->elapsed += dt;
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
