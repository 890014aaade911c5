#include "nav/leg.h"

#include <stdlib.h>

enum { LONGEST_LEG = 20 * TICKS_PER_SECOND, REHEARSAL_WORK = 10 };
// A small jump rises this far above the higher of its ends.
enum { CLEARANCE = 10 };

double leg_air_time(const Search *search, double jump, int drop) {
    const Body *body = search->request.body;
    double gravity = body->gravity, fall = jump * jump / (2 * gravity) + drop;
    if (fall < 0) {
        return -1;
    }
    double landing = fmin(sqrt(2 * gravity * fall), fmax(body->max_fall, 1));
    double capped = landing > 0 ? (fall - landing * landing / (2 * gravity)) / landing : 0;
    return (jump + landing) / gravity + capped;
}

bool leg_is_level(const Search *search, Point from, Point to) {
    Box box = search_box(search, from), swept = box_union(box, search_box(search, to));
    if (from.y != to.y || !search_is_free(search, swept)) {
        return false;
    }
    // Half a body apart, no gap that it could fall into is missed.
    for (box.x = swept.x, box.w = max_int(box.w / 2, 1); box.x + box.w <= swept.x + swept.w;
         box.x += box.w) {
        if (!(search_meets(search, (Box){box.x, from.y, box.w, 1}) & TERRAIN_SOLID)) {
            return false;
        }
    }
    return true;
}

static bool rehearse(Search *search, Point from, NavPoint to) {
    const Body *body = search->request.body;
    Body copy = *body;
    copy.at = (BodyPlace){.x = from.x, .y = from.y};
    copy.vy = -to.jump;
    copy.grounded = copy.senses_hazards = true;
    search->work += REHEARSAL_WORK;
    int lowest = max_int(from.y, to.at.y) + search->request.step;
    for (int tick = 0; tick < LONGEST_LEG && copy.at.y <= lowest; tick++) {
        double left = to.at.x - body_place_exact(copy.at).x;
        bool was_grounded = copy.grounded && copy.vy >= 0;
        copy.vx = maths_clamp(left * TICKS_PER_SECOND, -to.speed, to.speed);
        if (physics_rehearse_step(search->world, body, &copy, 1.0 / TICKS_PER_SECOND) &&
            search->avoided & TERRAIN_HAZARD) {
            return false;
        }
        if (copy.grounded && copy.at.x == to.at.x) {
            return copy.at.y == to.at.y;
        }
        bool lands_elsewhere = !was_grounded && abs(copy.at.y - to.at.y) > search->request.step;
        if (copy.grounded && (lands_elsewhere || (was_grounded && copy.wall))) {
            return false;
        }
    }
    return false;
}

static bool attempt(Search *search, Point from, NavPoint *to, double jump, double speed) {
    to->jump = jump;
    to->speed = speed;
    return rehearse(search, from, *to);
}

// The gentlest way is tried first.
bool leg_find(Search *search, Point from, NavPoint *to) {
    const NavRequest *request = &search->request;
    int run = abs(to->at.x - from.x), drop = to->at.y - from.y;
    *to = (NavPoint){to->at, 0, request->speed};
    bool may_walk = run <= 2 * request->step ? -drop <= run + 2 : drop > 0;
    if (leg_is_level(search, from, to->at) ||
        (may_walk && attempt(search, from, to, 0, request->speed))) {
        return true;
    }
    double full = request->jump_speed;
    double small = ceil(sqrt(2 * request->body->gravity * (max_int(-drop, 0) + CLEARANCE)));
    const double jumps[] = {small, (small + full) / 2, full};
    for (int i = small < full ? 0 : 2; i < COUNT_OF(jumps) && full > 0; i++) {
        double time = leg_air_time(search, jumps[i], drop);
        // The body needs only a corner on each floor, and may walk the rest.
        if (time <= 0 || run - request->body->w - request->step > time * request->speed) {
            continue;
        }
        double even = ceil(run / time);
        if ((even > 0 && even < request->speed && attempt(search, from, to, jumps[i], even)) ||
            (i != 1 && attempt(search, from, to, jumps[i], request->speed))) {
            return true;
        }
    }
    return false;
}
