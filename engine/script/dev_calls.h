// The calls that the console and the zone editor make into scripts/dev. Each replaces the contents
// of the Buffers that it is given. A call that changes the game may fail halfway, so a running
// game takes those through session/session_edit.h, which undoes them.
#pragma once

#include "script/overlay_scene.h"

// Runs a console line. `output` gets what it printed and returned, and may be NULL.
bool script_evaluate(Script *script, Phase phase, const char *line, Buffer *output, Error *error);

// Starts zeroed. The caller frees both Buffers.
typedef struct Completion {
    Buffer insertion; // the text that all the matching names go on with
    Buffer choices;   // those names on one line, or empty if there are fewer than two
} Completion;

// Completes the name that ends `typed`, a console line up to its cursor.
bool script_complete(Script *script, const char *typed, Completion *completion, Error *error);

// Overrides a zone's place until it is saved. A polygon's corner takes only `to.x` and `to.y`.
bool script_move_zone(Script *script, const ZoneId *zone, Rect to, Error *error);
// Writes the moved zones into their files. `report` gets a line on each, for the user, and
// `unsaved` an export of those that remain. It runs rooms' scripts on trial, so undo the call
// afterwards.
bool script_save_zones(Script *script, Buffer *report, Buffer *unsaved, Error *error);

// Copies the unsaved moves out of the simulation, so that they outlast a rewind. The bytes mean
// nothing to C, and are never empty.
bool script_export_zone_edits(Script *script, Buffer *edits, Error *error);
// Replaces the unsaved moves. Unless `lay_out` is set, zones stay put until the next reload.
bool script_import_zone_edits(Script *script, const Buffer *edits, bool lay_out, Error *error);
// `lines` gets the file, name and numbers of each exported move, for the user.
bool script_describe_zone_edits(Script *script, const Buffer *edits, Buffer *lines, Error *error);
