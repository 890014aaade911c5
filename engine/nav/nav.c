#include "nav/search.h"

#include <stdlib.h>
#include <string.h>

static int round_up(int size, int step) {
    return (size + step - 1) / step * step;
}

static Search begin(PhysicsWorld *world, NavRequest request) {
    const Body *body = request.body;
    int step = request.step, reach = NAV_REACH * step;
    Box own = body_box(body), room = world->bounds, near = box_grown(own, reach, reach);
    Search search = {.world = world, .request = request, .avoided = TERRAIN_SOLID};
    search.bounds = room.w > 0 ? box_intersection(box_union(room, own), near) : near;
    // A body that is in a hazard has to cross it to get out.
    if (!(search_meets(&search, own) & TERRAIN_HAZARD)) {
        search.avoided |= TERRAIN_HAZARD;
    }
    int left = room.x + floor_div(search.bounds.x - room.x, step) * step;
    int top = room.y + floor_div(search.bounds.y - room.y, step) * step;
    search.first = (Point){left + (round_up(body->w, step) - body->w) / 2 + (body->w >> 1),
                           top + (round_up(body->h, step) + body->h) / 2};
    search.columns = search.bounds.w / step + 2;
    search.rows = search.bounds.h / step + 2;
    return search;
}

static bool takes(const Search *search, Point *goal, Point feet) {
    bool fits = search_is_free(search, search_box(search, feet));
    *goal = fits ? feet : *goal;
    return fits;
}

static bool fit_goal(const Search *search, Point *goal) {
    const Body *body = search->request.body;
    Point wanted = *goal;
    Box pixel = {wanted.x, wanted.y - 1, 1, 1};
    if (takes(search, goal, wanted)) {
        return true;
    }
    if (!search_is_free(search, pixel)) {
        return false;
    }
    for (int shift = 1; shift <= max_int(body->w / 2, body->h - 1); shift++) {
        if ((shift <= body->w / 2 && (takes(search, goal, (Point){wanted.x - shift, wanted.y}) ||
                                      takes(search, goal, (Point){wanted.x + shift, wanted.y}) ||
                                      takes(search, goal, (Point){wanted.x, wanted.y - shift}))) ||
            (shift < body->h && takes(search, goal, (Point){wanted.x, wanted.y + shift}))) {
            return true;
        }
    }
    Point cell = search_lattice_cell(search, wanted);
    for (int i = 0; i < 4; i++) {
        Point feet = search_lattice_point(search, cell.x + i % 2, cell.y + i / 2);
        if (box_overlaps(search_box(search, feet), pixel) && takes(search, goal, feet)) {
            return true;
        }
    }
    return false;
}

NavResult nav_find_path(PhysicsWorld *world, NavRequest request, NavPath *path) {
    const Body *body = request.body;
    assert(body->gravity >= 0 && request.step > 0 && request.step <= TERRAIN_MAX_CELL);
    assert(request.speed > 0 && request.jump_speed >= 0);
    *path = (NavPath){0};
    Search search = begin(world, request);
    Point goal = request.goal;
    bool found = fit_goal(&search, &goal) &&
                 search_add_place(&search, (Point){body->at.x, body->at.y}) == START &&
                 search_add_place(&search, goal) == GOAL;
    if (found) {
        search.places[START].cost = 0;
        search.places[START].closed = true;
        found = body->gravity == 0 ? nav_fly(&search, path) : nav_walk(&search, path);
    }
    free(search.places);
    free(search.moves);
    if (!found) {
        return search.out_of_memory          ? NAV_OUT_OF_MEMORY
               : search.work > request.limit ? NAV_LIMIT
                                             : NAV_UNREACHABLE;
    }
    if (path->points[0].at.x == body->at.x && path->points[0].at.y == body->at.y) {
        memmove(path->points, path->points + 1, (size_t)--path->count * sizeof(NavPoint));
    }
    return NAV_FOUND;
}
