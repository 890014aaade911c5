#include "devtools/explore/tour.h"

#include "devtools/explore/shorten.h"
#include "devtools/explore/traps.h"
#include "os/clock.h"
#include "os/interrupt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VISITS_PER_ROOM = 24, VISITS_WITH_SAME_ABILITIES = 8 };

static int find_survey(const Tour *tour, const char *room) {
    for (int i = 0; i < tour->survey_count; i++) {
        if (strcmp(tour->surveys[i].room.id, room) == 0) {
            return i;
        }
    }
    return -1;
}

static uint64_t arrival_key(const char *room, const char *from, const Sighting *passage) {
    uint64_t hash = hash_int(passage->progress, (int64_t)passage->way);
    return hash_bytes(hash_bytes(hash, room, strlen(room)), from, strlen(from));
}

static bool add_visit(Tour *tour, Visit visit) {
    if (!array_reserve(&tour->visits, &tour->visit_capacity, tour->visit_count + 1, sizeof visit)) {
        return false;
    }
    visit.survey = -1;
    tour->visits[tour->visit_count++] = visit;
    return true;
}

// The searches of the visit's room so far: all, or those with the same abilities.
static int count_searches(const Tour *tour, const Visit *visit, bool same_abilities) {
    int survey = find_survey(tour, visit->arrival.name), count = 0;
    for (const Visit *other = tour->visits; other < visit && survey >= 0; other++) {
        count += other->survey == survey &&
                 (!same_abilities || other->arrival.abilities == visit->arrival.abilities);
    }
    return count;
}

static bool is_needed(const Tour *tour, const Visit *visit) {
    if (visit->from < 0) {
        return true;
    }
    const char *from = tour->surveys[visit->from].room.id;
    uint64_t key = arrival_key(visit->arrival.name, from, &visit->arrival);
    return !int_map_get(&tour->covered, key) &&
           count_searches(tour, visit, false) < VISITS_PER_ROOM &&
           count_searches(tour, visit, true) < VISITS_WITH_SAME_ABILITIES;
}

static bool is_spare(const Search *search, int index) {
    const Sighting *way = &search->departures[index].sighting;
    for (int i = 0; i < search->departure_count; i++) {
        const Sighting *other = &search->departures[i].sighting;
        int lead = other->flag_count - way->flag_count;
        if (other->abilities == way->abilities && exit_key(other) == exit_key(way) &&
            (lead > 0 || (lead == 0 && i < index))) {
            return true;
        }
    }
    return false;
}

// Coming back in by an opening that was just used as an exit would show nothing new.
static bool plan_visits(Tour *tour, const Search *search, Visit visit) {
    const char *room = search->survey->room.id;
    const char *from = visit.from < 0 ? "" : tour->surveys[visit.from].room.id;
    bool ok = int_map_set(&tour->covered, arrival_key(room, from, &visit.arrival), 1);
    for (int i = 0; i < search->departure_count && ok; i++) {
        const Departure *departure = &search->departures[i];
        const Sighting *way = &departure->sighting;
        ok = int_map_set(&tour->covered, arrival_key(room, way->name, way), 1) &&
             add_visit(tour, (Visit){*way, .from = visit.survey, .route = departure->route,
                                     .is_spare = is_spare(search, i)});
    }
    return ok;
}

static void show_progress(const Tour *tour, const Search *search) {
    const Survey *survey = search->survey;
    fprintf(stderr, "\r%-20.20s %9" PRId64 " ticks %6d places %4d found %4d to find ",
            survey->room.id, tour->ticks + search->ticks, survey->place_count,
            survey->finding_count, survey_count_missed(survey));
}

static bool run_search(const Tour *tour, Search *search, bool shows_progress, Error *error) {
    const Survey *survey = search->survey;
    int64_t budget = tour->budget < 0 ? DEFAULT_TICKS : tour->budget;
    bool passes_through = survey->place_count > 0 && survey_count_missed(survey) == 0;
    double shown_at = 0;
    while (search->ticks < budget && !search->hung && !interrupt_requested()) {
        if (!search_round(search, budget - search->ticks, error)) {
            return false;
        }
        if (shows_progress && clock_now() > shown_at + 0.25) {
            shown_at = clock_now();
            show_progress(tour, search);
        }
        if ((tour->budget < 0 && search_has_run_dry(search)) ||
            (passes_through && search_is_complete(search)) ||
            (!survey->room.has_player && search->departure_count > 0)) {
            break;
        }
    }
    return true;
}

static bool choose_survey(Tour *tour, Visit *visit) {
    visit->survey = visit->from < 0 ? -1 : find_survey(tour, visit->arrival.name);
    visit->is_first = visit->survey < 0;
    if (visit->is_first) {
        if (!array_reserve(&tour->surveys, &tour->survey_capacity, tour->survey_count + 1,
                           sizeof(Survey))) {
            return false;
        }
        visit->survey = tour->survey_count++;
    }
    return true;
}

static bool make_visit(Tour *tour, int index, bool shows_progress, Error *error) {
    Visit *visit = &tour->visits[index];
    if (!choose_survey(tour, visit)) {
        return error_out_of_memory(error);
    }
    Survey *survey = &tour->surveys[visit->survey];
    Search search = {tour->team, survey, visit->route, .rng = {hash_int(tour->seed, index)}};
    search.is_repeat = count_searches(tour, visit, true) > 0;
    tour->team->routes.items[visit->route].is_entry = true;
    bool ok = search_open(&search, error);
    memcpy(visit->abilities, survey->room.abilities, sizeof visit->abilities);
    ok = ok && run_search(tour, &search, shows_progress, error) && traps_find(&search, error) &&
         shorten_findings(&search, error);
    tour->ticks += search.ticks;
    // A game's own title screen is passed through, on the way to the first room with a player.
    if (ok && (tour->all_rooms || !survey->room.has_player) &&
        !plan_visits(tour, &search, *visit)) {
        ok = error_out_of_memory(error);
    }
    search_close(&search);
    return ok;
}

static bool has_a_room_shut(const Tour *tour) {
    for (int i = 0; i < tour->survey_count; i++) {
        const RoomFacts *room = &tour->surveys[i].room;
        for (int j = 0; j < room->goal_count; j++) {
            if (room->goals[j].what == WHAT_ROOM && find_survey(tour, room->goals[j].name) < 0) {
                return true;
            }
        }
    }
    return false;
}

// Puts the first spare visit at the end of the queue, if there is one.
static bool call_up_spare(Tour *tour) {
    for (int i = 0; i < tour->visit_count; i++) {
        if (tour->visits[i].is_spare) {
            tour->visits[i].is_spare = false;
            return add_visit(tour, tour->visits[i]);
        }
    }
    return true;
}

bool tour_run(Tour *tour, bool shows_progress, Error *error) {
    if (!add_visit(tour, (Visit){.from = -1})) {
        return error_out_of_memory(error);
    }
    bool ok = true;
    for (int i = 0; i < tour->visit_count && ok; i++) {
        if (!tour->visits[i].is_spare && is_needed(tour, &tour->visits[i])) {
            ok = make_visit(tour, i, shows_progress, error);
        }
        if (!ok || interrupt_requested() ||
            (!tour->all_rooms && tour->surveys[tour->survey_count - 1].room.has_player)) {
            break;
        }
        if (i == tour->visit_count - 1 && has_a_room_shut(tour) && !call_up_spare(tour)) {
            ok = error_out_of_memory(error);
        }
    }
    if (shows_progress) {
        fprintf(stderr, "\r%78s\r", "");
    }
    return ok;
}

void tour_free(Tour *tour) {
    for (int i = 0; i < tour->survey_count; i++) {
        survey_free(&tour->surveys[i]);
    }
    free(tour->surveys);
    free(tour->visits);
    int_map_free(&tour->covered);
}
