#include "nav/search.h"

#include "base/buffer.h"

#include <limits.h>
#include <stdlib.h>

int search_add_place(Search *search, Point at) {
    if (search->place_count == search->place_capacity &&
        !array_reserve(&search->places, &search->place_capacity, search->place_count + 1,
                       sizeof(Place))) {
        search->out_of_memory = true;
        return NO_PLACE;
    }
    search->places[search->place_count] = (Place){.at = at, .cost = INT_MAX, .before = NO_PLACE};
    return search->place_count++;
}

void search_offer(Search *search, int from, int to, int cost, int estimate) {
    if (search->move_count == search->move_capacity &&
        !array_reserve(&search->moves, &search->move_capacity, search->move_count + 1,
                       sizeof(Move))) {
        search->out_of_memory = true;
        return;
    }
    // Among equals, the one nearest to the goal is first, which spares most of an open room.
    Move move = {((int64_t)cost + estimate) << 31 | estimate, from, to};
    int hole = search->move_count++;
    for (; hole > 0 && move.rank < search->moves[(hole - 1) / 2].rank; hole = (hole - 1) / 2) {
        search->moves[hole] = search->moves[(hole - 1) / 2];
    }
    search->moves[hole] = move;
}

static Move pop(Search *search) {
    Move *moves = search->moves;
    int count = --search->move_count, hole = 0;
    Move best = moves[0], last = moves[count];
    for (int child = 1; child < count; hole = child, child = 2 * hole + 1) {
        child += moves[child + 1].rank < moves[child].rank;
        if (last.rank <= moves[child].rank) {
            break;
        }
        moves[hole] = moves[child];
    }
    moves[hole] = last;
    return best;
}

bool search_take(Search *search, Move *move) {
    while (search->move_count > 0 && !search->out_of_memory && !search->places[GOAL].closed) {
        *move = pop(search);
        if (!search->places[move->to].closed) {
            return ++search->work <= search->request.limit;
        }
    }
    return false;
}

bool search_trace(Search *search, NavPath *path) {
    int count = 0;
    for (int place = GOAL; place != NO_PLACE; place = search->places[place].before) {
        count++;
    }
    path->points = calloc((size_t)count, sizeof(NavPoint));
    if (!path->points) {
        search->out_of_memory = true;
        return false;
    }
    path->count = count;
    for (int place = GOAL; place != NO_PLACE; place = search->places[place].before) {
        const Place *own = &search->places[place];
        path->points[--count] = (NavPoint){own->at, own->jump, own->speed};
    }
    return true;
}
