// Named actions, such as "jump", and the controls that hold them. A running game has one ActionMap,
// which is the only list of its actions: scripts, recordings and the devices all number them by it.
// Actions are added but never removed, so input that was recorded earlier keeps its meaning.
#pragma once

#include "input/control.h"

enum { ACTION_LIMIT = 64, ACTION_NAME_SIZE = 32, ACTION_CONTROL_LIMIT = 8 };

typedef struct Action {
    char name[ACTION_NAME_SIZE];
    Control controls[ACTION_CONTROL_LIMIT];
    int control_count;
} Action;

typedef struct ActionMap {
    Action actions[ACTION_LIMIT];
    int count;
} ActionMap;

// In this order: left right up down jump dash grab attack attack2 interact pause.
ActionMap action_map_defaults(void);

// The action's index, or -1. `error` may be NULL.
int action_map_find(const ActionMap *action_map, const char *name, Error *error);
// Finds the action, or adds it with no controls. Returns -1 for a bad name or a full table.
int action_map_add(ActionMap *action_map, const char *name, Error *error);

bool action_has(const Action *action, Control control);
// Returns false when the action has all the controls it can hold.
bool action_bind(Action *action, Control control);
