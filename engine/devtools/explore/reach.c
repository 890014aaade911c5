#include "devtools/explore/reach.h"

#include "devtools/explore/search.h"

static const Finding *first_outcome(const Survey *survey) {
    for (int i = 0; i < survey->finding_count; i++) {
        What what = survey->findings[i].sighting.what;
        if (what == WHAT_GOAL || what == WHAT_ERROR) {
            return &survey->findings[i];
        }
    }
    return NULL;
}

static bool report_outcome(const Team *team, const Finding *outcome, Reach *reach, Error *error) {
    reach->found = outcome->sighting.what == WHAT_GOAL;
    reach->route_ticks = team->routes.items[outcome->route].total_ticks;
    if (reach->recording && !routes_record(&team->routes, outcome->route, reach->recording)) {
        return error_out_of_memory(error);
    }
    if (!reach->found) {
        return error_set(error, "%s (met by the search)", outcome->sighting.name);
    }
    return true;
}

bool reach_goal(Script *script, Reach *reach, Error *error) {
    ArenaSnapshot before = {0};
    if (!arena_save(script_arena(script), &before)) {
        return error_out_of_memory(error);
    }
    Team team = {0};
    Survey survey = {0};
    Search search = {&team, &survey, .rng = {reach->seed}};
    bool ok = team_open(&team, &script, 1, error) && search_open(&search, error);
    while (ok && search.ticks < reach->budget && !first_outcome(&survey)) {
        ok = search_round(&search, reach->budget - search.ticks, error);
    }
    if (ok && first_outcome(&survey)) {
        ok = report_outcome(&team, first_outcome(&survey), reach, error);
    }
    search_close(&search);
    survey_free(&survey);
    team_close(&team);
    arena_restore(script_arena(script), &before);
    arena_snapshot_free(&before);
    return ok;
}
