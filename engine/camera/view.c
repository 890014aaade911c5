#include "camera/view.h"

#include "camera/invariants.h"
#include "camera/polygon.h"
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

typedef struct Grid {
    int steps;
    bool zooming; // the corner leaves the grid, or the picture would tremble as it grows
    bool zoomed;
} Grid;

static double clamp_span(Span view, Span area, Grid grid) {
    double low = area.start, high = area.start + area.size - view.size;
    if (!grid.zooming) {
        double first = ceil(low * grid.steps - 1e-6), last = floor(high * grid.steps + 1e-6);
        if (first <= last) {
            return maths_clamp(view.start, first / grid.steps, last / grid.steps);
        }
        if (!grid.zoomed || high < low - 1e-6) {
            return on_grid((low + high) / 2, grid.steps);
        }
    }
    return low <= high ? maths_clamp(view.start, low, high) : (low + high) / 2;
}

static double corner(double held, double resolution, double size, Grid grid) {
    double inset = (resolution - size) / 2;
    return held / grid.steps + (grid.zooming ? inset : on_grid(inset, grid.steps));
}

// Rounding, or the straight line between two ticks, can clip a corner or a slanted side.
static Vec2 clamp_to_polygon(const CameraArea *area, Vec2 start, Vec2 size, Grid grid) {
    Vec2 half = vector_scale(size, 0.5), centre = vector_add(start, half), nearest;
    if (polygon_fits(area, half, centre) || !polygon_nearest(area, half, centre, NULL, &nearest)) {
        return start;
    }
    Vec2 exact = vector_sub(nearest, half), best = exact;
    double best_distance = INFINITY;
    for (int i = 0; i < 4 && !grid.zooming; i++) {
        Vec2 rounded = {(floor(exact.x * grid.steps) + (i & 1)) / grid.steps,
                        (floor(exact.y * grid.steps) + (i >> 1)) / grid.steps};
        double distance = vector_distance(rounded, exact);
        if (distance < best_distance && polygon_fits(area, half, vector_add(rounded, half))) {
            best = rounded;
            best_distance = distance;
        }
    }
    return best;
}

// Adds whole pixels of the resolution, evenly on both sides where the area allows.
static Span widen(Span view, Span area, double spare, double zoom, Grid grid) {
    double extra = floor(lesser(spare, (area.size - view.size) * zoom)) / zoom;
    if (extra <= 0) {
        return view;
    }
    Span wide = {view.start - on_grid(extra / 2, grid.steps), view.size + extra};
    return (Span){clamp_span(wide, area, grid), wide.size};
}

static CameraView place(const CameraBrain *brain, const CameraMoment *moment, Vec2 held,
                        CameraFrame frame) {
    assert(camera_shot_is_valid(&moment->shot));
    assert(frame.steps >= 1 && isfinite(frame.shake) && vector_is_finite(frame.spare));
    Vec2 size = moment->shot.size, resolution = brain->resolution;
    Grid grid = {frame.steps, brain->previous.shot.size.x != brain->current.shot.size.x,
                 size.x != resolution.x};
    Span area_x = {moment->shot.bounds.x, moment->shot.bounds.w};
    Span area_y = {moment->shot.bounds.y, moment->shot.bounds.h};
    Vec2 start = {corner(held.x, resolution.x, size.x, grid),
                  corner(held.y, resolution.y, size.y, grid)};
    start = vector_add(start, shake_on_grid(moment->shake.confined, frame));
    start = (Vec2){clamp_span((Span){start.x, size.x}, area_x, grid),
                   clamp_span((Span){start.y, size.y}, area_y, grid)};
    const Camera *live = camera_get(brain, camera_live(brain));
    if (moment->in_polygon && live && live->area.point_count > 0) {
        start = clamp_to_polygon(&live->area, start, size, grid);
    }
    double zoom = resolution.x / size.x;
    Span x = widen((Span){start.x, size.x}, area_x, frame.spare.x, zoom, grid);
    Span y = widen((Span){start.y, size.y}, area_y, frame.spare.y, zoom, grid);
    Vec2 shake = shake_on_grid(moment->shake.free, frame);
    return (CameraView){{x.start + shake.x, y.start + shake.y, x.size, y.size},
                        {start.x + shake.x, start.y + shake.y, size.x, size.y},
                        zoom,
                        moment->shot.roll};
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
    camera_snap(&presenter->snap, &moment, brain->resolution, frame.steps,
                broken && frame.steps != 1);
    *presenter = (CameraPresenter){presenter->snap, time, brain->epoch, frame.steps};
    return place(brain, &moment, presenter->snap.held, frame);
}

CameraView camera_view(const CameraBrain *brain, double shake) {
    CameraFrame frame = {.fraction = 1, .shake = shake, .steps = 1};
    return place(brain, &brain->current, brain->current.snap.held, frame);
}
