#include "devtools/explore/worker.h"

#include "session/tick_loop.h"

#include <string.h>

enum {
    FEWEST_BOOKMARKS = 3,
    // A long replay leaves a snapshot this many ticks before its end, for the routes that branch
    // off near there.
    BRANCH_TICKS = 80,
};

static int find_bookmark(const Worker *worker, int route) {
    int index = int_map_get(&worker->bookmark_of, (uint64_t)route) - 1;
    return index >= 0 && worker->bookmarks[index].route == route ? index : -1;
}

// Every route in a room goes through its entry, and replaying up to that can take a whole game. So
// the latest entries are kept, in up to a third of the bookmarks.
static int choose_bookmark_to_replace(const Worker *worker) {
    int entries = 0;
    for (int i = 1; i < worker->bookmark_count; i++) {
        entries += worker->bookmarks[i].is_entry;
    }
    bool replaces_entry = entries > max_int(1, worker->bookmark_count / 3);
    int oldest = -1;
    for (int i = 1; i < worker->bookmark_count; i++) {
        const Bookmark *bookmark = &worker->bookmarks[i];
        if (bookmark->is_entry == replaces_entry &&
            (oldest < 0 || bookmark->last_used < worker->bookmarks[oldest].last_used)) {
            oldest = i;
        }
    }
    return oldest;
}

static int free_bookmark(Worker *worker) {
    size_t wanted = arena_extent(script_arena(worker->script));
    int count = worker->bookmark_count;
    for (int i = 0; i < count; i++) {
        wanted += worker->bookmarks[i].snapshot.size;
    }
    bool fits = count < FEWEST_BOOKMARKS || (count < BOOKMARK_LIMIT && wanted <= worker->memory);
    return fits ? worker->bookmark_count++ : choose_bookmark_to_replace(worker);
}

static bool add_bookmark(Worker *worker, int route, bool is_entry, Error *error) {
    int index = free_bookmark(worker);
    Bookmark *bookmark = &worker->bookmarks[index];
    bookmark->route = route;
    bookmark->is_entry = is_entry;
    bookmark->seen = worker->seen;
    bookmark->last_used = ++worker->clock;
    if (!arena_save(script_arena(worker->script), &bookmark->snapshot) ||
        !int_map_set(&worker->bookmark_of, (uint64_t)route, index + 1)) {
        return error_out_of_memory(error);
    }
    return true;
}

bool worker_open(Worker *worker, ActionSet *actions, Error *error) {
    return script_explore_begin(worker->script, actions, error) &&
           script_explore_observe(worker->script, &worker->seen, &worker->sightings, error) &&
           add_bookmark(worker, 0, true, error);
}

void worker_close(Worker *worker) {
    for (int i = 0; i < worker->bookmark_count; i++) {
        arena_snapshot_free(&worker->bookmarks[i].snapshot);
    }
    int_map_free(&worker->bookmark_of);
    steps_free(&worker->replay);
}

static int nearest_bookmarked(const Worker *worker, const Steps *routes, int route) {
    while (find_bookmark(worker, route) < 0) {
        route = routes->items[route].parent;
    }
    return route;
}

int worker_distance(const Worker *worker, const Steps *routes, int route) {
    int nearest = nearest_bookmarked(worker, routes, route);
    return routes->items[route].total_ticks - routes->items[nearest].total_ticks;
}

bool worker_go(Worker *worker, const Steps *routes, int route, Error *error) {
    int nearest = nearest_bookmarked(worker, routes, route);
    Bookmark *bookmark = &worker->bookmarks[find_bookmark(worker, nearest)];
    bookmark->last_used = ++worker->clock;
    arena_restore(script_arena(worker->script), &bookmark->snapshot);
    worker->seen = bookmark->seen;
    Steps *replay = &worker->replay;
    if (!routes_list(routes, nearest, route, replay)) {
        return error_out_of_memory(error);
    }
    int branch = replay->count - BRANCH_TICKS / STEP_TICKS;
    for (int i = 0; i < replay->count; i++) {
        const Step *step = &replay->items[i];
        bool is_entry = i > 0 && replay->items[i - 1].is_entry;
        bool is_branch = i == branch && i > BRANCH_TICKS / STEP_TICKS;
        if ((is_entry || is_branch) && !add_bookmark(worker, step->parent, is_entry, error)) {
            return false;
        }
        worker_play(worker, step->actions, step->ticks);
        if (worker->sightings.count > 0 && worker->sightings.items[0].what == WHAT_ERROR) {
            return error_set(error, "a route that had worked failed when it was played again: %s",
                             worker->fault.text);
        }
    }
    worker->seen.at = routes->items[route].at;
    if (route != nearest && !add_bookmark(worker, route, routes->items[route].is_entry, error)) {
        return false;
    }
    script_explore_expect_restore(worker->script);
    return true;
}

bool sighting_is_hang(const Sighting *sighting) {
    return sighting->what == WHAT_ERROR && strstr(sighting->name, "the script ran for too long");
}

static void sight_error(Worker *worker) {
    Sighting *sighting = &worker->sightings.items[0];
    *sighting = (Sighting){.what = WHAT_ERROR, .at = worker->seen.at};
    int length = min_int((int)strcspn(worker->fault.text, "\n"), EXPLORE_NAME_SIZE - 1);
    memcpy(sighting->name, worker->fault.text, (size_t)length);
    worker->sightings.count = 1;
    worker->seen.footing = FOOTING_GONE;
}

Step worker_play(Worker *worker, ActionSet actions, int ticks) {
    Script *script = worker->script;
    InputRun for_ever = {.last_tick = INT64_MAX, .input = {.actions = actions}};
    Recording input = {.runs = &for_ever, .run_count = 1};
    TickLoop loop = {.script = script, .input = &input, .muted = true};
    int64_t began = script_ticks_done(script);
    if (!tick_loop_run(&loop, began + ticks, &worker->fault) ||
        !script_explore_observe(script, &worker->seen, &worker->sightings, &worker->fault)) {
        sight_error(worker);
    } else if (script_quit_status(script) >= 0) {
        worker->seen.footing = FOOTING_GONE;
    }
    script_discard_effects(script, NULL);
    return (Step){.actions = actions,
                  .ticks = (int)(script_ticks_done(script) - began),
                  .at = worker->seen.at,
                  .resting = worker->seen.footing == FOOTING_RESTING};
}
