// Each pack lists its files and their hashes in a manifest, so that the next one can tell them from
// the user's. Only the entries of OUT that the manifest names are replaced, and only while all in
// them is as it was packed. Other entries stay, and go into the archive.
#include "base/file.h"
#include "base/hash.h"
#include "cli/pack.h"
#include "cli/tree.h"
#include "os/disk.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static const char MANIFEST[] = ".corbel-pack";
static const char MANIFEST_HEADER[] = "corbel-pack 1\n";
static const char WORKSPACE[] = ".corbel-packing";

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

static bool write_manifest(const Pack *pack, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, "%s", MANIFEST_HEADER);
    if (!tree_walk(pack->draft.text, ".", &(TreeWalk){.visit = list_entry, .user = &text}, error)) {
        buffer_free(&text);
        return false;
    }
    return pack_write(pack, MANIFEST, &text, error);
}

// What is in OUT now.
typedef struct Earlier {
    FolderListing entries;
    Buffer manifest; // empty if there is none
    Buffer program;  // the name of the program, in a pack with no manifest
} Earlier;

static void free_earlier(Earlier *earlier) {
    folder_listing_free(&earlier->entries);
    buffer_free(&earlier->manifest);
    buffer_free(&earlier->program);
}

static bool is_packs_own(const Earlier *earlier, const char *name) {
    if (earlier->manifest.size > 0) {
        char line[sizeof(Path)];
        snprintf(line, sizeof line, "\t%s\n", name);
        return strcmp(name, MANIFEST) == 0 || strstr(earlier->manifest.data, line);
    }
    return earlier->program.size > 0 &&
           (strcmp(name, "data") == 0 || strcmp(name, "README.txt") == 0 ||
            strcmp(name, earlier->program.data) == 0);
}

static bool is_file_managers(const char *path, const void *user) {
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

static bool check_entry(const Pack *pack, Earlier *earlier, const char *name, Error *error) {
    Path path = path_join(pack->out.text, name);
    if (!is_packs_own(earlier, name) || strcmp(name, MANIFEST) == 0) {
        return true;
    }
    if (holds_game(pack, path.text)) {
        return error_at(error, pack->out.text, 0,
                        "the game is inside this pack, and would be replaced; give a new folder");
    }
    TreeWalk walk = {expect_as_packed, &earlier->manifest, is_file_managers, NULL};
    return earlier->manifest.size == 0 || tree_walk(path.text, name, &walk, error);
}

// Free `earlier` after a failure too.
static bool read_earlier(const Pack *pack, Earlier *earlier, Error *error) {
    const char *out = pack->out.text;
    *earlier = (Earlier){.entries = folder_list(out)};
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

bool pack_open_draft(Pack *pack, Error *error) {
    pack->workspace = path_join(pack->out.text, WORKSPACE);
    Earlier earlier;
    bool ok = read_earlier(pack, &earlier, error);
    free_earlier(&earlier);
    if (!ok) {
        return false;
    }
    bool existed = path_exists(pack->out.text);
    if (!folder_make(pack->out.text, error)) {
        return false;
    }
    pack->made_out = !existed;
    pack->draft = path_join(pack->workspace.text, "draft");

    Path real = path_real(pack->out.text);
    snprintf(pack->archive.text, sizeof pack->archive.text, "%.2000s%s", real.text,
             pack->system->archive_format == ARCHIVE_ZIP ? ".zip" : ".tar.gz");
    if ((path_exists(pack->archive.text) || disk_is_link(pack->archive.text)) &&
        !pack_is_pack_archive(pack->archive.text)) {
        return error_at(error, pack->archive.text, 0,
                        "this is not an earlier pack; move it away, or give a new folder");
    }
    // A pack that was killed leaves its workspace behind.
    return tree_remove(pack->workspace.text, error) && folder_make(pack->draft.text, error);
}

static bool archive_entry(const Pack *pack, ArchiveFile *archive, const char *folder,
                          const char *name, Error *error) {
    Path real = path_real(pack->out.text), path = path_join(folder, name);
    Path inside = path_join(pack->system->archive_is_flat ? "." : path_base_name(real.text), name);
    return archive_file_add(archive, path.text, inside.text, error);
}

static bool write_archive(const Pack *pack, const Earlier *earlier, const FolderListing *fresh,
                          const char *path, Error *error) {
    ArchiveFile *archive = archive_file_create(path, pack->system->archive_format, error);
    if (!archive) {
        return false;
    }
    bool ok = true;
    for (int i = 0; ok && i < fresh->count; i++) {
        ok = archive_entry(pack, archive, pack->draft.text, fresh->names[i], error);
    }
    for (int i = 0; ok && i < earlier->entries.count; i++) {
        const char *name = earlier->entries.names[i];
        Path rival = path_join(pack->draft.text, name), users = path_join(pack->out.text, name);
        if (is_packs_own(earlier, name)) {
            continue;
        }
        if (path_exists(rival.text)) {
            ok = error_at(error, users.text, 0,
                          "the pack needs this name, and no pack made this; move it away");
        } else if (name[0] != '.') {
            ok = archive_entry(pack, archive, pack->out.text, name, error);
        }
    }
    return archive_file_close(archive, ok ? error : &(Error){0}) && ok;
}

// Moves those of `names` that are in the folder `from`, and that `owner` owns unless it is NULL.
static bool move_entries(const FolderListing *names, const Earlier *owner, const char *from,
                         const char *to, Error *error) {
    for (int i = 0; i < names->count; i++) {
        Path source = path_join(from, names->names[i]), target = path_join(to, names->names[i]);
        if ((!owner || is_packs_own(owner, names->names[i])) && path_exists(source.text) &&
            !disk_rename(source.text, target.text)) {
            return error_at(error, source.text, 0, "cannot move: %s", strerror(errno));
        }
    }
    return true;
}

static bool swap_in(const Pack *pack, const Earlier *earlier, const FolderListing *fresh,
                    const char *new_archive, Error *error) {
    const char *out = pack->out.text, *draft = pack->draft.text;
    Path old = path_join(pack->workspace.text, "old");
    bool cleared = folder_make(old.text, error) &&
                   move_entries(&earlier->entries, earlier, out, old.text, error);
    bool ok = cleared && move_entries(fresh, NULL, draft, out, error);
    if (ok && !disk_rename(new_archive, pack->archive.text)) {
        ok = error_at(error, pack->archive.text, 0, "cannot write: %s", strerror(errno));
    }
    if (!ok) {
        Error ignored;
        if (cleared) {
            move_entries(fresh, NULL, out, draft, &ignored);
        }
        move_entries(&earlier->entries, earlier, old.text, out, &ignored);
    }
    return ok;
}

bool pack_publish(const Pack *pack, Error *error) {
    // OUT may be a mount point, and a rename cannot leave one, so this is not in the workspace.
    char name[sizeof(Path)];
    snprintf(name, sizeof name, ".%.2000s.packing", path_base_name(pack->archive.text));
    Path new_archive = path_beside(pack->archive.text, name);

    Earlier earlier;
    bool ok = read_earlier(pack, &earlier, error) && write_manifest(pack, error);
    FolderListing fresh = folder_list(pack->draft.text);
    ok = ok && write_archive(pack, &earlier, &fresh, new_archive.text, error) &&
         swap_in(pack, &earlier, &fresh, new_archive.text, error);
    disk_remove(new_archive.text);
    folder_listing_free(&fresh);
    free_earlier(&earlier);
    return ok;
}

void pack_close_draft(const Pack *pack) {
    if (pack->draft.text[0]) {
        tree_remove(pack->workspace.text, &(Error){0});
    }
    if (pack->made_out) {
        disk_remove(pack->out.text); // does nothing unless it is empty
    }
}
