// A document's tags and slices, in the form of Aseprite's JSON export, so that one reader makes
// clips and pivots from both.
#include "gfx/aseprite/document.h"

enum { SLICE_HAS_CENTER = 1, SLICE_HAS_PIVOT = 2, CENTER_SIZE = 16 };

static cJSON *add_entry(cJSON *holder, const char *list) {
    cJSON *entry = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(cJSON_GetObjectItemCaseSensitive(holder, list), entry)) {
        cJSON_Delete(entry);
        return NULL;
    }
    return entry;
}

static bool add_name(cJSON *entry, AseBytes *chunk) {
    AseBytes name = ase_string(chunk);
    Buffer text = {0};
    buffer_append(&text, name.at, name.left);
    bool added = !text.failed && cJSON_AddStringToObject(entry, "name", text.size ? text.data : "");
    buffer_free(&text);
    return added;
}

// Each of `letters` names a signed 32-bit field.
static bool add_fields(cJSON *entry, const char *name, const char *letters, AseBytes *chunk) {
    cJSON *object = cJSON_AddObjectToObject(entry, name);
    for (; *letters; letters++) {
        if (!cJSON_AddNumberToObject(object, (char[]){*letters, 0}, (int32_t)ase_dword(chunk))) {
            return false;
        }
    }
    return true;
}

bool ase_read_tags(cJSON *meta, AseBytes *chunk) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    int count = ase_word(chunk);
    ase_take(chunk, 8);
    for (int i = 0; i < count && !chunk->overrun; i++) {
        int from = ase_word(chunk), to = ase_word(chunk);
        int way = ase_byte(chunk), repeats = ase_word(chunk);
        ase_take(chunk, 10); // reserved, and the tag's colour
        const char *direction = directions[way < COUNT_OF(directions) ? way : 0];
        cJSON *tag = add_entry(meta, "frameTags");
        if (!add_name(tag, chunk) || !cJSON_AddNumberToObject(tag, "from", from) ||
            !cJSON_AddNumberToObject(tag, "to", to) ||
            !cJSON_AddNumberToObject(tag, "repeat", repeats) ||
            !cJSON_AddStringToObject(tag, "direction", direction)) {
            return false;
        }
    }
    return true;
}

bool ase_read_slice(cJSON *meta, AseBytes *chunk) {
    uint32_t count = ase_dword(chunk), flags = ase_dword(chunk);
    ase_take(chunk, 4);
    cJSON *slice = add_entry(meta, "slices");
    if (!add_name(slice, chunk) || !cJSON_AddArrayToObject(slice, "keys")) {
        return false;
    }
    for (uint32_t i = 0; i < count && !chunk->overrun; i++) {
        cJSON *key = add_entry(slice, "keys");
        if (!cJSON_AddNumberToObject(key, "frame", ase_dword(chunk)) ||
            !add_fields(key, "bounds", "xywh", chunk)) {
            return false;
        }
        ase_take(chunk, flags & SLICE_HAS_CENTER ? CENTER_SIZE : 0);
        if (flags & SLICE_HAS_PIVOT && !add_fields(key, "pivot", "xy", chunk)) {
            return false;
        }
    }
    return true;
}

const cJSON *aseprite_meta(const Aseprite *document) {
    return document->meta;
}
