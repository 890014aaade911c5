#include "devtools/explore/traps.h"

#include "os/interrupt.h"

// In ticks.
enum {
    LONGEST_FALL = 240,   // from the entry to the ground
    EXHAUSTED = 20000,    // with nothing new for this long, a search has seen all there is
    LONGEST_TRY = 60000,  // for one place
    LONGEST_HUNT = 90000, // for all of them, after which no further one is tried
    FIRST_ROUND = 800,    // most places take only a run or two to leave
};

static bool find_home(TrapHunt *hunt, Error *error) {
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
    hunt->home = worker->seen;
    return true;
}

static void spread_safety(const TrapHunt *hunt, Search *search) {
    for (int i = 1; i < search->cell_count; i++) {
        Cell *cell = &search->cells[i];
        cell->safe |= cell->seen.footing == FOOTING_RESTING && cell->seen.place == hunt->home.place;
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

// Each of the two searches learns the safe cells of the other.
static void share_safety(TrapHunt *hunt) {
    for (int i = 1; i < hunt->escape.cell_count; i++) {
        Cell *cell = &hunt->escape.cells[i];
        int known = int_map_get(&hunt->search->cell_of, cell->seen.situation);
        if (known && cell->seen.footing == FOOTING_RESTING) {
            cell->safe |= hunt->search->cells[known].safe;
            hunt->search->cells[known].safe = cell->safe;
        }
    }
}

// Visits pile up in a trap, so the most visited cell is the likeliest. A fight with a boss
// shuts the player in on purpose.
static Cell *choose_suspect(const TrapHunt *hunt) {
    Cell *suspect = NULL;
    for (int i = 1; i < hunt->search->cell_count; i++) {
        Cell *cell = &hunt->search->cells[i];
        if (!cell->safe && cell->seen.footing == FOOTING_RESTING && cell->seen.foe_health <= 0 &&
            !int_map_get(&hunt->tried, cell->seen.place) &&
            (!suspect || cell->visits > suspect->visits)) {
            suspect = cell;
        }
    }
    return suspect;
}

static Vec2 nearest_safety(const TrapHunt *hunt) {
    Vec2 from = hunt->suspect->seen.at, nearest = hunt->home.at;
    for (int i = 1; i < hunt->search->cell_count; i++) {
        const Cell *cell = &hunt->search->cells[i];
        Vec2 at = cell->seen.at;
        if (cell->safe && cell->seen.place != hunt->suspect->seen.place &&
            fabs(at.x - from.x) + fabs(at.y - from.y) <
                fabs(nearest.x - from.x) + fabs(nearest.y - from.y)) {
            nearest = at;
        }
    }
    return nearest;
}

static bool has_escaped(TrapHunt *hunt) {
    share_safety(hunt);
    spread_safety(hunt, &hunt->escape);
    share_safety(hunt);
    for (int i = 0; i < hunt->escape.cell_count; i++) {
        if (hunt->escape.cells[i].safe) {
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

static bool is_exhausted(const Search *escape) {
    return escape->ticks - escape->last_news >= EXHAUSTED;
}

static bool give_up_escape(TrapHunt *hunt) {
    const Search *escape = &hunt->escape;
    bool ok = int_map_set(&hunt->tried, hunt->suspect->seen.place, 1);
    for (int i = 1; i < escape->cell_count && ok; i++) {
        ok = int_map_set(&hunt->tried, escape->cells[i].seen.place, 1);
    }
    bool trapped = is_exhausted(escape) && !holds_known_trap(escape);
    return ok && (!trapped || add_trap(hunt->search, hunt->suspect));
}

static bool begin_escape(TrapHunt *hunt, Error *error) {
    Search *search = hunt->search;
    spread_safety(hunt, search);
    hunt->suspect = choose_suspect(hunt);
    hunt->is_over = !hunt->suspect || search->hung || hunt->ticks >= LONGEST_HUNT;
    if (hunt->is_over) {
        return true;
    }
    hunt->escape = (Search){search->team, search->survey, hunt->suspect->route,
                            .rng = {rng_next(&search->rng)},
                            .haven = {.is_set = true, .at = nearest_safety(hunt)}};
    return search_open(&hunt->escape, error);
}

static bool go_on_escaping(TrapHunt *hunt, int64_t ticks, Error *error) {
    Search *escape = &hunt->escape;
    int64_t round = FIRST_ROUND + escape->ticks;
    if (!search_round(escape, round < ticks ? round : ticks, error)) {
        return false;
    }
    hunt->suspect->safe = has_escaped(hunt);
    if (!hunt->suspect->safe) {
        if (!escape->hung && escape->ticks < LONGEST_TRY && !is_exhausted(escape)) {
            return true;
        }
        if (!give_up_escape(hunt)) {
            return error_out_of_memory(error);
        }
    }
    if (!search_adopt_departures(hunt->search, escape)) {
        return error_out_of_memory(error);
    }
    hunt->ticks += escape->ticks;
    hunt->search->hung = escape->hung;
    hunt->suspect = NULL;
    search_close(escape);
    return true;
}

bool trap_hunt_advance(TrapHunt *hunt, int64_t ticks, Error *error) {
    if (!hunt->has_begun) {
        hunt->has_begun = true;
        hunt->is_over = hunt->search->hung;
        return hunt->is_over || find_home(hunt, error);
    }
    return hunt->suspect ? go_on_escaping(hunt, ticks, error) : begin_escape(hunt, error);
}

void trap_hunt_free(TrapHunt *hunt) {
    search_close(&hunt->escape);
    int_map_free(&hunt->tried);
    *hunt = (TrapHunt){0};
}

bool traps_find(Search *search, Error *error) {
    TrapHunt hunt = {.search = search};
    bool ok = true;
    while (ok && !hunt.is_over && !interrupt_requested()) {
        ok = trap_hunt_advance(&hunt, LONGEST_TRY, error);
    }
    trap_hunt_free(&hunt);
    return ok;
}
