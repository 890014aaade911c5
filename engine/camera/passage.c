#include "camera/passage.h"

#include "camera/vector.h"

#define RELEASE_SECONDS 0.4
// In view widths a second, each second: a little under that of the default blend across a view.
#define GREATEST_ACCELERATION 22.0

// A view that is wider than the lane covers all of it.
static double line_up(double centre, double size, double start, double room) {
    double first = start + size / 2, last = start + room - size / 2;
    return maths_clamp(centre, lesser(first, last), greater(first, last));
}

static Vec2 centre_in_lane(CameraShot shot, Rect lane) {
    if (lane.w <= 0) {
        return shot.centre;
    }
    shot.centre = (Vec2){line_up(shot.centre.x, shot.size.x, lane.x, lane.w),
                         line_up(shot.centre.y, shot.size.y, lane.y, lane.h)};
    return camera_shot_confined(&shot);
}

static void change_lane(CameraPassage *passage, const CameraShot *shot, Rect lane) {
    Vec2 jump = vector_sub(centre_in_lane(*shot, passage->lane), centre_in_lane(*shot, lane));
    passage->gap = vector_add(passage->gap, jump);
    passage->lane = lane;
    double quickest =
        sqrt(6 * vector_length(passage->gap) / (GREATEST_ACCELERATION * shot->size.x));
    passage->time_left = greater(lane.w > 0 ? passage->asked.time : RELEASE_SECONDS, quickest);
}

// Follows the cubic that starts at the gap's size and speed, and ends at rest on zero.
static void close_gap(CameraPassage *passage, double dt) {
    double time = passage->time_left;
    if (time <= dt) {
        passage->gap = passage->gap_speed = (Vec2){0, 0};
        passage->time_left = 0;
        return;
    }
    double t = dt / time, rest = 1 - t;
    Vec2 gap = passage->gap, speed = passage->gap_speed;
    passage->gap = vector_add(vector_scale(gap, rest * rest * (1 + 2 * t)),
                              vector_scale(speed, rest * rest * dt));
    passage->gap_speed = vector_add(vector_scale(gap, -6 * t * rest / time),
                                    vector_scale(speed, rest * (1 - 3 * t)));
    passage->time_left -= dt;
}

// Keeps the traveller's middle in view. It may stay outside only as far as it was on the last tick,
// or as far as the live camera leaves it.
static Vec2 centre_showing(const CameraShot *shot, Vec2 middle, Rect last, Rect live) {
    double left = greater(0, greater(last.x, live.x)), top = greater(0, greater(last.y, live.y));
    double right = lesser(0, lesser(last.x + last.w, live.x + live.w));
    double bottom = lesser(0, lesser(last.y + last.h, live.y + live.h));
    Vec2 half = vector_scale(shot->size, 0.5), lead = vector_sub(shot->centre, middle);
    Vec2 held = {maths_clamp(lead.x, right - half.x, left + half.x),
                 maths_clamp(lead.y, bottom - half.y, top + half.y)};
    return vector_add(shot->centre, vector_sub(held, lead));
}

static Rect view_from(const CameraShot *shot, Vec2 point) {
    return (Rect){shot->centre.x - shot->size.x / 2 - point.x,
                  shot->centre.y - shot->size.y / 2 - point.y, shot->size.x, shot->size.y};
}

static void keep_up(CameraShot *shot, double height, const CameraPassageStep *step) {
    Vec2 up = {0, -height / 2}, middle = vector_add(step->traveller->at, up);
    Rect last = view_from(step->last, vector_add(step->traveller->previous, up));
    Vec2 centre = centre_showing(shot, middle, last, view_from(step->live, middle));
    if (step->blending) {
        camera_shot_shift(shot, vector_sub(centre, shot->centre));
    } else {
        shot->centre = centre;
        shot->centre = camera_shot_confined(shot);
    }
}

bool camera_passage_steer(CameraPassage *passage, CameraShot *shot, const CameraPassageStep *step) {
    Rect lane = step->applies ? passage->asked.rect : (Rect){0};
    if (!step->continuous) {
        *passage = (CameraPassage){.asked = passage->asked, .lane = lane};
    } else if (!rect_equal(lane, passage->lane)) {
        change_lane(passage, shot, lane);
    }
    passage->under_way =
        lane.w > 0 || passage->time_left > 0 || (passage->under_way && step->blending);
    if (!passage->under_way) {
        return false;
    }
    close_gap(passage, step->dt);
    shot->centre = vector_add(centre_in_lane(*shot, lane), passage->gap);
    shot->centre = camera_shot_confined(shot);
    if (step->traveller && step->continuous) {
        keep_up(shot, passage->asked.height, step);
    }
    return true;
}

static void shift_lane(Rect *lane, Vec2 by) {
    if (lane->w > 0) {
        lane->x += by.x;
        lane->y += by.y;
    }
}

void camera_passage_shift(CameraPassage *passage, Vec2 by) {
    shift_lane(&passage->asked.rect, by);
    shift_lane(&passage->lane, by);
}
