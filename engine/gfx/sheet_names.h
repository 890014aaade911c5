// What the names of an Aseprite sheet's frames say about how it was exported. By default a name is
// "title (layer) #tag number.aseprite", with the layer and the tag only if the export was split by
// them. Names of any other form say nothing. Private to gfx/.
#pragma once

#include "base/json.h"

typedef struct FrameNames {
    const cJSON *frames;
    bool by_tag;             // the frames were exported tag by tag
    bool moved;              // and so some tag is not where its numbers say
    const char *misnumbered; // the first name that shows frames left out or repeated, or NULL
} FrameNames;

FrameNames frame_names_read(const cJSON *frames, const cJSON *tags);
// The first run of frames that carry the tag's name. Returns false if there is none.
bool frame_names_find_tag(const FrameNames *names, const char *tag, int *first, int *last);
