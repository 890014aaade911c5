// The A* search that flying and walking share. Each of those adds places, offers moves to them, and
// takes the most promising move until it reaches the goal. Private to nav/.
#pragma once

#include "nav/nav.h"
#include "physics/boxes.h"
#include "physics/rehearsal.h"

enum { START = 0, GOAL = 1, NO_PLACE = -1 };

typedef struct Place {
    Point at;
    int cost, before; // of the best way to it that is known
    bool closed;
    double jump, speed; // how a walker gets to it, as in NavPoint
} Place;

typedef struct Move {
    int64_t rank; // the lowest is taken first
    int from, to;
} Move;

typedef struct Search {
    PhysicsWorld *world;
    NavRequest request;
    Box bounds;       // the body stays inside
    unsigned avoided; // TERRAIN_ kinds
    // Places lie on a lattice, so that the body is centred in whole cells.
    Point first;
    int columns, rows;

    Place *places;
    Move *moves; // a binary heap
    int place_count, place_capacity, move_count, move_capacity;
    int work;
    bool out_of_memory;
} Search;

static inline Box search_box(const Search *search, Point feet) {
    return body_box_at(search->request.body, feet.x, feet.y);
}

static inline unsigned search_meets(const Search *search, Box box) {
    return physics_would_meet(search->world, search->request.body, box);
}

static inline bool search_is_free(const Search *search, Box box) {
    return box_contains(search->bounds, box) && !(search_meets(search, box) & search->avoided);
}

static inline Point search_lattice_point(const Search *search, int column, int row) {
    int step = search->request.step;
    return (Point){search->first.x + column * step, search->first.y + row * step};
}

// The column and row at or before a point.
static inline Point search_lattice_cell(const Search *search, Point at) {
    int step = search->request.step;
    return (Point){floor_div(at.x - search->first.x, step),
                   floor_div(at.y - search->first.y, step)};
}

// Returns NO_PLACE when memory runs out.
int search_add_place(Search *search, Point at);
// `cost` is from the start, and `estimate` is what is left to the goal, or less.
void search_offer(Search *search, int from, int to, int cost, int estimate);
// Takes the best move to a place that is not closed. Returns false when the search must end.
bool search_take(Search *search, Move *move);
// The places from the start, which is included, to the goal.
bool search_trace(Search *search, NavPath *path);

// Each is given a search with its start and goal, and fills in the path if there is one.
bool nav_fly(Search *search, NavPath *path);
bool nav_walk(Search *search, NavPath *path);
