// A pack for Linux. The portable player is one file. Without it, a plain `corbel pack` ships the
// corbel-player of this build, with copies of its libraries in data/lib.
#include "base/file.h"
#include "cli/pack.h"
#include "os/disk.h"

#include <errno.h>
#include <string.h>

static bool write_readme(const Pack *pack, Error *error) {
    Path path = path_join(pack->player.text, "needs.txt");
    Buffer needs = {0}, text = {0};
    bool ok = file_read(path.text, &needs, error);
    if (ok) {
        buffer_printf(&text,
                      "To play, run ./%s\nSaves and settings are kept under ~/.local/share/corbel\n"
                      "\n%s",
                      pack->name, needs.data);
        ok = pack_write(pack, "README.txt", &text, error);
        fputs(needs.data, stdout);
    }
    buffer_free(&needs);
    return ok;
}

static bool add_player(Pack *pack, Error *error) {
    pack->entry = path_join(".", pack->name);
    Path program = path_join(pack->player.text, "corbel-player");
    if (!path_is_file(program.text)) {
        Path libraries = path_join(pack->player.text, "lib");
        if (!locate_player(&program, error) ||
            (path_is_folder(libraries.text) &&
             !pack_copy_from_player(pack, "lib", "data/lib", error))) {
            return false;
        }
    }
    if (!pack_copy_from_player(pack, program.text, pack->name, error)) {
        return false;
    }
    Path copy = path_join(pack->draft.text, pack->name);
    if (!disk_make_runnable(copy.text)) {
        return error_at(error, copy.text, 0, "cannot make it runnable: %s", strerror(errno));
    }
    return write_readme(pack, error);
}

const PackSystem PACK_LINUX = {
    .name = "linux", .archive_format = ARCHIVE_TAR_GZ, .add_player = add_player};
