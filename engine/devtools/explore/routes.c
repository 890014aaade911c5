#include "devtools/explore/routes.h"

#include "base/buffer.h"

#include <stdlib.h>

bool steps_append(Steps *steps, Step step) {
    if (!array_reserve(&steps->items, &steps->capacity, steps->count + 1, sizeof step)) {
        return false;
    }
    steps->items[steps->count++] = step;
    return true;
}

bool routes_list(const Steps *routes, int from, int to, Steps *list) {
    int count = 0;
    for (int route = to; route != from; route = routes->items[route].parent) {
        count++;
    }
    if (!array_reserve(&list->items, &list->capacity, count + 1, sizeof(Step))) {
        return false;
    }
    list->count = count;
    for (int route = to; route != from; route = routes->items[route].parent) {
        list->items[--count] = routes->items[route];
    }
    return true;
}

bool routes_record(const Steps *routes, int route, Recording *recording) {
    Steps list = {0};
    bool ok = routes_list(routes, 0, route, &list);
    for (int i = 0; i < list.count && ok; i++) {
        TickInput input = {.actions = list.items[i].actions};
        ok = recording_extend(recording, list.items[i].ticks, input);
    }
    steps_free(&list);
    return ok;
}

int routes_add(Steps *routes, int parent, Step step) {
    step.is_entry = false;
    step.parent = parent;
    step.total_ticks = routes->items[parent].total_ticks + step.ticks;
    return steps_append(routes, step) ? routes->count - 1 : -1;
}

void steps_free(Steps *steps) {
    free(steps->items);
    *steps = (Steps){0};
}
