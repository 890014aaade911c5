#include "base/file.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/pack.h"
#include "os/process.h"
#include "player/arguments.h"
#include "session/report.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const PackSystem *const SYSTEMS[] = {
    &PACK_LINUX,
    &PACK_WINDOWS,
    &PACK_WEB,
};

static const PackSystem *find_system(const char *name, Error *error) {
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++) {
        if (strcmp(name, SYSTEMS[i]->name) == 0) {
            return SYSTEMS[i];
        }
    }
    error_set(error, "cannot pack for '%s'; --for takes", name);
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++) {
        error_append(error, "%s %s", i > 0 ? "," : "", SYSTEMS[i]->name);
    }
    return NULL;
}

// The engine's scripts go into the pack, and they work only with the C of the same sources.
static bool is_current(const Pack *pack) {
    Path ours = path_join(pack->location.data.text, "fingerprint");
    Path theirs = path_join(pack->player.text, "fingerprint");
    Buffer first = {0}, second = {0};
    Error ignored;
    bool same = file_read(ours.text, &first, &ignored) &&
                file_read(theirs.text, &second, &ignored) && strcmp(first.data, second.data) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

static bool find_player(Pack *pack, bool may_be_native, Error *error) {
    const char *system = pack->system->name;
    Path players = path_join(pack->location.data.text, "players");
    Path native = path_join(pack->location.data.text, "native-player");
    pack->player = path_join(players.text, system);
    if (is_current(pack)) {
        return true;
    }
    if (may_be_native && path_is_folder(native.text)) {
        pack->player = native;
        return true;
    }
    return error_at(error, pack->player.text, 0,
                    "the player for %s %s; in Corbel's source folder, run tools/players %s", system,
                    path_is_folder(pack->player.text) ? "was built from other sources than corbel"
                                                      : "is not built",
                    system);
}

// Lower-case letters and digits, with one dash for each run of anything else.
static void make_name(Pack *pack, const char *text) {
    const char *end = text + strlen(text);
    size_t length = 0;
    for (bool gap = false; text < end;) {
        const char *start = text;
        uint32_t letter = utf8_next(&text, end);
        size_t size = (size_t)(text - start);
        if (length + size + 1 >= sizeof pack->name) {
            break;
        }
        bool kept = letter < 0x80 ? isalnum((int)letter) : letter != UTF8_REPLACEMENT;
        if (kept && gap && length > 0) {
            pack->name[length++] = '-';
        }
        for (; kept && start < text; start++) {
            pack->name[length++] = (char)tolower((unsigned char)*start);
        }
        gap = !kept;
    }
    pack->name[length] = '\0';
}

static void choose_name(Pack *pack) {
    make_name(pack, pack->title.size > 0 ? pack->title.data : "");
    Path folder = path_real(pack->location.game.text);
    if (!pack->name[0] || strcmp(pack->name, "corbel") == 0) {
        make_name(pack, path_base_name(folder.text));
    }
    if (!pack->name[0] || strcmp(pack->name, "data") == 0) {
        make_name(pack, "game");
    }
}

// A disk that forbids running programs says nothing about the pack, so only a program that starts
// and then fails is refused.
static bool start_program(const Pack *pack, Error *error) {
    if (strcmp(pack->system->name, CORBEL_SYSTEM) != 0 || !pack->starts_cleanly || pack->force) {
        return true;
    }
    Path program = path_join(pack->draft.text, pack->entry.text);
    if (process_run((const char *[]){program.text, "--headless", "--ticks", "1", NULL}) > 0) {
        return error_at(error, pack->out.text, 0, "not packed; the packed program does not start");
    }
    return true;
}

static bool make_pack(Pack *pack, Error *error) {
    if (!pack_check_game(pack, error)) {
        return false;
    }
    choose_name(pack);
    bool ok = pack_open_draft(pack, error) && pack_copy_data(pack, error) &&
              (pack->force || pack_check_draft(pack, error)) &&
              pack_copy_from_player(pack, "NOTICES.txt", "NOTICES.txt", error) &&
              pack->system->add_player(pack, error) && start_program(pack, error) &&
              pack_publish(pack, error);
    pack_close_draft(pack);
    return ok;
}

int command_pack(char **arguments) {
    const char *game = NULL, *out = NULL, *system = NULL;
    Pack pack = {0};
    const Flag flags[] = {{"GAME", .text = &game, .required = true},
                          {"OUT", .text = &out, .required = true},
                          {"--for", .text = &system},
                          {"--force", .on = &pack.force},
                          {0}};
    if (!arguments_parse(arguments, flags)) {
        return EXIT_USAGE;
    }
    Error error;
    pack.system = find_system(system ? system : CORBEL_SYSTEM, &error);
    if (!pack.system) {
        return (int)report_usage(&error);
    }
    pack.out = path_join(".", out);
    bool ok = locate_game(game, &pack.location, &error) && find_player(&pack, !system, &error) &&
              make_pack(&pack, &error);
    if (ok) {
        printf("Packed %s/%s and %s\n", pack.out.text, pack.entry.text, pack.archive.text);
    }
    buffer_free(&pack.title);
    return ok ? EXIT_FINE : (int)report_fault(&error);
}
