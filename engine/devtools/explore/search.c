#include "devtools/explore/search.h"

#include "devtools/explore/choice.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_LIMIT = 1 << 18 };

// A search goes on filling in odd squares long after it has seen the room. So new ground earns
// credit, which drains by one on each tick, and only a burst of it is a gain.
enum { CREDIT_FOR_A_GAIN = 12000, CREDIT_OF_NEW_PLACE = 4000, CREDIT_OF_NEW_SCENE = 1000 };

// In ticks.
enum {
    SHORT_OUTING = 128,
    LONG_OUTING = 256,
    OUTING_LIMIT = 400,
    GAINING = 2000, // a search with a gain as lately as this is gaining ground
    PATIENCE = 40000,
    SHORT_PATIENCE = 10000,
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
    int_map_free(&search->scene_set);
    int_map_free(&search->exit_set);
    int_map_free(&search->ground_set);
    leads_free(&search->leads);
    *search = (Search){0};
}

bool search_has_found(const Search *search, What what, const char *name) {
    for (int i = 0; i < search->departure_count && what == WHAT_ROOM; i++) {
        if (strcmp(search->departures[i].sighting.name, name) == 0) {
            return true;
        }
    }
    return what != WHAT_ROOM && survey_find(search->survey, what, name);
}

static bool has_left_by_known_exits(const Search *search) {
    return search->exit_set.count == search->survey->exit_set.count;
}

bool search_is_complete(const Search *search) {
    return has_left_by_known_exits(search) && survey_count_missed(search->survey) == 0;
}

bool search_has_run_dry(const Search *search) {
    const Survey *survey = search->survey;
    bool expects_no_more =
        search->is_repeat || (survey->room.goal_count > 0 && survey_count_missed(survey) == 0);
    int patience = expects_no_more && has_left_by_known_exits(search) ? SHORT_PATIENCE : PATIENCE;
    return search->ticks - search->last_gain >= patience;
}

// Follows one run of an outing. Its steps join the routes only once one of them proves useful.
typedef struct Tracker {
    Search *search;
    const Sample *kept_until, *sample; // `route` ends just before the first
    int route, ticks;
    int cell, last_rest;
    bool has_fought;
} Tracker;

// The route to the end of the present sample, or -1 when memory runs out.
static int keep_route(Tracker *tracker) {
    while (tracker->route >= 0 && tracker->kept_until <= tracker->sample) {
        Steps *routes = &tracker->search->team->routes;
        tracker->route = routes_add(routes, tracker->route, tracker->kept_until++->step);
    }
    return tracker->route;
}

static bool is_better_route(const Tracker *tracker, int known_route, double known_standing) {
    double gain = observation_standing(&tracker->sample->seen) - known_standing;
    int known_ticks = tracker->search->team->routes.items[known_route].total_ticks;
    return gain > 0 || (gain >= 0 && tracker->ticks < known_ticks);
}

static Departure *find_departure(const Search *search, const Sighting *sighting) {
    for (int i = 0; i < search->departure_count; i++) {
        const Sighting *known = &search->departures[i].sighting;
        if (known->progress == sighting->progress && exit_key(known) == exit_key(sighting)) {
            return &search->departures[i];
        }
    }
    return NULL;
}

static bool add_departure(Search *search, Departure departure) {
    if (!array_reserve(&search->departures, &search->departure_capacity,
                       search->departure_count + 1, sizeof departure)) {
        return false;
    }
    search->departures[search->departure_count++] = departure;
    uint64_t key = exit_key(&departure.sighting);
    return int_map_set(&search->exit_set, key, 1) && int_map_set(&search->survey->exit_set, key, 1);
}

bool search_adopt_departures(Search *search, const Search *other) {
    for (int i = 0; i < other->departure_count; i++) {
        if (!find_departure(search, &other->departures[i].sighting) &&
            !add_departure(search, other->departures[i])) {
            return false;
        }
    }
    return true;
}

static bool note_departure(Tracker *tracker, const Sighting *sighting) {
    Departure *known = find_departure(tracker->search, sighting);
    if (known && !is_better_route(tracker, known->route, known->standing)) {
        return true;
    }
    Departure departure = {*sighting, keep_route(tracker),
                           observation_standing(&tracker->sample->seen)};
    if (known) {
        *known = departure;
    }
    return departure.route >= 0 && (known || add_departure(tracker->search, departure));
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
    if (!survey_find(search->survey, sighting->what, sighting->name)) {
        search->last_gain = search->ticks;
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

static bool note_ground(Search *search, const Observation *seen) {
    if (seen->footing != FOOTING_RESTING || int_map_get(&search->ground_set, seen->scene)) {
        return true;
    }
    bool is_new_place = !int_map_get(&search->ground_set, seen->place);
    // Once a repeated search has crossed the room, the ground that it knew already is of no use.
    if (!search->is_repeat || !has_left_by_known_exits(search) ||
        !int_map_get(&search->survey->place_set, seen->place)) {
        search->credit += is_new_place ? CREDIT_OF_NEW_PLACE : CREDIT_OF_NEW_SCENE;
    }
    if (search->credit >= CREDIT_FOR_A_GAIN) {
        search->credit = 0;
        search->last_gain = search->ticks;
    }
    leads_renew_around(&search->leads, seen->at);
    return int_map_set(&search->ground_set, seen->scene, 1) &&
           int_map_set(&search->ground_set, seen->place, 1);
}

// Notes a situation that no cell has yet.
static bool note_news(Search *search, const Observation *seen) {
    search->last_news = search->ticks;
    if (!note_ground(search, seen)) {
        return false;
    }
    return int_map_get(&search->scene_set, seen->scene) ||
           (int_map_set(&search->scene_set, seen->scene, 1) &&
            survey_add_place(search->survey, seen) &&
            leads_add_around(&search->leads, search->survey, seen->at));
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
        if (!add_cell(search, (Cell){0}) ||
            !int_map_set(&search->cell_of, seen->situation, index) || !note_news(search, seen)) {
            return false;
        }
    }
    if (seen->footing == FOOTING_RESTING) {
        if (!add_link(search, (Link){tracker->last_rest, index})) {
            return false;
        }
        tracker->last_rest = index;
    }
    tracker->has_fought |= seen->foe_health > 0;
    if (is_new && tracker->has_fought && seen->foe_health <= 0 &&
        seen->footing == FOOTING_RESTING) {
        search->cells_past_fight++;
    }
    Cell *cell = &search->cells[index];
    cell->visits += index != tracker->cell;
    tracker->cell = index;
    if (is_new || is_better_route(tracker, cell->route, observation_standing(&cell->seen))) {
        cell->seen = *seen;
        cell->route = keep_route(tracker);
        cell->last_rest = tracker->last_rest;
        cell->has_fought = tracker->has_fought;
    }
    return cell->route >= 0;
}

// `origin` is the cell that the outing left from, as it was then.
static bool take_in(Search *search, const Outing *outing, const Cell *origin) {
    const Sighting *sighting = outing->sightings;
    Tracker tracker = {.search = search};
    search->ticks += outing->ticks;
    search->credit = max_int(0, search->credit - outing->ticks);
    for (int i = 0; i < outing->sample_count; i++) {
        const Sample *sample = &outing->samples[i];
        if (i == 0 || sample->begins_run) {
            tracker = (Tracker){search,
                                sample,
                                .route = outing->start,
                                .ticks = search->team->routes.items[outing->start].total_ticks,
                                .last_rest = origin->last_rest,
                                .has_fought = origin->has_fought};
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
    // Each round builds on the last, so small ones get further while there is ground to gain.
    // Otherwise long outings spend less of their time on getting to their start.
    bool is_gaining = search->ticks - search->last_gain < GAINING;
    int most = is_gaining ? ROUND_OUTINGS / 2 : ROUND_OUTINGS;
    for (; count < most && ticks > 0; count++, ticks -= OUTING_LIMIT) {
        Outing *outing = &search->outings[count];
        Cell *cell = &search->cells[choice_make(search, &outing->aim)];
        cell->outings++;
        origins[count] = *cell;
        outing->start = starts[count] = cell->route;
        outing->limit = ticks < OUTING_LIMIT ? (int)ticks : OUTING_LIMIT;
        outing->budget = min_int(outing->limit, is_gaining ? SHORT_OUTING : LONG_OUTING);
        outing->rng = (Rng){rng_next(&search->rng)};
        outing->known_scenes = &search->scene_set;
        outing->known_situations = &search->cell_of;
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
