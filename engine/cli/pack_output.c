#include "cli/pack_manifest.h"
#include "cli/tree.h"
#include "os/disk.h"

#include <errno.h>
#include <string.h>

static const char WORKSPACE[] = ".corbel-packing";

bool pack_open_draft(Pack *pack, Error *error) {
    pack->workspace = path_join(pack->out.text, WORKSPACE);
    EarlierPack earlier;
    bool ok = pack_read_earlier(pack, &earlier, error);
    pack_free_earlier(&earlier);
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

static bool write_archive(const Pack *pack, const EarlierPack *earlier, const FolderListing *fresh,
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
        if (pack_earlier_made(earlier, name)) {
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
static bool move_entries(const FolderListing *names, const EarlierPack *owner, const char *from,
                         const char *to, Error *error) {
    for (int i = 0; i < names->count; i++) {
        Path source = path_join(from, names->names[i]), target = path_join(to, names->names[i]);
        if ((!owner || pack_earlier_made(owner, names->names[i])) && path_exists(source.text) &&
            !disk_rename(source.text, target.text)) {
            return error_at(error, source.text, 0, "cannot move: %s", strerror(errno));
        }
    }
    return true;
}

static bool swap_in(const Pack *pack, const EarlierPack *earlier, const FolderListing *fresh,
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

    EarlierPack earlier;
    bool ok = pack_read_earlier(pack, &earlier, error) && pack_write_manifest(pack, error);
    FolderListing fresh = folder_list(pack->draft.text);
    ok = ok && write_archive(pack, &earlier, &fresh, new_archive.text, error) &&
         swap_in(pack, &earlier, &fresh, new_archive.text, error);
    disk_remove(new_archive.text);
    folder_listing_free(&fresh);
    pack_free_earlier(&earlier);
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
