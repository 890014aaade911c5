#include "devtools/explore/traps.h"

#include "os/interrupt.h"

// In ticks.
enum {
    LONGEST_FALL = 240,   // from the entry to the ground
    EXHAUSTED = 20000,    // with nothing new for this long, a search has seen all there is
    LONGEST_TRY = 60000,  // for one place
    LONGEST_HUNT = 90000, // for all of them, after which no further one is tried
};

typedef struct Hunt {
    Search *search;
    uint64_t home; // the place where he lands if he does nothing
    IntMap tried;  // places
    int64_t ticks;
} Hunt;

static bool find_home(Hunt *hunt, Error *error) {
    Team *team = hunt->search->team;
    Worker *worker = team->workers;
    if (!worker_go(worker, &team->routes, hunt->search->entry, error)) {
        return false;
    }
    for (int ticks = 0; ticks < LONGEST_FALL; ticks += STEP_TICKS) {
        if (worker_play(worker, 0, STEP_TICKS).resting || worker->seen.footing == FOOTING_GONE) {
            break;
        }
    }
    hunt->home = worker->seen.place;
    return true;
}

static void spread_safety(const Hunt *hunt) {
    Search *search = hunt->search;
    for (int i = 1; i < search->cell_count; i++) {
        search->cells[i].safe |= search->cells[i].seen.place == hunt->home;
    }
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int i = search->link_count - 1; i >= 0; i--) {
            Cell *from = &search->cells[search->links[i].from];
            if (!from->safe && search->cells[search->links[i].to].safe) {
                from->safe = spreading = true;
            }
        }
    }
}

// He piles up visits in a trap, so the most visited cell is the likeliest.
static Cell *choose_suspect(const Hunt *hunt) {
    Cell *suspect = NULL;
    for (int i = 1; i < hunt->search->cell_count; i++) {
        Cell *cell = &hunt->search->cells[i];
        if (!cell->safe && cell->seen.footing == FOOTING_RESTING &&
            !int_map_get(&hunt->tried, cell->seen.place) &&
            (!suspect || cell->visits > suspect->visits)) {
            suspect = cell;
        }
    }
    return suspect;
}

static bool has_escaped(const Hunt *hunt, const Search *escape) {
    for (int i = 0; i < escape->cell_count; i++) {
        const Cell *cell = &escape->cells[i];
        int known = int_map_get(&hunt->search->cell_of, cell->seen.situation);
        bool rests = cell->seen.footing == FOOTING_RESTING;
        if (cell->safe || (rests && cell->seen.place == hunt->home) ||
            (rests && known && hunt->search->cells[known].safe)) {
            return true;
        }
    }
    return false;
}

static bool add_trap(Search *search, const Cell *cell) {
    Finding trap = {{.what = WHAT_TRAP, .at = cell->seen.at}, search->entry, cell->route, false};
    snprintf(trap.sighting.name, EXPLORE_NAME_SIZE, "%d,%d", (int)cell->seen.at.x,
             (int)cell->seen.at.y);
    return survey_add(search->survey, trap);
}

// Whether this part of the room has been reported already, from another of its places.
static bool holds_known_trap(const Search *escape) {
    const Survey *survey = escape->survey;
    for (int i = 0; i < survey->finding_count; i++) {
        const Sighting *trap = &survey->findings[i].sighting;
        for (int j = 1; j < escape->cell_count && trap->what == WHAT_TRAP; j++) {
            Vec2 at = escape->cells[j].seen.at;
            if (fabs(at.x - trap->at.x) < 16 && fabs(at.y - trap->at.y) < 1) {
                return true;
            }
        }
    }
    return false;
}

static bool conclude(Hunt *hunt, const Search *escape, Cell *suspect) {
    suspect->safe = has_escaped(hunt, escape);
    if (suspect->safe) {
        return true;
    }
    bool ok = int_map_set(&hunt->tried, suspect->seen.place, 1);
    for (int i = 1; i < escape->cell_count && ok; i++) {
        ok = int_map_set(&hunt->tried, escape->cells[i].seen.place, 1);
    }
    bool trapped = escape->ticks - escape->last_news >= EXHAUSTED && !holds_known_trap(escape);
    return ok && (!trapped || add_trap(hunt->search, suspect));
}

static bool try_to_escape(Hunt *hunt, Cell *suspect, Error *error) {
    Search *search = hunt->search;
    Search escape = {search->team, search->survey, suspect->route, .rng = {rng_next(&search->rng)}};
    bool ok = search_open(&escape, error);
    while (ok && !escape.hung && !has_escaped(hunt, &escape) && escape.ticks < LONGEST_TRY &&
           escape.ticks - escape.last_news < EXHAUSTED && !interrupt_requested()) {
        ok = search_round(&escape, ROUND_TICKS / 2, error);
    }
    hunt->ticks += escape.ticks;
    search->hung = escape.hung;
    if (ok && !conclude(hunt, &escape, suspect)) {
        ok = error_out_of_memory(error);
    }
    search_close(&escape);
    return ok;
}

bool traps_find(Search *search, Error *error) {
    Hunt hunt = {.search = search};
    bool ok = find_home(&hunt, error);
    while (ok && !search->hung && hunt.ticks < LONGEST_HUNT && !interrupt_requested()) {
        spread_safety(&hunt);
        Cell *suspect = choose_suspect(&hunt);
        if (!suspect) {
            break;
        }
        ok = try_to_escape(&hunt, suspect, error);
    }
    int_map_free(&hunt.tried);
    return ok;
}
