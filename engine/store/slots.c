#include "store/slots.h"

#include "base/file.h"
#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Tables are written up to 64 deep, and the values in the deepest are one level more.
enum { DEPTH_LIMIT = 65 };

static const char RECORDED[] = "the recording's save";

static int depth_of(const cJSON *value) {
    int deepest = 0;
    for (const cJSON *item = value->child; item; item = item->next) {
        deepest = max_int(deepest, depth_of(item));
    }
    return deepest + 1;
}

static bool is_table(const cJSON *value) {
    return cJSON_IsObject(value) || cJSON_IsArray(value);
}

static bool check_group(const cJSON *root, const char *key, Error *error) {
    const cJSON *group = cJSON_GetObjectItemCaseSensitive(root, key);
    bool good = cJSON_IsObject(group);
    for (const cJSON *item = good ? group->child : NULL; item; item = item->next) {
        good &= is_table(item);
    }
    if (!good) {
        return error_set(error, "'%s' is missing, or is not a table of tables", key);
    }
    return true;
}

static bool check_save(const cJSON *root, Error *error) {
    if (!is_table(cJSON_GetObjectItemCaseSensitive(root, "game"))) {
        return error_set(error, "'game' is missing, or is not a table");
    }
    if (depth_of(root) > DEPTH_LIMIT) {
        return error_set(error, "it nests too deeply");
    }
    return check_group(root, "rooms", error) && check_group(root, "kit", error);
}

static const StoredFormat FORMAT = {
    .version = SAVE_VERSION, .keeps_previous = true, .check = check_save};

static StoredFile file_of(const char *folder, int slot) {
    char name[32] = "save.json";
    if (slot > 1) {
        snprintf(name, sizeof name, "save-%d.json", slot);
    }
    return (StoredFile){path_join(folder, name), FORMAT,
                        "the game was not saved, and any earlier save is unharmed"};
}

void slots_free(Slots *slots) {
    for (int slot = 1; slot <= slots->highest; slot++) {
        buffer_free(&slots->texts[slot]);
    }
    slots->highest = 0;
}

void slots_clear(Slots *slots) {
    for (int slot = 1; slot <= slots->highest; slot++) {
        buffer_clear(&slots->texts[slot]);
    }
}

void slots_set(Slots *slots, int slot, const char *text, size_t size) {
    slots->highest = max_int(slots->highest, slot);
    buffer_clear(&slots->texts[slot]);
    buffer_append(&slots->texts[slot], text, size);
}

static void read_slot(Slots *slots, int slot, const char *folder, StoreWriter *writer,
                      const Warner *warner) {
    StoredFile file = file_of(folder, slot);
    slots->highest = max_int(slots->highest, slot);
    cJSON_Delete(stored_read(file.path.text, FORMAT, &slots->texts[slot], warner));
    store_writer_expect(writer, &file, &slots->texts[slot]);
}

void slots_read(Slots *slots, const char *folder, StoreWriter *writer, const Warner *warner) {
    read_slot(slots, 1, folder, writer, warner);
    FolderListing listing = folder_list(folder);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        long slot = strncmp(name, "save-", 5) == 0 ? strtol(name + 5, NULL, 10) : 0;
        if (slot > 1 && slot <= SLOT_LIMIT) {
            StoredFile file = file_of(folder, (int)slot);
            if (strcmp(path_base_name(file.path.text), name) == 0) {
                read_slot(slots, (int)slot, folder, writer, warner);
            }
        }
    }
    folder_listing_free(&listing);
}

// Deletions come last, so that being killed in between cannot leave less than the game meant to.
void slots_write(const Slots *slots, const char *folder, StoreWriter *writer) {
    for (int deleting = 0; deleting <= 1; deleting++) {
        for (int slot = 1; slot <= slots->highest; slot++) {
            if ((slots->texts[slot].size == 0) == deleting) {
                StoredFile file = file_of(folder, slot);
                store_writer_put(writer, &file, &slots->texts[slot]);
            }
        }
    }
}

void slots_to_text(const Slots *slots, Buffer *text) {
    bool has_others = false;
    for (int slot = 2; slot <= slots->highest; slot++) {
        has_others |= slots->texts[slot].size > 0;
    }
    if (!has_others) {
        buffer_printf(text, "%s", slots->texts[1].size > 0 ? slots->texts[1].data : "");
        return;
    }
    for (int slot = 1; slot <= slots->highest; slot++) {
        if (slots->texts[slot].size > 0) {
            buffer_printf(text, "%s[%d,", text->size > 0 ? "," : "[", slot);
            json_append_string(text, slots->texts[slot].data, slots->texts[slot].size);
            buffer_printf(text, "]");
        }
    }
    buffer_printf(text, "]");
}

static bool take_recorded(Slots *slots, int slot, const char *text, Error *error) {
    slots_set(slots, slot, text, strlen(text));
    if (slots->texts[slot].failed) {
        return error_out_of_memory(error);
    }
    cJSON *root = stored_parse(RECORDED, &slots->texts[slot], FORMAT, error);
    bool good = root != NULL;
    cJSON_Delete(root);
    return good;
}

static bool take_pair(Slots *slots, const cJSON *pair, Error *error) {
    const cJSON *slot = cJSON_GetArrayItem(pair, 0);
    const char *text = cJSON_GetStringValue(cJSON_GetArrayItem(pair, 1));
    if (!cJSON_IsNumber(slot) || slot->valueint < 1 || slot->valueint > SLOT_LIMIT || !text) {
        return error_at(error, RECORDED, 0, "expected a slot from 1 to %d, and its text",
                        SLOT_LIMIT);
    }
    return take_recorded(slots, slot->valueint, text, error);
}

bool slots_from_text(Slots *slots, const char *text, Error *error) {
    if (text[0] != '[') {
        return !text[0] || take_recorded(slots, 1, text, error);
    }
    cJSON *list = json_parse(RECORDED, text, strlen(text), error);
    bool good = list != NULL;
    for (const cJSON *pair = list ? list->child : NULL; pair && good; pair = pair->next) {
        good = take_pair(slots, pair, error);
    }
    cJSON_Delete(list);
    return good;
}
