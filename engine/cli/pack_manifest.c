#include "cli/pack_manifest.h"

#include "base/hash.h"
#include "cli/tree.h"
#include "os/disk.h"

#include <inttypes.h>
#include <string.h>

static const char MANIFEST[] = ".corbel-pack";
static const char MANIFEST_HEADER[] = "corbel-pack 1\n";

// Release 0.1.0 wrote no manifest.
static bool is_unlisted_pack(const char *folder) {
    Path name = path_join(folder, "data/name"), scripts = path_join(folder, "data/scripts/runtime");
    return path_is_file(name.text) && path_is_folder(scripts.text);
}

bool pack_is_pack_folder(const char *path) {
    Path manifest = path_join(path, MANIFEST);
    return path_is_file(manifest.text) || is_unlisted_pack(path);
}

bool pack_is_pack_archive(const char *path) {
    return archive_file_holds(path, MANIFEST) ||
           archive_file_holds(path, "data/scripts/runtime/boot.lua");
}

// Appends the entry's line of a manifest to the Buffer `user`.
static bool list_entry(TreeEntry entry, void *user, Error *error) {
    Buffer bytes = {0};
    bool ok = entry.is_folder || file_read(entry.path, &bytes, error);
    uint64_t hash = ok && !entry.is_folder ? hash_bytes(0, bytes.data, bytes.size) : 0;
    buffer_printf(user, "%016" PRIx64 "\t%s\n", hash, entry.name);
    buffer_free(&bytes);
    return ok;
}

bool pack_write_manifest(const Pack *pack, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, "%s", MANIFEST_HEADER);
    if (!tree_walk(pack->draft.text, ".", &(TreeWalk){.visit = list_entry, .user = &text}, error)) {
        buffer_free(&text);
        return false;
    }
    return pack_write(pack, MANIFEST, &text, error);
}

void pack_free_earlier(EarlierPack *earlier) {
    folder_listing_free(&earlier->entries);
    buffer_free(&earlier->manifest);
    buffer_free(&earlier->program);
}

bool pack_earlier_made(const EarlierPack *earlier, const char *name) {
    if (earlier->manifest.size > 0) {
        char line[sizeof(Path)];
        snprintf(line, sizeof line, "\t%s\n", name);
        return strcmp(name, MANIFEST) == 0 || strstr(earlier->manifest.data, line);
    }
    return earlier->program.size > 0 &&
           (strcmp(name, "data") == 0 || strcmp(name, "README.txt") == 0 ||
            strcmp(name, earlier->program.data) == 0);
}

static bool is_file_manager_metadata(const char *path, const void *user) {
    (void)user;
    const char *name = path_base_name(path);
    return strcmp(name, ".DS_Store") == 0 || strcmp(name, "Thumbs.db") == 0;
}

static bool expect_as_packed(TreeEntry entry, void *user, Error *error) {
    const Buffer *manifest = user;
    Buffer line = {0};
    bool ok = list_entry(entry, &line, error);
    if (ok && (line.failed || !strstr(manifest->data, line.data))) {
        ok = error_at(error, entry.path, 0,
                      "this was added or changed after packing, and would be lost; "
                      "move it away, or give a new folder");
    }
    buffer_free(&line);
    return ok;
}

static bool holds_game(const Pack *pack, const char *folder) {
    Path part = path_real(pack->location.game.text);
    while (!disk_is_same(part.text, folder)) {
        Path parent = path_folder(part.text);
        if (strlen(parent.text) >= strlen(part.text)) {
            return false;
        }
        part = parent;
    }
    return true;
}

static bool check_entry(const Pack *pack, EarlierPack *earlier, const char *name, Error *error) {
    Path path = path_join(pack->out.text, name);
    if (!pack_earlier_made(earlier, name) || strcmp(name, MANIFEST) == 0) {
        return true;
    }
    if (holds_game(pack, path.text)) {
        return error_at(error, pack->out.text, 0,
                        "the game is inside this pack, and would be replaced; give a new folder");
    }
    TreeWalk walk = {expect_as_packed, &earlier->manifest, is_file_manager_metadata, NULL};
    return earlier->manifest.size == 0 || tree_walk(path.text, name, &walk, error);
}

bool pack_read_earlier(const Pack *pack, EarlierPack *earlier, Error *error) {
    const char *out = pack->out.text;
    *earlier = (EarlierPack){.entries = folder_list(out)};
    Path manifest = path_join(out, MANIFEST), name = path_join(out, "data/name");
    bool is_empty = earlier->entries.count == (int)path_exists(pack->workspace.text);
    if (path_is_file(out) || disk_is_same(out, pack->location.game.text) ||
        (!is_empty && !pack_is_pack_folder(out))) {
        return error_at(error, out, 0,
                        "this is in use, and is not an earlier pack; give a new folder");
    }
    if (path_exists(manifest.text)) {
        if (!file_read(manifest.text, &earlier->manifest, error)) {
            return false;
        }
        if (strncmp(earlier->manifest.data, MANIFEST_HEADER, strlen(MANIFEST_HEADER)) != 0) {
            return error_at(error, manifest.text, 1,
                            "damaged, or written by a later Corbel; give a new folder");
        }
    } else if (!is_empty && !file_read(name.text, &earlier->program, error)) {
        return false;
    }
    for (int i = 0; i < earlier->entries.count; i++) {
        if (!check_entry(pack, earlier, earlier->entries.names[i], error)) {
            return false;
        }
    }
    return true;
}
