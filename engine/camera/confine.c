#include "camera/confine.h"

#include "camera/polygon.h"
#include "camera/vector.h"

#include <assert.h>
#include <stddef.h>

// With less room than this to scroll in, a camera stands still.
#define FIXED_TOLERANCE (1.0 / 3)

// Catching up round a corner: px/s², px/s, and px/s for each pixel still to go.
#define CATCH_UP_ACCELERATION 2400.0
#define CATCH_UP_FASTEST 480.0
#define CATCH_UP_SLOWEST 30.0
#define CATCH_UP_BRAKING 8.0

// A clamp whose corners are rounded over `slowing` each way. It depends on position alone, and so
// not on the frame rate.
static double ease_between(double value, double low, double high, double slowing) {
    if (high - low <= FIXED_TOLERANCE) {
        return (low + high) / 2;
    }
    if (slowing > 0) {
        slowing = lesser(slowing, (high - low) / 2);
        double past_low = maths_clamp(value - low + slowing, 0, 2 * slowing);
        double past_high = maths_clamp(high - value + slowing, 0, 2 * slowing);
        if (past_low < 2 * slowing) {
            return low + past_low * past_low / (4 * slowing);
        }
        if (past_high < 2 * slowing) {
            return high - past_high * past_high / (4 * slowing);
        }
    }
    return maths_clamp(value, low, high);
}

// One axis. Slowing holds the view back, but never so far that it hides the subject.
static double confine_between(double wanted, double low, double high, double slowing, double half,
                              double subject) {
    double eased = ease_between(wanted, low, high, slowing);
    if (slowing > 0 && !isnan(subject)) {
        double plain = ease_between(wanted, low, high, 0);
        double showing = maths_clamp(eased, subject - half, subject + half);
        eased = maths_clamp(showing, lesser(eased, plain), greater(eased, plain));
    }
    return eased;
}

static Vec2 subject_of(const CameraConfineStep *step) {
    return step->subject ? *step->subject : (Vec2){NAN, NAN};
}

static Vec2 confine_to_rect(Rect rect, const CameraConfineStep *step) {
    Vec2 half = step->half, subject = subject_of(step);
    return (Vec2){confine_between(step->wanted.x, rect.x + half.x, rect.x + rect.w - half.x,
                                  step->slowing, half.x, subject.x),
                  confine_between(step->wanted.y, rect.y + half.y, rect.y + rect.h - half.y,
                                  step->slowing, half.y, subject.y)};
}

// The width and the height of the polygon through a point.
static Rect gap_around(const CameraArea *area, Vec2 point) {
    Vec2 speck = {1e-3, 1e-3};
    double left = polygon_room(area, speck, point, (Vec2){-1, 0}) + speck.x;
    double up = polygon_room(area, speck, point, (Vec2){0, -1}) + speck.y;
    return (Rect){point.x - left, point.y - up,
                  left + polygon_room(area, speck, point, (Vec2){1, 0}) + speck.x,
                  up + polygon_room(area, speck, point, (Vec2){0, 1}) + speck.y};
}

static Vec2 ease_along(const CameraArea *area, const CameraConfineStep *step, Vec2 at, Vec2 axis) {
    double back = polygon_room(area, step->half, at, vector_scale(axis, -1));
    double ahead = polygon_room(area, step->half, at, axis);
    double wanted = vector_dot(vector_sub(step->wanted, at), axis);
    double subject = vector_dot(vector_sub(subject_of(step), at), axis);
    double moved =
        confine_between(wanted, -back, ahead, step->slowing, vector_dot(step->half, axis), subject);
    return vector_add(at, vector_scale(axis, moved));
}

// In a part too tight for the view, the part counts as a rectangle of its own.
static Vec2 squeezed_goal(const CameraArea *area, Rect gap, const CameraConfineStep *step) {
    CameraConfineStep within_bounds = *step;
    within_bounds.wanted = confine_to_rect(gap, step);
    within_bounds.slowing = 0;
    return confine_to_rect(area->bounds, &within_bounds);
}

// Prefers a place that shows where the subject is heading, if that shows the subject too.
static Vec2 goal_ahead(const CameraArea *area, const CameraConfineStep *step, Vec2 goal) {
    Vec2 subject = *step->subject, half = step->half, wanted = step->wanted, other;
    Vec2 ahead = {maths_clamp(subject.x + step->ahead.x, wanted.x - half.x, wanted.x + half.x),
                  maths_clamp(subject.y + step->ahead.y, wanted.y - half.y, wanted.y + half.y)};
    bool shown = fabs(ahead.x - goal.x) <= half.x && fabs(ahead.y - goal.y) <= half.y;
    if (shown || vector_equal(step->ahead, (Vec2){0, 0}) || !camera_area_contains(area, ahead) ||
        !polygon_nearest(area, half, wanted, &ahead, &other)) {
        return goal;
    }
    return fabs(subject.x - other.x) <= half.x && fabs(subject.y - other.y) <= half.y ? other
                                                                                      : goal;
}

static Vec2 polygon_goal(CameraConfiner *confiner, const CameraArea *area,
                         const CameraConfineStep *step) {
    Vec2 goal;
    bool in_area = step->subject && camera_area_contains(area, *step->subject);
    if (in_area) {
        confiner->squeezed = !polygon_nearest(area, step->half, step->wanted, step->subject, &goal);
        if (confiner->squeezed) {
            confiner->gap = gap_around(area, *step->subject);
        } else {
            goal = goal_ahead(area, step, goal);
        }
    } else if (!confiner->squeezed &&
               !polygon_nearest(area, step->half, step->wanted, NULL, &goal)) {
        return confine_to_rect(area->bounds, step);
    }
    if (confiner->squeezed) {
        return squeezed_goal(area, confiner->gap, step);
    }
    if (step->slowing > 0) {
        goal = ease_along(area, step, ease_along(area, step, goal, (Vec2){1, 0}), (Vec2){0, 1});
    }
    return goal;
}

// A view that has grown is pushed off the walls at once, unless only a distant place will hold it.
static void make_room(CameraConfiner *confiner, const CameraArea *area, Vec2 half, double growth) {
    Vec2 nearest;
    confiner->inside = polygon_nearest(area, half, confiner->centre, NULL, &nearest) &&
                       vector_distance(nearest, confiner->centre) <= 4 * growth + 1e-3;
    if (confiner->inside) {
        confiner->centre = nearest;
    }
}

// The best place can flip from one arm of a polygon to another, so the view travels there.
static Vec2 chase(CameraConfiner *confiner, const CameraArea *area, Vec2 goal,
                  const CameraConfineStep *step) {
    double growth = vector_distance(step->half, confiner->half);
    if (growth > 0 && confiner->inside) {
        make_room(confiner, area, step->half, growth);
    }
    // Along a slanted side the goal moves a little faster than the wanted centre.
    double reach = 1.25 * vector_distance(step->wanted, confiner->wanted) + growth;
    double fastest = CATCH_UP_SLOWEST + CATCH_UP_BRAKING * vector_distance(confiner->centre, goal);
    confiner->pace = lesser(confiner->pace + CATCH_UP_ACCELERATION * step->dt,
                            lesser(fastest, CATCH_UP_FASTEST));
    reach += confiner->pace * step->dt;
    if (confiner->inside && polygon_fits(area, step->half, goal)) {
        return polygon_route(area, step->half, confiner->centre, goal, reach);
    }
    return vector_approach(confiner->centre, goal, reach);
}

Vec2 camera_confine(CameraConfiner *confiner, const CameraArea *area, CameraConfineStep step) {
    assert(vector_is_finite(step.wanted) && vector_is_size(step.half));
    if (area->point_count == 0) {
        return camera_area_confines(area) ? confine_to_rect(area->bounds, &step) : step.wanted;
    }
    Vec2 goal = polygon_goal(confiner, area, &step);
    confiner->centre = confiner->started ? chase(confiner, area, goal, &step) : goal;
    confiner->inside = polygon_fits(area, step.half, confiner->centre);
    confiner->started = true;
    confiner->wanted = step.wanted;
    confiner->half = step.half;
    return confiner->centre;
}

void camera_confiner_shift(CameraConfiner *confiner, Vec2 by) {
    confiner->centre = vector_add(confiner->centre, by);
    confiner->wanted = vector_add(confiner->wanted, by);
    confiner->gap.x += by.x;
    confiner->gap.y += by.y;
}
