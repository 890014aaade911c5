// A pack for the web: index.html, the player's two files, and game.data, which holds all of data/.
// One file loads faster than hundreds, and hosts limit how many an upload may have.
#include "base/file.h"
#include "cli/pack.h"
#include "cli/tree.h"
#include "os/disk.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// Appends the file to the Buffer `user`, in the form that player/web/page/download.js reads.
static bool bundle_file(TreeEntry entry, void *user, Error *error) {
    Buffer bytes = {0};
    bool ok = entry.is_folder || file_read(entry.path, &bytes, error);
    if (ok && !entry.is_folder) {
        buffer_printf(user, "%s%c%zu%c", entry.name, '\0', bytes.size, '\0');
        buffer_append(user, bytes.data, bytes.size);
    }
    buffer_free(&bytes);
    return ok;
}

static bool write_compressed(const char *path, const Buffer *bytes, Error *error) {
    uLongf size = compressBound((uLong)bytes->size);
    Bytef *compressed = bytes->failed ? NULL : malloc(size);
    bool ok = compressed &&
              compress(compressed, &size, (const Bytef *)bytes->data, (uLong)bytes->size) == Z_OK;
    if (!ok) {
        free(compressed);
        return error_out_of_memory(error);
    }
    ok = file_write_atomic(path, compressed, size, error);
    free(compressed);
    return ok;
}

static bool bundle_data(const Pack *pack, Error *error) {
    Path data = path_join(pack->draft.text, "data");
    Path path = path_join(pack->draft.text, "game.data");
    Buffer bundle = {0};
    bool ok =
        tree_walk(data.text, ".", &(TreeWalk){.visit = bundle_file, .user = &bundle}, error) &&
        write_compressed(path.text, &bundle, error) && tree_remove(data.text, error);
    buffer_free(&bundle);
    return ok;
}

static void append_as_html_text(Buffer *page, const Buffer *text) {
    for (size_t i = 0; i < text->size; i++) {
        char letter = text->data[i];
        buffer_printf(page, strchr("<>&\"'", letter) ? "&#%d;" : "%c", letter);
    }
}

static int64_t size_in_draft(const Pack *pack, const char *name) {
    Path path = path_join(pack->draft.text, name);
    return file_stamp(path.text).size;
}

// The template is read in one pass, so a title that holds a placeholder stays as it is.
static bool write_page(const Pack *pack, Error *error) {
    static const char TITLE[] = "{{title}}", SIZE[] = "{{size}}", ICON[] = "{{icon}}";
    Path path = path_join(pack->player.text, "index.html");
    Buffer template = {0}, page = {0};
    bool ok = file_read(path.text, &template, error);
    for (const char *rest = template.data; ok && *rest;) {
        if (strncmp(rest, TITLE, strlen(TITLE)) == 0) {
            append_as_html_text(&page, &pack->title);
            rest += strlen(TITLE);
        } else if (strncmp(rest, SIZE, strlen(SIZE)) == 0) {
            buffer_printf(&page, "%" PRId64,
                          size_in_draft(pack, "player.wasm") + size_in_draft(pack, "game.data"));
            rest += strlen(SIZE);
        } else if (strncmp(rest, ICON, strlen(ICON)) == 0) {
            // An empty icon stops the browser from asking the host for one.
            buffer_printf(&page, "%s", size_in_draft(pack, "icon.png") > 0 ? "icon.png" : "data:,");
            rest += strlen(ICON);
        } else {
            buffer_append(&page, rest++, 1);
        }
    }
    buffer_free(&template);
    return ok && pack_write(pack, "index.html", &page, error);
}

static bool copy_icon(const Pack *pack, Error *error) {
    Path icon = path_join(pack->location.game.text, "icon.png");
    Path copy = path_join(pack->draft.text, "icon.png");
    return !path_is_file(icon.text) || tree_copy(icon.text, copy.text, NULL, NULL, error);
}

static bool add_player(Pack *pack, Error *error) {
    pack->entry = path_join(".", "index.html");
    return pack_copy_from_player(pack, "player.js", "player.js", error) &&
           pack_copy_from_player(pack, "player.wasm", "player.wasm", error) &&
           copy_icon(pack, error) && bundle_data(pack, error) && write_page(pack, error);
}

const PackSystem PACK_WEB = {.name = "web",
                             .archive_format = ARCHIVE_ZIP,
                             .archive_is_flat = true,
                             .add_player = add_player};
