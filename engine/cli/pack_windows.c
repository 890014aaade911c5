// A pack for Windows: the player as NAME.exe, with the game's title and its icon.png put inside.
#include "base/file.h"
#include "base/string.h"
#include "cli/exe_resources.h"
#include "cli/pack.h"
#include "cli/tree.h"

#include <stdio.h>
#include <string.h>

// Windows takes these names for devices, whatever follows a dot.
static bool is_device_name(const char *name) {
    char stem[8];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(name, "."), name);
    if (strlen(stem) == 4 && stem[3] >= '1' && stem[3] <= '9') {
        stem[3] = '#';
    }
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "com#", "lpt#"};
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        if (string_equal_any_case(stem, DEVICES[i]) && !strchr(name, '#')) {
            return true;
        }
    }
    return false;
}

// Returns why Windows cannot hold the listing's entry, or NULL if it can.
static const char *fault_in_name(const FolderListing *listing, int index) {
    const char *name = listing->names[index];
    if (strpbrk(name, "<>:\"\\|?*")) {
        return "allows none of < > : \" \\ | ? * in a name";
    }
    if (strchr(". ", name[strlen(name) - 1])) {
        return "drops a dot or a space at the end of a name";
    }
    if (is_device_name(name)) {
        return "keeps this name for a device";
    }
    for (int i = 0; i < index; i++) {
        if (string_equal_any_case(name, listing->names[i])) {
            return "ignores letter case, and another name here differs only in that";
        }
    }
    return NULL;
}

// `entry.name` is the path in the game's own folder, which is what the user must change.
static bool check_names_in(TreeEntry entry, void *user, Error *error) {
    (void)user;
    FolderListing listing = entry.is_folder ? folder_list(entry.path) : (FolderListing){0};
    bool ok = true;
    for (int i = 0; ok && i < listing.count; i++) {
        const char *fault = fault_in_name(&listing, i);
        if (fault) {
            ok = error_set(error, "%s/%s: Windows %s; rename it", entry.name, listing.names[i],
                           fault);
        }
    }
    folder_listing_free(&listing);
    return ok;
}

static bool write_program(const Pack *pack, Error *error) {
    Path picture = path_join(pack->location.game.text, "icon.png");
    Image *icon = NULL;
    if (path_exists(picture.text) && !(icon = image_load(picture.text, NULL, error))) {
        return false;
    }
    Path player = path_join(pack->player.text, "corbel-player.exe");
    const char *title = pack->title.size > 0 ? pack->title.data : pack->name;
    Buffer program = {0};
    bool ok = file_read(player.text, &program, error) &&
              exe_add_resources(&program, player.text, title, icon, error) &&
              pack_write(pack, pack->entry.text, &program, error);
    buffer_free(&program);
    image_destroy(icon);
    return ok;
}

static bool add_player(Pack *pack, Error *error) {
    snprintf(pack->entry.text, sizeof pack->entry.text, "%s%s.exe", pack->name,
             is_device_name(pack->name) ? "-game" : "");
    Path game = path_join(pack->draft.text, "data/game");
    TreeWalk walk = {.visit = check_names_in};
    if (!tree_walk(game.text, pack->location.game.text, &walk, error) ||
        !write_program(pack, error)) {
        return false;
    }
    Buffer text = {0};
    buffer_printf(&text,
                  "To play, extract the whole folder and open %s. It needs 64-bit Windows.\r\n"
                  "Saves and settings are kept under %%APPDATA%%\\corbel\r\n",
                  pack->entry.text);
    return pack_write(pack, "README.txt", &text, error);
}

const PackSystem PACK_WINDOWS = {
    .name = "windows", .archive_format = ARCHIVE_ZIP, .add_player = add_player};
