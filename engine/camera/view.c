#include "camera/view.h"

#include "camera/invariants.h"
#include "camera/snap.h"
#include "camera/vector.h"

#include <assert.h>

static CameraMoment moment_at(const CameraBrain *brain, double fraction) {
    const CameraMoment *from = &brain->previous, *to = &brain->current;
    CameraMoment moment = *to;
    if (fraction < 1) {
        moment.shot = camera_shot_mix(&from->shot, &to->shot, fraction);
        moment.shake.free = vector_lerp(from->shake.free, to->shake.free, fraction);
        moment.shake.confined = vector_lerp(from->shake.confined, to->shake.confined, fraction);
        moment.anchor = vector_lerp(from->anchor, to->anchor, fraction);
        moment.anchor_drawn = vector_lerp(from->anchor_drawn, to->anchor_drawn, fraction);
        moment.player = vector_lerp(from->player, to->player, fraction);
        moment.anchored = from->anchored && to->anchored;
        moment.in_polygon = from->in_polygon && to->in_polygon;
    }
    return moment;
}

static double on_grid(double value, int steps) {
    return maths_round(value * steps) / steps;
}

static Vec2 shake_on_grid(Vec2 shake, CameraFrame frame) {
    return (Vec2){on_grid(shake.x * frame.shake, frame.steps),
                  on_grid(shake.y * frame.shake, frame.steps)};
}

// One axis of the view, and of its area.
typedef struct Span {
    double start, size;
} Span;

// Adds whole pixels of the resolution, evenly on both sides where the area allows.
static Span widen(Span view, Span area, double spare, double zoom, int steps) {
    double extra = floor(lesser(spare, (area.size - view.size) * zoom)) / zoom;
    return extra > 0 ? (Span){view.start - on_grid(extra / 2, steps), view.size + extra} : view;
}

// The part of a shake along one axis that leaves the player's middle in the view.
static double shake_showing(double shake, Span view, double player) {
    double least = ceil(player + 1 - view.start - view.size), most = floor(player - 1 - view.start);
    return maths_clamp(shake, lesser(least, 0), greater(most, 0));
}

static Vec2 shake_at(const CameraMoment *moment, Vec2 shake, Vec2 corner, CameraFrame frame) {
    shake = shake_on_grid(shake, frame);
    if (moment->guarded) {
        shake.x = shake_showing(shake.x, (Span){corner.x, moment->shot.size.x}, moment->player.x);
        shake.y = shake_showing(shake.y, (Span){corner.y, moment->shot.size.y}, moment->player.y);
    }
    return shake;
}

static CameraView place(const CameraBrain *brain, const CameraMoment *moment,
                        const CameraSnap *snap, CameraFrame frame) {
    assert(camera_shot_is_valid(&moment->shot));
    assert(frame.steps >= 1 && isfinite(frame.shake) && vector_is_finite(frame.spare));
    const CameraShot *shot = &moment->shot;
    Vec2 size = shot->size, resolution = brain->resolution;
    Vec2 start = camera_snap_corner(snap, size, resolution, frame.steps);
    Vec2 shake = shake_at(moment, moment->shake.confined, start, frame);
    if (shake.x != 0 || shake.y != 0) {
        start = camera_snap_confined(vector_add(start, shake), shot,
                                     camera_snap_polygon(brain, moment), resolution, frame.steps);
    }
    double zoom = resolution.x / size.x;
    Rect area = camera_shot_upright_bounds(shot);
    Span x =
        widen((Span){start.x, size.x}, (Span){area.x, area.w}, frame.spare.x, zoom, frame.steps);
    Span y =
        widen((Span){start.y, size.y}, (Span){area.y, area.h}, frame.spare.y, zoom, frame.steps);
    if (x.size > size.x || y.size > size.y) {
        CameraShot wide = {.size = {x.size, y.size}, .bounds = area};
        Vec2 plain_size = zoom == 1 ? wide.size : resolution;
        Vec2 inside =
            camera_snap_confined((Vec2){x.start, y.start}, &wide, NULL, plain_size, frame.steps);
        x.start = x.size > size.x ? inside.x : x.start;
        y.start = y.size > size.y ? inside.y : y.start;
    }
    shake = shake_at(moment, moment->shake.free, start, frame);
    return (CameraView){{x.start + shake.x, y.start + shake.y, x.size, y.size},
                        {start.x + shake.x, start.y + shake.y, size.x, size.y},
                        zoom,
                        shot->roll};
}

int camera_masks(const CameraBrain *brain, CameraMask masks[CAMERA_MASK_LIMIT]) {
    int count = 0;
    double left = 1;
    for (int i = brain->stack.count - 1; i >= 0; i--) {
        const CameraLayer *layer = &brain->stack.layers[i];
        const Camera *camera = camera_get(brain, layer->camera);
        double share = i > 0 ? left * maths_clamp(layer->weight, 0, 1) : left;
        left -= share;
        if (!camera || camera->area.point_count == 0) {
            continue;
        }
        int same = 0;
        while (same < count && !camera_area_equal(masks[same].area, &camera->area)) {
            same++;
        }
        if (same == count) {
            masks[count++] = (CameraMask){&camera->area, 0};
        }
        masks[same].opacity += share;
    }
    return count;
}

CameraView camera_present(CameraPresenter *presenter, const CameraBrain *brain, CameraFrame frame) {
    assert(frame.fraction >= 0 && frame.fraction <= 1);
    CameraMoment moment = moment_at(brain, frame.fraction);
    double time = (double)brain->ticks + frame.fraction;
    bool broken = presenter->epoch != brain->epoch || presenter->steps != frame.steps ||
                  time < presenter->time;
    if (broken) {
        presenter->snap = brain->previous.snap;
    }
    // The ticks' own snap is on the art grid, and no use on another.
    camera_snap(&presenter->snap, &moment, camera_snap_polygon(brain, &moment), brain->resolution,
                frame.steps, broken && frame.steps != 1);
    *presenter = (CameraPresenter){presenter->snap, time, brain->epoch, frame.steps};
    return place(brain, &moment, &presenter->snap, frame);
}

CameraView camera_view(const CameraBrain *brain, double shake) {
    CameraFrame frame = {.fraction = 1, .shake = shake, .steps = 1};
    return place(brain, &brain->current, &brain->current.snap, frame);
}
