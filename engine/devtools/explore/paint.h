// Draws a survey: a dot for each place that the player got to, the route to each finding, and the
// goals, green if they were reached and orange if not. Faults are red.
#pragma once

#include "devtools/explore/survey.h"
#include "gfx/text.h"

// A point of the room is drawn at `origin` plus `scale` times its place.
typedef struct Easel {
    DrawList *list;
    Font *font;
    Vec2 origin;
    double scale;
} Easel;

void paint_survey(const Easel *easel, const Survey *survey, const Steps *routes);
// Writes a PNG of the survey over the room's map.
bool paint_picture(const Survey *survey, const Steps *routes, const char *path, Error *error);
