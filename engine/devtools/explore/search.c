#include "devtools/explore/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELL_LIMIT = 1 << 18,
    PIXELS_PER_OUTING = 24,
    NEWEST_CELLS = 96,
    DRAWS = 24, // cells compared for each outing
};

static bool add_cell(Search *search, Cell cell) {
    if (!array_reserve(&search->cells, &search->cell_capacity, search->cell_count + 1,
                       sizeof cell)) {
        return false;
    }
    search->cells[search->cell_count++] = cell;
    return true;
}

bool search_open(Search *search, Error *error) {
    Worker *worker = search->team->workers;
    Cell entry = {.seen.footing = FOOTING_MOVING, .route = search->entry, .last_rest = -1};
    if (!add_cell(search, entry)) {
        return error_out_of_memory(error);
    }
    return worker_go(worker, &search->team->routes, search->entry, error) &&
           script_explore_describe(worker->script, &search->survey->room, error);
}

void search_close(Search *search) {
    for (int i = 0; i < ROUND_OUTINGS; i++) {
        outing_free(&search->outings[i]);
    }
    free(search->cells);
    free(search->links);
    free(search->departures);
    int_map_free(&search->cell_of);
    int_map_free(&search->link_set);
    *search = (Search){0};
}

// Lower is more promising. Cells in the air are many, and he is often doomed in them.
static int staleness(const Cell *cell) {
    int wear = 1 + cell->visits + 6 * cell->outings;
    return cell->seen.footing == FOOTING_RESTING ? wear : 4 * wear + 8;
}

// One of the goals that are still to find, or NULL.
static const Goal *choose_goal(Search *search) {
    const Survey *survey = search->survey;
    for (int tries = 0; tries < survey->room.goal_count; tries++) {
        const Goal *goal =
            &survey->room.goals[rng_int(&search->rng, 0, survey->room.goal_count - 1)];
        if (!survey_find(survey, goal->what, goal->name)) {
            return goal;
        }
    }
    return NULL;
}

static Vec2 way_to(Rect box, Vec2 from) {
    return (Vec2){fmax(box.x, fmin(from.x, box.x + box.w)) - from.x,
                  fmax(box.y, fmin(from.y, box.y + box.h)) - from.y};
}

// Nearness counts for less each time that a cell is tried, so a dead end is given up.
static int choose_cell_near(Search *search, const Goal *goal) {
    int best = 0;
    double lowest = INFINITY;
    for (int i = 1; i < search->cell_count; i++) {
        const Cell *cell = &search->cells[i];
        Vec2 way = way_to(goal->box, cell->seen.at);
        double cost = fabs(way.x) + fabs(way.y) + PIXELS_PER_OUTING * cell->outings;
        if (cell->seen.footing != FOOTING_RESTING) {
            cost += PIXELS_PER_OUTING * (3 + 4 * cell->outings);
        }
        if (cost < lowest) {
            best = i;
            lowest = cost;
        }
    }
    return best;
}

static int choose_cell(Search *search) {
    // Some outings start from almost anywhere, since a hard jump may begin on well-trodden ground.
    int draws = rng_int(&search->rng, 0, 3) == 0 ? 2 : DRAWS;
    // Half keep to the newest cells, which lie where the search is breaking new ground.
    int oldest = rng_int(&search->rng, 0, 1) ? max_int(0, search->cell_count - NEWEST_CELLS) : 0;
    int best = -1;
    for (int i = 0; i < draws; i++) {
        int index = (int)rng_int(&search->rng, oldest, search->cell_count - 1);
        if (search->cells[index].last_rest >= 0 && (draws < DRAWS || i % 2 == 0)) {
            index = search->cells[index].last_rest;
        }
        if (best < 0 || staleness(&search->cells[index]) < staleness(&search->cells[best])) {
            best = index;
        }
    }
    return best;
}

// Follows one run of an outing. Its steps join the routes only once one of them proves useful.
typedef struct Tracker {
    Search *search;
    const Sample *kept_until, *sample; // `route` ends just before the first
    int route, ticks;
    int cell, last_rest;
} Tracker;

// The route to the end of the present sample, or -1 when memory runs out.
static int keep_route(Tracker *tracker) {
    while (tracker->route >= 0 && tracker->kept_until <= tracker->sample) {
        Steps *routes = &tracker->search->team->routes;
        tracker->route = routes_add(routes, tracker->route, tracker->kept_until++->step);
    }
    return tracker->route;
}

static bool note_departure(Tracker *tracker, const Sighting *sighting) {
    Search *search = tracker->search;
    int index = 0;
    while (index < search->departure_count &&
           (search->departures[index].sighting.progress != sighting->progress ||
            strcmp(search->departures[index].sighting.name, sighting->name) != 0)) {
        index++;
    }
    if (index == search->departure_count) {
        if (!array_reserve(&search->departures, &search->departure_capacity, index + 1,
                           sizeof(Departure))) {
            return false;
        }
        search->departure_count++;
    } else if (search->team->routes.items[search->departures[index].route].total_ticks <=
               tracker->ticks) {
        return true;
    }
    search->departures[index] = (Departure){*sighting, keep_route(tracker)};
    return tracker->route >= 0;
}

static bool note_sighting(Tracker *tracker, const Sighting *sighting) {
    Search *search = tracker->search;
    if (sighting_is_hang(sighting)) {
        if (search->hung) {
            return true; // the same loop, perhaps stopped at another line
        }
        search->hung = true;
    }
    if (sighting->what == WHAT_ROOM && !note_departure(tracker, sighting)) {
        return false;
    }
    if (!survey_wants(search->survey, &search->team->routes, sighting, tracker->ticks)) {
        return true;
    }
    Finding finding = {*sighting, .entry = search->entry, .route = keep_route(tracker)};
    return finding.route >= 0 && survey_add(search->survey, finding);
}

static bool add_link(Search *search, Link link) {
    uint64_t key = int_map_pair(link.from, link.to);
    if (link.from < 0 || link.from == link.to || int_map_get(&search->link_set, key)) {
        return true;
    }
    if (!array_reserve(&search->links, &search->link_capacity, search->link_count + 1,
                       sizeof link)) {
        return false;
    }
    search->links[search->link_count++] = link;
    return int_map_set(&search->link_set, key, 1);
}

static bool is_better_route(const Tracker *tracker, const Cell *cell) {
    double gain = tracker->sample->seen.health - cell->seen.health;
    int known_ticks = tracker->search->team->routes.items[cell->route].total_ticks;
    return gain > 0 || (gain >= 0 && tracker->ticks < known_ticks);
}

static bool note_situation(Tracker *tracker) {
    Search *search = tracker->search;
    const Observation *seen = &tracker->sample->seen;
    int index = int_map_get(&search->cell_of, seen->situation);
    bool is_new = index == 0;
    if (is_new && search->cell_count == CELL_LIMIT) {
        return true;
    }
    if (is_new) {
        index = search->cell_count;
        search->last_news = search->ticks;
        if (seen->footing == FOOTING_RESTING) {
            search->last_new_ground = search->ticks;
        }
        if (!add_cell(search, (Cell){0}) ||
            !int_map_set(&search->cell_of, seen->situation, index) ||
            !survey_add_place(search->survey, seen)) {
            return false;
        }
    }
    if (seen->footing == FOOTING_RESTING) {
        if (!add_link(search, (Link){tracker->last_rest, index})) {
            return false;
        }
        tracker->last_rest = index;
    }
    Cell *cell = &search->cells[index];
    cell->visits += index != tracker->cell;
    tracker->cell = index;
    if (is_new || is_better_route(tracker, cell)) {
        cell->seen = *seen;
        cell->route = keep_route(tracker);
        cell->last_rest = tracker->last_rest;
    }
    return cell->route >= 0;
}

// `origin` is the cell that the outing left from, as it was then.
static bool take_in(Search *search, const Outing *outing, const Cell *origin) {
    const Sighting *sighting = outing->sightings;
    Tracker tracker = {.search = search};
    search->ticks += outing->ticks;
    for (int i = 0; i < outing->sample_count; i++) {
        const Sample *sample = &outing->samples[i];
        if (i == 0 || sample->begins_run) {
            tracker = (Tracker){search, sample, .route = outing->start,
                                .ticks = search->team->routes.items[outing->start].total_ticks,
                                .last_rest = origin->last_rest};
        }
        tracker.sample = sample;
        tracker.ticks += sample->step.ticks;
        for (int j = 0; j < sample->sighting_count; j++) {
            if (!note_sighting(&tracker, sighting++)) {
                return false;
            }
        }
        if (sample->seen.footing == FOOTING_GONE) {
            search->cells[max_int(tracker.last_rest, 0)].safe = true;
        } else if (sample->seen.footing <= FOOTING_MOVING && !note_situation(&tracker)) {
            return false;
        }
    }
    return true;
}

static bool play_outing(void *user, int job, Worker *worker, Error *error) {
    Search *search = user;
    return outing_play(&search->outings[job], search->team, worker, error);
}

bool search_round(Search *search, int64_t ticks, Error *error) {
    Cell origins[ROUND_OUTINGS];
    int starts[ROUND_OUTINGS] = {0}, count = 0;
    for (; count < ROUND_OUTINGS && ticks > 0; count++, ticks -= OUTING_TICKS) {
        Outing *outing = &search->outings[count];
        const Goal *goal = rng_int(&search->rng, 0, 4) < 2 ? choose_goal(search) : NULL;
        Cell *cell = &search->cells[goal ? choose_cell_near(search, goal) : choose_cell(search)];
        cell->outings++;
        origins[count] = *cell;
        outing->pull = goal ? way_to(goal->box, cell->seen.at).x : 0;
        outing->start = starts[count] = origins[count].route;
        outing->budget = ticks < OUTING_TICKS ? (int)ticks : OUTING_TICKS;
        outing->rng = (Rng){rng_next(&search->rng)};
    }
    if (!team_run(search->team, &(Batch){count, starts, play_outing, search}, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (!take_in(search, &search->outings[i], &origins[i])) {
            return error_out_of_memory(error);
        }
    }
    return true;
}
