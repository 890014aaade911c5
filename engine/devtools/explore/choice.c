#include "devtools/explore/choice.h"

#include <limits.h>

enum {
    PIXELS_PER_OUTING = 12,
    NEWEST_CELLS = 96,
    CELLS_FOR_A_WIN = 8,
    DRAWS = 24, // cells compared for each outing
};

// The player may die with the boss, so a win counts only after some walking about.
static bool has_won(const Search *search) {
    return search->cells_past_fight >= CELLS_FOR_A_WIN;
}

// A fight leaves thousands of cells, which would crowd out those from after it.
static bool is_outdated(const Search *search, const Cell *cell) {
    return has_won(search) && cell->seen.foe_health > 0;
}

// Lower is more promising. Cells in the air are many, and often lead only to a death.
static int staleness(const Search *search, int index) {
    const Cell *cell = &search->cells[index];
    if (is_outdated(search, cell)) {
        return INT_MAX;
    }
    int wear = 1 + cell->visits + 6 * cell->outings;
    return cell->seen.footing == FOOTING_RESTING ? wear : 4 * wear + 8;
}

static int choose_fresh_cell(Search *search) {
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
        if (best < 0 || staleness(search, index) < staleness(search, best)) {
            best = index;
        }
    }
    return best;
}

static Vec2 nearest_point(Rect box, Vec2 from) {
    return (Vec2){maths_clamp(from.x, box.x, box.x + box.w),
                  maths_clamp(from.y, box.y, box.y + box.h)};
}

// Nearness counts for less each time that a cell is tried, so a dead end is given up.
static int choose_cell_near(Search *search, Rect box, Aim *aim) {
    int best = 0;
    double lowest = INFINITY;
    for (int i = 1; i < search->cell_count; i++) {
        const Cell *cell = &search->cells[i];
        Vec2 from = cell->seen.at, to = nearest_point(box, from);
        double climb = from.y - to.y;
        double cost = fabs(to.x - from.x) + (climb > 0 ? 1.5 * climb : -climb);
        cost += PIXELS_PER_OUTING * cell->outings;
        if (cell->seen.footing != FOOTING_RESTING) {
            cost += PIXELS_PER_OUTING * (8 + 8 * cell->outings);
        }
        // The newer of two equals has got further with whatever is in the way.
        if (cost <= lowest && !is_outdated(search, cell)) {
            best = i;
            lowest = cost;
        }
    }
    *aim = (Aim){.is_set = true, .at = nearest_point(box, search->cells[best].seen.at)};
    return best;
}

static int choose_cell_at(Search *search, Vec2 at, Aim *aim) {
    return choose_cell_near(search, (Rect){at.x, at.y, 0, 0}, aim);
}

// The cell in which a fight with a boss is going best, or -1 if there is no fight.
static int choose_fight(const Search *search) {
    int best = -1;
    double lowest = INFINITY;
    for (int i = 1; i < search->cell_count; i++) {
        const Cell *cell = &search->cells[i];
        double cost = 0.02 * cell->outings - observation_standing(&cell->seen);
        cost += cell->seen.footing == FOOTING_RESTING ? 0 : 0.03;
        if (cell->seen.foe_health > 0 && cost < lowest) {
            best = i;
            lowest = cost;
        }
    }
    return best;
}

// One of the goals that are still to find, or NULL.
static const Goal *choose_goal(Search *search) {
    const RoomFacts *room = &search->survey->room;
    for (int tries = 0; tries < room->goal_count; tries++) {
        const Goal *goal = &room->goals[rng_int(&search->rng, 0, room->goal_count - 1)];
        if (!search_has_found(search, goal->what, goal->name)) {
            return goal;
        }
    }
    return NULL;
}

int choice_make(Search *search, Aim *aim) {
    *aim = (Aim){0};
    Rng *rng = &search->rng;
    if (search->haven.is_set && rng_unit(rng) < 0.5) {
        return choose_cell_at(search, search->haven.at, aim);
    }
    int fight = !has_won(search) && rng_unit(rng) < 0.75 ? choose_fight(search) : -1;
    if (fight >= 0) {
        *aim = (Aim){.is_set = true, .fights = true, .at = search->cells[fight].seen.foe};
        return fight;
    }
    double draw = rng_unit(rng);
    const Goal *goal = draw < 0.15 ? choose_goal(search) : NULL;
    if (goal) {
        return choose_cell_near(search, goal->box, aim);
    }
    const Lead *lead = draw < 0.7 ? leads_choose(&search->leads, rng) : NULL;
    return lead ? choose_cell_at(search, lead->at, aim) : choose_fresh_cell(search);
}
