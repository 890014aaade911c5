#include "camera/snap.h"

#include "camera/polygon.h"
#include "camera/vector.h"

#include <assert.h>
#include <stddef.h>

// A steady lag of exactly half a pixel must not flicker with the last bit.
#define TIE_BREAK 1e-4
// In steps of the grid: the most that rounding may be out by, and how much of that error is given
// up on each frame off the grid, which is too little to see.
#define GREATEST_ERROR 1.5
#define ERROR_FADING 0.01
// The most that a zoom on its way to 1 leaves the exact camera by on each frame, to reach the grid.
#define LANDING_DRIFT 0.04

// One axis, in steps of the grid. Positions are of the corner that a view at zoom 1 would have, so
// that a zoom grows around one point; adding `inset` gives the real corner.
typedef struct Axis {
    double exact, moved, heading, held;
    double inset, spread; // `spread` is how far the zoom has just moved the view's edges
    double anchor, anchor_drawn;
    bool returning; // the zoom has just moved toward 1
} Axis;

static bool is_whole(double value) {
    return without_rounding_error(value - maths_round(value)) == 0;
}

static double stepped(Axis axis, bool anchored) {
    double corner = axis.exact + axis.inset, candidate = maths_round(corner);
    // Rounding the distance to the subject keeps it on one pixel of the screen.
    if (anchored && axis.moved != 0) {
        candidate = maths_round(axis.anchor_drawn) + maths_round(corner - axis.anchor + TIE_BREAK);
    }
    candidate -= axis.inset;
    // That alone would let the scenery step backwards.
    bool onward = without_rounding_error(candidate - axis.held) * axis.heading > 0;
    if (axis.moved != 0) {
        return onward ? candidate : axis.held;
    }
    return fabs(axis.held - axis.exact) >= (onward ? 1 : GREATEST_ERROR) ? candidate : axis.held;
}

// Where the view should be once the zoom is 1, if the pan keeps pace with the zoom until then. It
// is on the grid and never behind the view. Returns false if that is too far from the exact camera.
static bool find_landing(Axis axis, double *place) {
    double exact = axis.exact + axis.moved * fabs(axis.inset) / axis.spread;
    *place = maths_round(exact);
    if (without_rounding_error(*place - axis.held) * axis.moved < 0) {
        *place = axis.moved > 0 ? ceil(axis.held) : floor(axis.held);
    }
    return fabs(*place - exact) <= GREATEST_ERROR;
}

// `landing` is the return to zoom 1, where the view must be on the grid again.
static double glided(Axis axis, bool landing) {
    // While the zoom outruns the pan, the scenery moves both ways, so a last step onto the grid
    // would move some of it back. That step is spread over the zoom, in proportion to its progress.
    double goal;
    if (axis.returning && fabs(axis.moved) <= axis.spread && find_landing(axis, &goal)) {
        double progress = axis.spread / (axis.spread + fabs(axis.inset));
        double drift = (goal - axis.held) * progress - axis.moved;
        return landing
                   ? goal
                   : axis.held + (axis.moved + maths_clamp(drift, -LANDING_DRIFT, LANDING_DRIFT));
    }
    // While the pan outruns the zoom, all the scenery moves one way, and can lose half its speed.
    double fading =
        greater(lesser(ERROR_FADING, fabs(axis.moved) / 2), (fabs(axis.moved) - axis.spread) / 2);
    double error = axis.held + axis.moved - axis.exact;
    double place = axis.held + (axis.moved - maths_clamp(error, -fading, fading));
    if (!landing) {
        return place;
    }
    double below = floor(place), above = ceil(place);
    double onward = axis.heading > 0 ? above : below, back = axis.heading > 0 ? below : above;
    if (is_whole(place) || axis.heading == 0) {
        return maths_round(place);
    }
    // The zoom moves one edge of the view against the pan, so a step must at least match it.
    bool back_is_onward = (back - axis.held) * axis.heading >= axis.spread;
    return back_is_onward || fabs(onward - axis.exact) > GREATEST_ERROR ? back : onward;
}

static double corner_of(double held, double inset, int steps) {
    return (is_whole(held + inset) ? maths_round(held + inset) : held + inset) / steps;
}

Vec2 camera_snap_corner(const CameraSnap *snap, Vec2 size, Vec2 resolution, int steps) {
    Vec2 inset = vector_scale(vector_sub(resolution, size), steps / 2.0);
    return (Vec2){corner_of(snap->held.x, inset.x, steps), corner_of(snap->held.y, inset.y, steps)};
}

// With no `steps`, the result need not be on the grid.
static double clamp_span(double corner, double low, double slack, int steps, bool zoomed) {
    double high = low + slack;
    if (steps > 0) {
        double first = ceil(low * steps - 1e-6), last = floor(high * steps + 1e-6);
        if (first <= last) {
            return maths_clamp(corner, first / steps, last / steps);
        }
        if (!zoomed || slack < -1e-6) {
            return maths_round((low + high) / 2 * steps) / steps;
        }
    }
    // A view larger than its area may keep the half pixel by which its middle was rounded.
    double middle = (low + high) / 2, leeway = lesser(-slack, 0.5);
    return slack >= 0 ? maths_clamp(corner, low, high)
                      : maths_clamp(corner, middle - leeway, middle + leeway);
}

// Rounding, or the straight line between two ticks, can clip a corner or a slanted side.
static Vec2 clamp_to_polygon(const CameraArea *area, Vec2 corner, const CameraShot *shot,
                             int steps) {
    Vec2 to_centre = vector_scale(shot->size, 0.5), centre = vector_add(corner, to_centre), nearest;
    Vec2 half = vector_turned_size(to_centre, shot->roll);
    if (polygon_fits(area, half, centre) || !polygon_nearest(area, half, centre, NULL, &nearest)) {
        return corner;
    }
    Vec2 exact = vector_sub(nearest, to_centre), best = exact;
    double best_distance = INFINITY;
    for (int i = 0; i < 4 && steps > 0; i++) {
        Vec2 rounded = {(floor(exact.x * steps) + (i & 1)) / steps,
                        (floor(exact.y * steps) + (i >> 1)) / steps};
        double distance = vector_distance(rounded, exact);
        if (distance < best_distance && polygon_fits(area, half, vector_add(rounded, to_centre))) {
            best = rounded;
            best_distance = distance;
        }
    }
    return best;
}

static bool is_plain(const CameraShot *shot, Vec2 resolution) {
    return shot->size.x == resolution.x && shot->roll == 0;
}

static Vec2 confined(Vec2 corner, const CameraShot *shot, const CameraArea *polygon, bool zoomed,
                     int steps_x, int steps_y) {
    Rect area = camera_shot_upright_bounds(shot);
    corner = (Vec2){clamp_span(corner.x, area.x, area.w - shot->size.x, steps_x, zoomed),
                    clamp_span(corner.y, area.y, area.h - shot->size.y, steps_y, zoomed)};
    return polygon ? clamp_to_polygon(polygon, corner, shot, min_int(steps_x, steps_y)) : corner;
}

Vec2 camera_snap_confined(Vec2 corner, const CameraShot *shot, const CameraArea *polygon,
                          Vec2 resolution, int steps) {
    return confined(corner, shot, polygon, !is_plain(shot, resolution),
                    is_whole(corner.x * steps) ? steps : 0, is_whole(corner.y * steps) ? steps : 0);
}

const CameraArea *camera_snap_polygon(const CameraBrain *brain, const CameraMoment *moment) {
    const Camera *live = camera_get(brain, camera_live(brain));
    return moment->in_polygon && live && live->area.point_count > 0 ? &live->area : NULL;
}

// Confining to the grid can call for a step back that the area itself does not. `low` and `slack`
// give the corners that the area allows, and `leeway` how far outside them the view may wait.
static double unless_backwards(Axis axis, double next, double low, double slack, double leeway) {
    double corner = axis.held + axis.inset, middle = low + slack / 2;
    bool allowed = fabs(corner - middle) <= greater(slack, 0) / 2 + leeway + 1e-6;
    double step = without_rounding_error(next - axis.held);
    bool backwards = step * axis.heading < 0 && fabs(axis.held - axis.exact) < GREATEST_ERROR;
    return step == 0 || (backwards && allowed) ? axis.held : next;
}

static Axis axis_from(double exact, double before, double heading, double held) {
    double moved = exact - before;
    return (Axis){.exact = exact,
                  .moved = moved,
                  .heading = fabs(moved) > 1e-9 ? copysign(1, moved) : heading,
                  .held = held};
}

void camera_snap(CameraSnap *snap, const CameraMoment *moment, const CameraArea *polygon,
                 Vec2 resolution, int steps, bool fresh) {
    assert(steps >= 1);
    const CameraShot *shot = &moment->shot;
    Vec2 exact = vector_scale(vector_sub(shot->centre, vector_scale(resolution, 0.5)), steps);
    Vec2 inset = vector_scale(vector_sub(resolution, shot->size), steps / 2.0);
    Vec2 drawn = steps == 1 ? moment->anchor_drawn : moment->anchor;
    Axis x = axis_from(exact.x, snap->exact.x, snap->heading.x, snap->held.x);
    Axis y = axis_from(exact.y, snap->exact.y, snap->heading.y, snap->held.y);
    x.inset = inset.x;
    y.inset = inset.y;
    x.spread = fabs(shot->size.x - snap->width) * steps / 2;
    y.spread = x.spread * resolution.y / resolution.x;
    x.returning = y.returning =
        fabs(shot->size.x - resolution.x) < fabs(snap->width - resolution.x);
    x.anchor = moment->anchor.x * steps;
    y.anchor = moment->anchor.y * steps;
    x.anchor_drawn = drawn.x * steps;
    y.anchor_drawn = drawn.y * steps;

    bool plain = is_plain(shot, resolution);
    bool gliding = !fresh && (shot->size.x != snap->width || shot->roll != snap->roll);
    if (fresh) {
        snap->held = (Vec2){maths_round(exact.x) + maths_round(inset.x) - inset.x,
                            maths_round(exact.y) + maths_round(inset.y) - inset.y};
        x.heading = y.heading = 0;
    } else if (gliding) {
        snap->held = (Vec2){glided(x, plain), glided(y, plain)};
    } else {
        snap->held = (Vec2){stepped(x, moment->anchored), stepped(y, moment->anchored)};
    }

    Vec2 corner = camera_snap_corner(snap, shot->size, resolution, steps);
    Vec2 inside = gliding && !plain
                      ? confined(corner, shot, polygon, true, 0, 0)
                      : camera_snap_confined(corner, shot, polygon, resolution, steps);
    if (!vector_equal(inside, corner)) {
        snap->held = vector_sub(vector_scale(inside, steps), inset);
        if (!fresh && !gliding && !polygon) {
            Rect area = camera_shot_upright_bounds(shot);
            double leeway = rect_equal(shot->bounds, snap->bounds) ? 0 : 1;
            snap->held.x = unless_backwards(x, snap->held.x, area.x * steps,
                                            (area.w - shot->size.x) * steps, leeway);
            snap->held.y = unless_backwards(y, snap->held.y, area.y * steps,
                                            (area.h - shot->size.y) * steps, leeway);
        }
    }
    *snap = (CameraSnap){exact,        snap->held, {x.heading, y.heading},
                         shot->size.x, shot->roll, shot->bounds};
}
