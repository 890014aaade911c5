#include "gfx/sheet_names.h"

#include "base/path.h"
#include "gfx/sheet_reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct FrameName {
    const char *text; // NULL if it is not of the default form
    size_t stem;      // the length of what comes before the number
    long number;      // -1 if it has none, as the only frame of a tag does
} FrameName;

static FrameName name_of(const cJSON *frame) {
    const char *text =
        frame->string ? frame->string : cJSON_GetStringValue(member(frame, "filename"));
    if (!text || !(path_ends_with(text, ".aseprite") || path_ends_with(text, ".ase"))) {
        return (FrameName){0};
    }
    const char *dot = strrchr(text, '.'), *digits = dot;
    while (digits > text && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    if (digits == dot || digits == text || digits[-1] != ' ') {
        return (FrameName){text, (size_t)(dot - text), -1};
    }
    return (FrameName){text, (size_t)(digits - 1 - text), strtol(digits, NULL, 10)};
}

static bool ends_with_tag(const char *text, size_t end, const char *tag) {
    size_t length = strlen(tag);
    return end >= length + 2 && memcmp(text + end - length - 2, " #", 2) == 0 &&
           memcmp(text + end - length, tag, length) == 0;
}

// What looks like the frame's number may be the end of the tag's name.
static bool carries(FrameName name, const char *tag) {
    return name.text &&
           (ends_with_tag(name.text, name.stem, tag) ||
            ends_with_tag(name.text, (size_t)(strrchr(name.text, '.') - name.text), tag));
}

static bool same_stem(FrameName a, FrameName b) {
    return a.text && b.text && a.stem == b.stem && memcmp(a.text, b.text, a.stem) == 0;
}

bool frame_names_find_tag(const FrameNames *names, const char *tag, int *first, int *last) {
    const cJSON *frame = names->frames->child;
    for (*first = 0; frame && !carries(name_of(frame), tag); frame = frame->next) {
        ++*first;
    }
    if (!frame) {
        return false;
    }
    for (*last = *first; frame->next && carries(name_of(frame->next), tag) &&
                         same_stem(name_of(frame), name_of(frame->next));
         frame = frame->next) {
        ++*last;
    }
    return true;
}

// Numbers count from 0, or by choice from 1, and start again with each tag of a split export.
static const char *first_misnumbered(const FrameNames *names) {
    FrameName before = {0};
    for (const cJSON *frame = names->frames->child; frame; frame = frame->next) {
        FrameName name = name_of(frame);
        bool starts = !before.text || (names->by_tag && !same_stem(before, name));
        if (name.text && name.number >= 0 &&
            (starts ? name.number > 1 && !names->by_tag : name.number - 1 != before.number)) {
            return name.text;
        }
        before = name;
    }
    return NULL;
}

FrameNames frame_names_read(const cJSON *frames, const cJSON *tags) {
    FrameNames names = {.frames = frames};
    const cJSON *tag = NULL;
    cJSON_ArrayForEach(tag, tags) {
        const char *name = cJSON_GetStringValue(member(tag, "name"));
        names.by_tag |= name && carries(name_of(frames->child), name);
    }
    cJSON_ArrayForEach(tag, tags) {
        const char *name = cJSON_GetStringValue(member(tag, "name"));
        int first, last;
        names.moved |= names.by_tag && name && frame_names_find_tag(&names, name, &first, &last) &&
                       first != cJSON_GetNumberValue(member(tag, "from"));
    }
    names.misnumbered = first_misnumbered(&names);
    return names;
}
