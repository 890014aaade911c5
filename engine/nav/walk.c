// A walker's path. Its places are where it can stand in each column of the lattice. Moves to them
// are offered untested, and rehearsed only when they are taken, so most jumps are never tried.
#include "nav/leg.h"

#include <stdlib.h>

// How many columns away a leg may end, and on how many of the floors below in each.
enum { LONGEST_LEAP = 16, FLOORS_BELOW = 2 };
// Finding the floors of a column counts as one unit of work for this many pixels.
enum { PIXELS_A_UNIT = 256 };

// Its places are numbered in a row, from the top down.
typedef struct Column {
    int first, end;
    bool scanned;
} Column;

typedef struct Walk {
    Search *search;
    Column *columns;
} Walk;

// Moves the feet down to the next place where the body can stand. Returns false if there is none.
static bool next_floor(const Search *search, Point *feet) {
    const Body *body = search->request.body;
    int bottom = search->bounds.y + search->bounds.h, stride = search->request.step;
    while (feet->y <= bottom) {
        Box box = search_box(search, *feet);
        if (!search_meets(search, (Box){box.x, feet->y, box.w, stride})) {
            feet->y += stride;
            continue;
        }
        unsigned under = search_meets(search, (Box){box.x, feet->y, box.w, 1});
        if (under && search_is_free(search, box) && physics_would_stand(search->world, body, box)) {
            return true;
        }
        feet->y += under & TERRAIN_SOLID ? box.h + 1 : 1;
    }
    return false;
}

// Returns false if the body would fall out of the room, or onto something that it avoids.
static bool settle(const Search *search, Point *feet) {
    Box from = search_box(search, *feet);
    return next_floor(search, feet) &&
           search_is_free(search, box_union(from, search_box(search, *feet)));
}

static Column column_at(const Walk *walk, int index) {
    Search *search = walk->search;
    if (index < 0 || index >= search->columns) {
        return (Column){0};
    }
    Column *column = &walk->columns[index];
    if (!column->scanned) {
        column->first = search->place_count;
        Point feet = {search_lattice_point(search, index, 0).x,
                      search->bounds.y + search->request.body->h};
        while (next_floor(search, &feet) && search_add_place(search, feet) != NO_PLACE) {
            feet.y++;
        }
        column->end = search->place_count;
        column->scanned = true;
        search->work += search->bounds.h / PIXELS_A_UNIT;
    }
    return *column;
}

// Whether the level floor that has this height ends before that column.
static bool floor_ends(const Walk *walk, int index, int y) {
    Column column = column_at(walk, index);
    for (int place = column.first; place < column.end; place++) {
        if (walk->search->places[place].at.y == y) {
            return false;
        }
    }
    return true;
}

static int distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// Two short legs cost less than one long one, so it leaps only where it cannot walk.
static int leg_cost(const Search *search, Point from, Point to) {
    int step = search->request.step;
    return distance(from, to) + 2 * max_int(abs(to.x - from.x) - step, 0) +
           (abs(to.y - from.y) > step ? step : 0);
}

static void offer(Search *search, int from, int to) {
    const Place *source = &search->places[from], *place = &search->places[to];
    const NavRequest *request = &search->request;
    int run = abs(place->at.x - source->at.x), drop = place->at.y - source->at.y;
    double time = leg_air_time(search, request->jump_speed, drop);
    bool in_range = time >= 0 && run - request->body->w - request->step <= time * request->speed;
    if (!place->closed && (in_range || (run <= request->step && -drop <= run + 2))) {
        search_offer(search, from, to, source->cost + leg_cost(search, source->at, place->at),
                     distance(place->at, search->places[GOAL].at));
    }
}

// From the middle of a floor, the only long moves are jumps up to the end of another, or straight
// up through a one-way floor.
static void offer_column(const Walk *walk, int from, int index, bool at_edge) {
    Search *search = walk->search;
    Column column = column_at(walk, index);
    Point at = search->places[from].at;
    int step = search->request.step, below = 0;
    for (int to = column.first; to < column.end && below < FLOORS_BELOW; to++) {
        Point end = search->places[to].at;
        int run = abs(end.x - at.x), drop = end.y - at.y;
        below += drop > 0;
        bool beside = run <= step && drop <= step;
        bool in_reach = drop < 0 && leg_air_time(search, search->request.jump_speed, drop) >= 0;
        if (beside || at_edge ||
            (in_reach && floor_ends(walk, index - sign_of(end.x - at.x), end.y))) {
            offer(search, from, to);
        }
    }
}

static void expand(const Walk *walk, int from) {
    Search *search = walk->search;
    const NavRequest *request = &search->request;
    Point at = search->places[from].at;
    int home = search_lattice_cell(search, at).x;
    bool between = search_lattice_point(search, home, 0).x != at.x;
    bool ends_left = floor_ends(walk, between ? home : home - 1, at.y),
         ends_right = floor_ends(walk, home + 1, at.y);
    double range = leg_air_time(search, request->jump_speed, search->bounds.h) * request->speed;
    int leap = (int)fmin((range + request->body->w) / request->step + 2, LONGEST_LEAP);
    for (int index = home - leap; index <= home + leap; index++) {
        offer_column(walk, from, index,
                     index < home + between ? ends_left : index > home && ends_right);
    }
    // The goal may lie between columns, on a ledge that no column crosses.
    Point goal = search->places[GOAL].at;
    if (abs(goal.x - at.x) <= (ends_left || ends_right ? leap : 1) * request->step) {
        offer(search, from, GOAL);
    }
}

static void merge_level_legs(const Search *search, NavPath *path) {
    NavPoint *points = path->points;
    int kept = 1;
    for (int i = 1; i < path->count; i++) {
        bool passes = i + 1 < path->count && points[i].jump == 0 && points[i + 1].jump == 0 &&
                      leg_is_level(search, points[kept - 1].at, points[i + 1].at);
        if (!passes) {
            points[kept++] = points[i];
        }
    }
    path->count = kept;
}

bool nav_walk(Search *search, NavPath *path) {
    if (!settle(search, &search->places[START].at) || !settle(search, &search->places[GOAL].at)) {
        return false;
    }
    search->places[START].speed = search->request.speed;
    Walk walk = {search, calloc((size_t)search->columns, sizeof(Column))};
    if (!walk.columns) {
        search->out_of_memory = true;
        return false;
    }
    expand(&walk, START);
    for (Move move; search_take(search, &move);) {
        Place from = search->places[move.from], *to = &search->places[move.to];
        NavPoint leg = {.at = to->at};
        if (leg_find(search, from.at, &leg)) {
            int cost = from.cost + leg_cost(search, from.at, to->at);
            *to = (Place){to->at, cost, move.from, true, leg.jump, leg.speed};
            expand(&walk, move.to);
        }
    }
    free(walk.columns);
    if (!search->places[GOAL].closed || !search_trace(search, path)) {
        return false;
    }
    merge_level_legs(search, path);
    return true;
}
