// A flyer's path: eight ways from each place of the lattice, and then pulled straight.
#include "nav/search.h"

#include <stdlib.h>

enum { STRAIGHT = 10, DIAGONAL = 14, UNSEEN = 0, BLOCKED = -1 };
// A line is tested in stretches of this many pixels.
enum { STRETCH = 6 };

static int distance(Point a, Point b) {
    int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    return STRAIGHT * max_int(dx, dy) + (DIAGONAL - STRAIGHT) * min_int(dx, dy);
}

// Tests the whole box around both ends, so no corner is cut.
static bool can_hop(const Search *search, Point from, Point to) {
    const Body *body = search->request.body;
    Box swept = box_union(search_box(search, from), search_box(search, to));
    unsigned found = search_meets(search, swept), floors = TERRAIN_ONE_WAY | TERRAIN_LADDER;
    if (found & search->avoided || !box_contains(search->bounds, swept)) {
        return false;
    }
    return to.y <= from.y || !(found & floors) || body->ignores_one_ways ||
           !(search_meets(search, (Box){swept.x, from.y, swept.w, to.y - from.y}) & floors);
}

static bool can_fly(const Search *search, Point from, Point to) {
    int64_t dx = to.x - from.x, dy = to.y - from.y;
    int count = dx && dy ? min_int(abs((int)dx), abs((int)dy)) / STRETCH + 1 : 1;
    Point last = from;
    for (int i = 1; i <= count; i++) {
        Point next = {from.x + (int)(dx * i / count), from.y + (int)(dy * i / count)};
        if (!can_hop(search, last, next)) {
            return false;
        }
        last = next;
    }
    return true;
}

static inline void reach(Search *search, int from, int to) {
    Place *place = &search->places[to];
    const Place *source = &search->places[from];
    if (place->closed) {
        return;
    }
    int cost = source->cost + distance(source->at, place->at);
    bool at_an_end = from == START || to == GOAL;
    if (cost < place->cost && (at_an_end ? can_fly : can_hop)(search, source->at, place->at)) {
        place->cost = cost;
        place->before = from;
        search_offer(search, from, to, cost, distance(place->at, search->places[GOAL].at));
    }
}

// `lattice` holds a place for each point, or UNSEEN or BLOCKED.
static void expand(Search *search, int *lattice, int from) {
    Point at = search->places[from].at, cell = search_lattice_cell(search, at);
    int far = from == START ? 2 : 1;
    int last_column = min_int(cell.x + far, search->columns - 1);
    for (int row = max_int(cell.y - 1, 0); row <= min_int(cell.y + far, search->rows - 1); row++) {
        for (int column = max_int(cell.x - 1, 0); column <= last_column; column++) {
            int *place = &lattice[row * search->columns + column];
            if (*place == UNSEEN) {
                Point feet = search_lattice_point(search, column, row);
                bool fits = search_is_free(search, search_box(search, feet));
                *place = fits ? search_add_place(search, feet) : BLOCKED;
            }
            if (*place > 0) {
                reach(search, from, *place);
            }
        }
    }
    if (distance(at, search->places[GOAL].at) <= 2 * DIAGONAL * search->request.step) {
        reach(search, from, GOAL);
    }
}

static bool is_in_line(Point a, Point b, Point c) {
    return (int64_t)(b.x - a.x) * (c.y - b.y) == (int64_t)(b.y - a.y) * (c.x - b.x);
}

static void pull_straight(const Search *search, NavPath *path) {
    NavPoint *points = path->points;
    int kept = 1;
    Point previous = points[0].at;
    for (int i = 1; i < path->count - 1; i++) {
        Point here = points[i].at;
        if (!is_in_line(previous, here, points[i + 1].at)) {
            points[kept++] = points[i];
        }
        previous = here;
    }
    points[kept++] = points[path->count - 1];
    path->count = 1;
    for (int i = 1; i < kept; i++) {
        if (i == kept - 1 || !can_fly(search, points[path->count - 1].at, points[i + 1].at)) {
            points[path->count++] = points[i];
        }
    }
}

bool nav_fly(Search *search, NavPath *path) {
    if (can_fly(search, search->places[START].at, search->places[GOAL].at)) {
        search->places[GOAL].before = START;
        return search_trace(search, path);
    }
    int *lattice = calloc((size_t)search->columns * (size_t)search->rows, sizeof *lattice);
    if (!lattice) {
        search->out_of_memory = true;
        return false;
    }
    expand(search, lattice, START);
    for (Move move; search_take(search, &move);) {
        search->places[move.to].closed = true;
        expand(search, lattice, move.to);
    }
    free(lattice);
    if (!search->places[GOAL].closed || !search_trace(search, path)) {
        return false;
    }
    pull_straight(search, path);
    return true;
}
