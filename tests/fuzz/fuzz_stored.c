// The player's files. Each input is read as settings, and as a save. Whatever is accepted must be
// the same when written and read again.
#include "support.h"

#include "script/api/saved_json.h"
#include "store/settings.h"
#include "store/stored.h"

#include <string.h>
#include <unistd.h>

static void try_as_settings(const uint8_t *data, size_t size) {
    Path path = fuzz_write("settings.json", data, size), aside = fuzz_path("settings.json.damaged");
    Settings first = settings_read(path.text, NULL);
    // The file is either still there or kept aside: never lost.
    REQUIRE(path_is_file(path.text) != path_is_file(aside.text));
    unlink(aside.text);

    StoreWriter *writer = store_writer_create(false, NULL);
    REQUIRE(writer);
    settings_write(&first, path.text, writer);
    store_writer_destroy(writer);
    Settings second = settings_read(path.text, NULL), defaults = settings_defaults();
    for (int i = 0; i < SETTING_COUNT; i++) {
        // A setting whose default depends on the game stays unset until the player chooses.
        bool unset = first.values[i] == SETTING_UNSET && defaults.values[i] == SETTING_UNSET;
        REQUIRE(unset || (first.values[i] >= 0 && first.values[i] <= 1));
        REQUIRE(first.values[i] == second.values[i]);
    }
    REQUIRE(first.game.count == second.game.count);
    REQUIRE(first.rebound.count == second.rebound.count);
    for (int i = 0; i < first.rebound.count; i++) {
        const Action *before = &first.rebound.actions[i], *after = &second.rebound.actions[i];
        REQUIRE(strcmp(before->name, after->name) == 0);
        REQUIRE(memcmp(before->controls, after->controls, sizeof before->controls) == 0);
    }
}

// From text to Lua tables and back. Returns false if either step refuses.
static bool rewrite(const Buffer *text, Buffer *out) {
    Error error = {""};
    cJSON *root = stored_parse("save.json", text, (StoredFormat){.version = 1}, &error);
    if (!root) {
        fuzz_check_refusal(&error);
        return false;
    }
    lua_State *L = luaL_newstate();
    saved_json_push(L, root, text->data);
    bool written = json_write_value(L, 1, JSON_SAVED, out, &error);
    lua_close(L);
    cJSON_Delete(root);
    return written;
}

static void try_as_save(const uint8_t *data, size_t size) {
    Buffer text = fuzz_part(data, size, 0), once = {0}, twice = {0};
    // A key that is given twice may have hidden the version that was checked.
    if (rewrite(&text, &once) && rewrite(&once, &twice)) {
        REQUIRE(strcmp(once.data, twice.data) == 0);
    }
    buffer_free(&text);
    buffer_free(&once);
    buffer_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_as_settings(data, size);
    try_as_save(data, size);
    return 0;
}
