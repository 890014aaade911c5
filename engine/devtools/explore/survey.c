#include "devtools/explore/survey.h"

#include <stdlib.h>
#include <string.h>

// An error's message may hold a number that differs each time, so only so many are kept.
enum { FAULT_LIMIT = 20 };

void survey_free(Survey *survey) {
    free(survey->room.goals);
    free(survey->findings);
    free(survey->places);
    int_map_free(&survey->exit_set);
    int_map_free(&survey->place_set);
    *survey = (Survey){0};
}

// Errors are the same if they come from the same file and line.
static size_t significant_length(What what, const char *name) {
    const char *after_line = what == WHAT_ERROR ? strstr(name, ": ") : NULL;
    return after_line ? (size_t)(after_line - name) + 1 : EXPLORE_NAME_SIZE;
}

Finding *survey_find(const Survey *survey, What what, const char *name) {
    for (int i = 0; i < survey->finding_count; i++) {
        const Sighting *known = &survey->findings[i].sighting;
        if (known->what == what &&
            strncmp(known->name, name, significant_length(what, name)) == 0) {
            return &survey->findings[i];
        }
    }
    return NULL;
}

bool survey_wants(const Survey *survey, const Steps *routes, const Sighting *sighting, int ticks) {
    const Finding *known = survey_find(survey, sighting->what, sighting->name);
    if (known) {
        return !known->settled && ticks < routes->items[known->route].total_ticks;
    }
    int alike = 0;
    for (int i = 0; i < survey->finding_count; i++) {
        alike += survey->findings[i].sighting.what == sighting->what;
    }
    return !what_is_fault(sighting->what) || alike < FAULT_LIMIT;
}

bool survey_add(Survey *survey, Finding finding) {
    Finding *slot = survey_find(survey, finding.sighting.what, finding.sighting.name);
    if (!slot) {
        if (!array_reserve(&survey->findings, &survey->finding_capacity, survey->finding_count + 1,
                           sizeof finding)) {
            return false;
        }
        slot = &survey->findings[survey->finding_count++];
    }
    *slot = finding;
    return true;
}

bool survey_add_place(Survey *survey, const Observation *seen) {
    if (int_map_get(&survey->place_set, seen->place)) {
        return true;
    }
    if (!array_reserve(&survey->places, &survey->place_capacity, survey->place_count + 1,
                       sizeof(Vec2))) {
        return false;
    }
    survey->places[survey->place_count++] = seen->at;
    return int_map_set(&survey->place_set, seen->place, 1);
}

int survey_count_missed(const Survey *survey) {
    int count = 0;
    for (int i = 0; i < survey->room.goal_count; i++) {
        count += !survey_find(survey, survey->room.goals[i].what, survey->room.goals[i].name);
    }
    return count;
}
