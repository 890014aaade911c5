#include "devtools/explore/tour.h"

#include "devtools/explore/shorten.h"
#include "devtools/explore/traps.h"
#include "os/clock.h"
#include "os/interrupt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    VISITS_PER_ROOM = 8,
    // Without --ticks, a search ends after this many ticks with no new finding or place to stand.
    PATIENCE = 60000,
    PATIENCE_WHEN_COMPLETE = 10000,
};

static int find_survey(const Tour *tour, const char *room) {
    for (int i = 0; i < tour->survey_count; i++) {
        if (strcmp(tour->surveys[i].room.id, room) == 0) {
            return i;
        }
    }
    return -1;
}

static uint64_t arrival_key(const char *room, const char *from, uint64_t progress) {
    return hash_bytes(hash_bytes(progress, room, strlen(room)), from, strlen(from));
}

static bool add_visit(Tour *tour, Visit visit) {
    if (!array_reserve(&tour->visits, &tour->visit_capacity, tour->visit_count + 1, sizeof visit)) {
        return false;
    }
    visit.survey = -1;
    tour->visits[tour->visit_count++] = visit;
    return true;
}

static bool is_needed(const Tour *tour, const Visit *visit) {
    if (visit->from < 0) {
        return true;
    }
    int survey = find_survey(tour, visit->arrival.name), earlier = 0;
    for (int i = 0; i < tour->visit_count; i++) {
        earlier += survey >= 0 && tour->visits[i].survey == survey;
    }
    const char *from = tour->surveys[visit->from].room.id;
    uint64_t key = arrival_key(visit->arrival.name, from, visit->arrival.progress);
    return earlier < VISITS_PER_ROOM && !int_map_get(&tour->covered, key);
}

// Coming back in by a way that he has just gone out by would show nothing new.
static bool plan_visits(Tour *tour, const Search *search, Visit visit) {
    const char *room = search->survey->room.id;
    const char *from = visit.from < 0 ? "" : tour->surveys[visit.from].room.id;
    bool ok = int_map_set(&tour->covered, arrival_key(room, from, visit.arrival.progress), 1);
    for (int i = 0; i < search->departure_count && ok; i++) {
        const Departure *departure = &search->departures[i];
        const Sighting *way = &departure->sighting;
        ok = int_map_set(&tour->covered, arrival_key(room, way->name, way->progress), 1) &&
             add_visit(tour, (Visit){*way, .from = visit.survey, .route = departure->route});
    }
    return ok;
}

static bool has_found_known_exits(const Search *search) {
    const Survey *survey = search->survey;
    for (int i = 0; i < survey->finding_count; i++) {
        const Sighting *known = &survey->findings[i].sighting;
        bool found = known->what != WHAT_ROOM;
        for (int j = 0; j < search->departure_count && !found; j++) {
            found = strcmp(search->departures[j].sighting.name, known->name) == 0;
        }
        if (!found) {
            return false;
        }
    }
    return true;
}

static void show_progress(const Tour *tour, const Search *search) {
    const Survey *survey = search->survey;
    fprintf(stderr, "\r%-20.20s %9" PRId64 " ticks %6d places %4d found %4d to find ",
            survey->room.id, tour->ticks + search->ticks, survey->place_count,
            survey->finding_count, survey_count_missed(survey));
}

static bool run_search(const Tour *tour, Search *search, bool shows_progress, Error *error) {
    const Survey *survey = search->survey;
    int64_t budget = tour->budget < 0 ? DEFAULT_TICKS : tour->budget, last_gain = 0;
    bool passes_through = survey->place_count > 0 && survey_count_missed(survey) == 0;
    double shown_at = 0;
    while (search->ticks < budget && !search->hung && !interrupt_requested()) {
        int known = survey->finding_count;
        if (!search_round(search, budget - search->ticks, error)) {
            return false;
        }
        if (survey->finding_count > known || search->last_new_ground > last_gain) {
            last_gain = search->ticks;
        }
        if (shows_progress && clock_now() > shown_at + 0.25) {
            shown_at = clock_now();
            show_progress(tour, search);
        }
        bool complete = survey_count_missed(survey) == 0 && has_found_known_exits(search);
        int patience = complete && survey->room.goal_count > 0 ? PATIENCE_WHEN_COMPLETE : PATIENCE;
        if ((tour->budget < 0 && search->ticks - last_gain >= patience) ||
            (passes_through && complete) ||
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

bool tour_run(Tour *tour, bool shows_progress, Error *error) {
    if (!add_visit(tour, (Visit){.from = -1})) {
        return error_out_of_memory(error);
    }
    bool ok = true;
    for (int i = 0; i < tour->visit_count && ok; i++) {
        if (is_needed(tour, &tour->visits[i])) {
            ok = make_visit(tour, i, shows_progress, error);
        }
        if (!ok || interrupt_requested() ||
            (!tour->all_rooms && tour->surveys[tour->survey_count - 1].room.has_player)) {
            break;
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
