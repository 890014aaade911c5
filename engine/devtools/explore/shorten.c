#include "devtools/explore/shorten.h"

#include "os/interrupt.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS_PER_FINDING = 1500, // spent on trying cuts
    MOST_CUTS = 24,
    SAME_SPOT = 6, // pixels
};

typedef struct Trial {
    Finding *finding;
    Rng rng;
    Steps best, attempt;
    int ticks;
    bool confirmed;
} Trial;

typedef struct Trials {
    const Search *search;
    Trial *items;
} Trials;

// The steps from `first` up to, but not including, `end`.
typedef struct Cut {
    int first, end;
} Cut;

static bool has_happened(Trial *trial, const Worker *worker) {
    Sighting *wanted = &trial->finding->sighting;
    for (int i = 0; i < worker->sightings.count; i++) {
        const Sighting *seen = &worker->sightings.items[i];
        if ((seen->what == wanted->what && strcmp(seen->name, wanted->name) == 0) ||
            (sighting_is_hang(seen) && sighting_is_hang(wanted))) {
            wanted->at = seen->at;
            return true;
        }
    }
    return false;
}

// Plays the best route without the cut, and keeps the result if it still works.
static bool try_cut(Trial *trial, Worker *worker, Cut cut) {
    const Sighting *wanted = &trial->finding->sighting;
    trial->attempt.count = 0;
    for (int i = 0; i < trial->best.count; i++) {
        if (i >= cut.first && i < cut.end) {
            continue;
        }
        Step step = worker_play(worker, trial->best.items[i].actions, trial->best.items[i].ticks);
        trial->ticks += step.ticks;
        if (!steps_append(&trial->attempt, step)) {
            return false;
        }
        bool is_trapped = wanted->what == WHAT_TRAP && i == trial->best.count - 1 &&
                          step.at.x == wanted->at.x && step.at.y == wanted->at.y;
        if (is_trapped || has_happened(trial, worker)) {
            Steps longer = trial->best;
            trial->best = trial->attempt;
            trial->attempt = longer;
            trial->confirmed = true;
            break;
        }
        if (worker->seen.footing == FOOTING_GONE) {
            break;
        }
    }
    return true;
}

// Prefers a detour: a stretch that ends where it began.
static Cut choose_cut(Trial *trial) {
    const Step *steps = trial->best.items;
    int count = trial->best.count;
    int first = (int)rng_int(&trial->rng, 0, count - 1);
    for (int from = first; from < count; from++) {
        for (int to = count - 2; to > from && steps[from].resting; to--) {
            if (steps[to].resting && fabs(steps[to].at.x - steps[from].at.x) <= SAME_SPOT &&
                fabs(steps[to].at.y - steps[from].at.y) < 1 && rng_int(&trial->rng, 0, 1)) {
                return (Cut){from + 1, to + 1};
            }
        }
    }
    return (Cut){first, first + (int)rng_int(&trial->rng, 1, 4)};
}

static bool run_trial(void *user, int job, Worker *worker, Error *error) {
    const Search *search = ((Trials *)user)->search;
    const Steps *routes = &search->team->routes;
    Trial *trial = &((Trials *)user)->items[job];
    if (!routes_list(routes, search->entry, trial->finding->route, &trial->best)) {
        return error_out_of_memory(error);
    }
    // A trap may depend on all that happened on the way, so its route is left whole.
    int cuts = trial->finding->sighting.what == WHAT_TRAP || search->hung ? 0 : MOST_CUTS;
    for (int i = 0; i <= cuts && trial->ticks < TICKS_PER_FINDING; i++) {
        if (!worker_go(worker, routes, search->entry, error)) {
            return false;
        }
        if (!try_cut(trial, worker, i == 0 ? (Cut){0} : choose_cut(trial))) {
            return error_out_of_memory(error);
        }
        if (!trial->confirmed || interrupt_requested()) {
            break;
        }
    }
    return true;
}

static bool settle(Search *search, const Trial *trial) {
    Finding *finding = trial->finding;
    finding->entry = finding->route = search->entry;
    for (int i = 0; i < trial->best.count && finding->route >= 0; i++) {
        finding->route = routes_add(&search->team->routes, finding->route, trial->best.items[i]);
    }
    finding->settled = trial->confirmed && finding->route >= 0;
    return finding->route >= 0;
}

static void drop_unsettled(Survey *survey) {
    int kept = 0;
    for (int i = 0; i < survey->finding_count; i++) {
        if (survey->findings[i].settled) {
            survey->findings[kept++] = survey->findings[i];
        }
    }
    survey->finding_count = kept;
}

bool shorten_findings(Search *search, Error *error) {
    Survey *survey = search->survey;
    Trials trials = {search, calloc((size_t)survey->finding_count + 1, sizeof(Trial))};
    int *starts = calloc((size_t)survey->finding_count + 1, sizeof *starts);
    if (!trials.items || !starts) {
        free(trials.items);
        free(starts);
        return error_out_of_memory(error);
    }
    int count = 0;
    for (int i = 0; i < survey->finding_count; i++) {
        if (!survey->findings[i].settled) {
            starts[count] = search->entry;
            trials.items[count++] = (Trial){&survey->findings[i], .rng = {rng_next(&search->rng)}};
        }
    }
    bool ok = team_run(search->team, &(Batch){count, starts, run_trial, &trials}, error);
    for (int i = 0; i < count; i++) {
        if (ok && !settle(search, &trials.items[i])) {
            ok = error_out_of_memory(error);
        }
        steps_free(&trials.items[i].best);
        steps_free(&trials.items[i].attempt);
    }
    drop_unsettled(survey);
    free(trials.items);
    free(starts);
    return ok;
}
