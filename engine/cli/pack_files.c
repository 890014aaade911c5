#include "base/file.h"
#include "cli/pack.h"
#include "cli/pack_manifest.h"
#include "cli/tree.h"
#include "os/disk.h"

#include <string.h>

static const char *const ENGINE_FOLDERS[] = {"scripts", "content/kit"};
// What editors and merges leave behind, and archives of the game.
static const char *const LEFT_OUT_ENDINGS[] = {"~", ".orig", ".rej", ".tar.gz"};

static bool is_left_out(const char *path, const void *user) {
    const Pack *pack = user;
    Path tests = path_join(pack->location.game.text, "tests");
    Path dev = path_join(pack->location.data.text, "scripts/dev");
    if (path_base_name(path)[0] == '.' || strcmp(path, tests.text) == 0 ||
        strcmp(path, dev.text) == 0) {
        return true;
    }
    for (int i = 0; i < COUNT_OF(LEFT_OUT_ENDINGS); i++) {
        if (path_ends_with(path, LEFT_OUT_ENDINGS[i])) {
            return true;
        }
    }
    if (path_is_folder(path)) {
        return disk_is_same(path, pack->out.text) || pack_is_pack_folder(path);
    }
    bool is_autosave = path_base_name(path)[0] == '#' && path_ends_with(path, "#");
    return is_autosave || (path_ends_with(path, ".zip") && pack_is_pack_archive(path));
}

static bool is_copied_from(const Pack *pack, const char *folder, const char *path) {
    for (Path part = path_join(".", path); strcmp(part.text, folder) != 0;) {
        const char *name = path_base_name(part.text);
        if (!name[0] || is_left_out(part.text, pack)) {
            return false;
        }
        part = path_folder(part.text);
    }
    return true;
}

bool pack_holds(const Pack *pack, const char *path) {
    for (int i = 0; i < COUNT_OF(ENGINE_FOLDERS); i++) {
        Path folder = path_join(pack->location.data.text, ENGINE_FOLDERS[i]);
        if (is_copied_from(pack, folder.text, path)) {
            return true;
        }
    }
    return is_copied_from(pack, pack->location.game.text, path);
}

bool pack_copy_data(const Pack *pack, Error *error) {
    Path data = path_join(pack->draft.text, "data");
    for (int i = 0; i < COUNT_OF(ENGINE_FOLDERS); i++) {
        Path from = path_join(pack->location.data.text, ENGINE_FOLDERS[i]);
        Path to = path_join(data.text, ENGINE_FOLDERS[i]);
        if (!tree_copy(from.text, to.text, is_left_out, pack, error)) {
            return false;
        }
    }
    Path game = path_join(data.text, "game");
    Buffer name = {0};
    buffer_printf(&name, "%s", pack->name);
    return pack_write(pack, "data/name", &name, error) &&
           tree_copy(pack->location.game.text, game.text, is_left_out, pack, error);
}

bool pack_copy_from_player(const Pack *pack, const char *from, const char *to, Error *error) {
    Path source = path_join(pack->player.text, from), target = path_join(pack->draft.text, to);
    return tree_copy(source.text, target.text, NULL, NULL, error);
}

bool pack_write(const Pack *pack, const char *name, Buffer *text, Error *error) {
    Path path = path_join(pack->draft.text, name);
    bool ok = text->failed ? error_out_of_memory(error)
                           : file_write_atomic(path.text, text->data, text->size, error);
    buffer_free(text);
    return ok;
}
