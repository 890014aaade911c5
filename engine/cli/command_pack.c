// A packed game is a copy of corbel-player, and beside it data/: the engine's scripts but for dev/,
// the kit's content, the game, and a file with the game's name.
#include "base/file.h"
#include "cli/check.h"
#include "cli/commands.h"
#include "cli/tree.h"
#include "os/disk.h"
#include "os/process.h"
#include "os/system.h"
#include "platform/speaker.h"
#include "player/arguments.h"
#include "script/game_calls.h"
#include "session/locate.h"
#include "session/report.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct Pack {
    Location location;
    Path player, out, archive;
    char name[64];
    Buffer title;
    char requirements[2048];
    bool force;
    Error unpacked_files; // names the files that the game uses and the pack would not hold
} Pack;

static bool is_a_pack(const char *folder) {
    Path name = path_join(folder, "data/name"), scripts = path_join(folder, "data/scripts/runtime");
    return path_is_file(name.text) && path_is_folder(scripts.text);
}

static bool is_left_out(const char *path, const void *user) {
    const Pack *pack = user;
    Path tests = path_join(pack->location.game.text, "tests");
    return path_base_name(path)[0] == '.' || strcmp(path, tests.text) == 0 ||
           path_ends_with(path, "~") || path_ends_with(path, ".tar.gz") || is_a_pack(path);
}

static bool is_packed_from(const char *folder, const char *path, const Pack *pack) {
    for (Path part = path_join(".", path); strcmp(part.text, folder) != 0;) {
        if (!path_base_name(part.text)[0] || is_left_out(part.text, pack)) {
            return false;
        }
        part = path_folder(part.text);
    }
    return true;
}

static void note_file(void *user, const char *path) {
    Pack *pack = user;
    Path scripts = path_join(pack->location.data.text, "scripts");
    Path kit = path_join(pack->location.data.text, "content/kit");
    Path tests = path_join(pack->location.game.text, "tests");
    bool is_test = path_ends_with(path, ".lua") && is_packed_from(tests.text, path, pack);
    if (path_is_file(path) && !is_test && !is_packed_from(pack->location.game.text, path, pack) &&
        !is_packed_from(scripts.text, path, pack) && !is_packed_from(kit.text, path, pack)) {
        error_append(&pack->unpacked_files,
                     "%s%s: the game uses this file, but a pack would not hold it; "
                     "move it into the game's folder, outside tests/",
                     pack->unpacked_files.text[0] ? "\n" : "", path);
    }
}

static bool check_before_packing(Pack *pack, Error *error) {
    ScriptOptions options = location_options(&pack->location, speaker_decode_wav);
    options.observer.file_used = note_file;
    options.observer.user = pack;
    Script *script = script_create(&options, error);
    bool clean = script && check_game(script) == 0;
    bool ok = script && script_title(script, &pack->title, error);
    script_destroy(script);
    if (pack->unpacked_files.text[0]) {
        report_fault(&pack->unpacked_files);
        clean = false;
    }
    if (ok && !clean && !pack->force) {
        return error_at(error, pack->location.game.text, 0,
                        "not packed; mend these problems, or pack it anyway with --force");
    }
    return ok;
}

// Lower-case letters and digits, with one dash for each run of anything else.
static void make_name(Pack *pack, const char *text) {
    size_t length = 0;
    for (bool gap = false; *text && length + 2 < sizeof pack->name; text++) {
        bool kept = isalnum((unsigned char)*text) || (unsigned char)*text >= 0x80;
        if (kept && gap && length > 0) {
            pack->name[length++] = '-';
        }
        if (kept) {
            pack->name[length++] = (char)tolower((unsigned char)*text);
        }
        gap = !kept;
    }
    pack->name[length] = '\0';
}

static void choose_name(Pack *pack) {
    make_name(pack, pack->title.data);
    Path folder = path_real(pack->location.game.text);
    if (!pack->name[0] || strcmp(pack->name, "corbel") == 0) {
        make_name(pack, path_base_name(folder.text));
    }
    if (!pack->name[0] || strcmp(pack->name, "data") == 0) {
        make_name(pack, "game");
    }
}

static bool clear_output_folder(const Pack *pack, Error *error) {
    if (is_a_pack(pack->out.text)) {
        Path data = path_join(pack->out.text, "data");
        return tree_remove(data.text, error);
    }
    if (!tree_is_vacant(pack->out.text)) {
        return error_at(error, pack->out.text, 0,
                        "this is in use, and is not an earlier pack; give a new folder");
    }
    return true;
}

static bool write_text(const Pack *pack, const char *name, const char *text, Error *error) {
    Path path = path_join(pack->out.text, name);
    return file_write_atomic(path.text, text, strlen(text), error);
}

static bool write_readme(Pack *pack, Error *error) {
    system_describe_requirements(pack->requirements, sizeof pack->requirements);
    Buffer text = {0};
    buffer_printf(
        &text, "To play, run ./%s\nSaves and settings are kept in ~/.local/share/corbel/%s\n\n%s",
        pack->name, pack->name, pack->requirements);
    bool ok =
        text.failed ? error_out_of_memory(error) : write_text(pack, "README.txt", text.data, error);
    buffer_free(&text);
    return ok;
}

static bool is_left_out_of_data(const char *path, const void *user) {
    const Pack *pack = user;
    Path dev = path_join(pack->location.data.text, "scripts/dev");
    return strcmp(path, dev.text) == 0 || is_left_out(path, pack);
}

static bool copy_data(const Pack *pack, const char *name, Error *error) {
    Path data = path_join(pack->out.text, "data");
    Path from = path_join(pack->location.data.text, name), to = path_join(data.text, name);
    return tree_copy(from.text, to.text, is_left_out_of_data, pack, error);
}

static bool copy_program(const Pack *pack, Error *error) {
    Path program = path_join(pack->out.text, pack->name);
    disk_remove(program.text); // a running program cannot be written over
    if (!tree_copy(pack->player.text, program.text, NULL, NULL, error)) {
        return false;
    }
    if (!disk_make_runnable(program.text)) {
        return error_at(error, program.text, 0, "cannot make it runnable: %s", strerror(errno));
    }
    return true;
}

// The marks of a pack are made first, so that one which fails midway can be packed over.
static bool write_folder(Pack *pack, Error *error) {
    Path runtime = path_join(pack->out.text, "data/scripts/runtime");
    Path game = path_join(pack->out.text, "data/game");
    return clear_output_folder(pack, error) && folder_make(runtime.text, error) &&
           write_text(pack, "data/name", pack->name, error) && copy_data(pack, "scripts", error) &&
           copy_data(pack, "content/kit", error) &&
           tree_copy(pack->location.game.text, game.text, is_left_out, pack, error) &&
           copy_program(pack, error) && write_readme(pack, error);
}

static bool write_archive(Pack *pack, Error *error) {
    Path folder = path_real(pack->out.text), parent = path_folder(folder.text);
    Buffer archive = {0};
    buffer_printf(&archive, "%s.tar.gz", folder.text);
    pack->archive = path_join(".", archive.failed ? "" : archive.data);
    buffer_free(&archive);
    const char *name = path_base_name(folder.text);
    const char *command[] = {"tar",         "--create",        "--gzip", "--owner=0",
                             "--group=0",   "--numeric-owner", "--file", pack->archive.text,
                             "--directory", parent.text,       "--",     name,
                             NULL};
    int status = process_run(command);
    if (status < 0) {
        return error_at(error, pack->archive.text, 0, "cannot run tar: %s", strerror(errno));
    }
    if (status != 0) {
        disk_remove(pack->archive.text);
        return error_at(error, pack->archive.text, 0, "tar could not write it");
    }
    return true;
}

int command_pack(char **arguments) {
    const char *game = NULL, *out = NULL;
    Pack pack = {0};
    const Flag flags[] = {{"GAME", .text = &game, .required = true},
                          {"OUT", .text = &out, .required = true},
                          {"--force", .on = &pack.force},
                          {0}};
    if (!arguments_parse(arguments, flags)) {
        return EXIT_USAGE;
    }
    pack.out = path_join(".", out);
    Error error;
    bool ok = locate_game(game, &pack.location, &error) && locate_player(&pack.player, &error) &&
              check_before_packing(&pack, &error);
    if (ok) {
        choose_name(&pack);
        ok = write_folder(&pack, &error) && write_archive(&pack, &error);
    }
    if (ok) {
        printf("Packed %s/%s and %s\n%s", pack.out.text, pack.name, pack.archive.text,
               pack.requirements);
    }
    buffer_free(&pack.title);
    return ok ? EXIT_FINE : (int)report_fault(&error);
}
