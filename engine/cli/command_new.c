#include "base/file.h"
#include "base/hash.h"
#include "cli/commands.h"
#include "cli/tree.h"
#include "os/clock.h"
#include "player/arguments.h"
#include "session/locate.h"
#include "session/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char EDITOR_SETTINGS[] = "{\n"
                                      "  \"runtime.version\": \"Lua 5.4\",\n"
                                      "  \"workspace.library\": [\".corbel/api\"],\n"
                                      "  \"workspace.checkThirdParty\": false\n"
                                      "}\n";

static const char DEBUGGER_LAUNCH[] = "{\n"
                                      "  \"version\": \"0.2.0\",\n"
                                      "  \"configurations\": [\n"
                                      "    {\n"
                                      "      \"type\": \"corbel\",\n"
                                      "      \"request\": \"launch\",\n"
                                      "      \"name\": \"Debug the game\",\n"
                                      "      \"game\": \"${workspaceFolder}\",\n"
                                      "      \"args\": []\n"
                                      "    }\n"
                                      "  ]\n"
                                      "}\n";

static bool write_launch_file(const char *folder, Error *error) {
    Path editor = path_join(folder, ".vscode");
    Path file = path_join(editor.text, "launch.json");
    return folder_make(editor.text, error) &&
           file_write_atomic(file.text, DEBUGGER_LAUNCH, sizeof DEBUGGER_LAUNCH - 1, error);
}

static bool check_empty(const char *folder, Error *error) {
    if (path_is_file(folder)) {
        return error_at(error, folder, 0, "this is a file; name a new or empty folder");
    }
    if (!tree_is_vacant(folder)) {
        return error_at(error, folder, 0, "the folder is not empty, so nothing was written");
    }
    return true;
}

static bool is_private_declaration(const char *path, const void *user) {
    (void)user;
    return strcmp(path_base_name(path), "native.lua") == 0;
}

// The folder's name, for people to recognise, and digits that no other game will have.
static bool write_game_id(const char *folder, Error *error) {
    Path place = path_real(folder);
    uint64_t unique = hash_bytes((uint64_t)time(NULL), place.text, strlen(place.text));
    Buffer id = {0};
    for (const char *at = path_base_name(place.text); *at && id.size < GAME_ID_LIMIT / 2; at++) {
        buffer_printf(&id, "%c", isalnum((unsigned char)*at) ? tolower((unsigned char)*at) : '-');
    }
    buffer_printf(&id, "-%012" PRIx64 "\n", hash_double(unique, clock_now()) >> 16);
    Path file = path_join(folder, GAME_ID_FILE);
    bool ok = id.failed ? error_out_of_memory(error)
                        : file_write_atomic(file.text, id.data, id.size, error);
    buffer_free(&id);
    return ok;
}

// The game gets its own copy of the declarations, so its folder can be moved and shared.
static bool make_game(const char *folder, Error *error) {
    Path data;
    if (!check_empty(folder, error) || !locate_data(&data, error)) {
        return false;
    }
    Path template = path_join(data.text, "content/template");
    Path api = path_join(data.text, "scripts/api");
    Path api_copy = path_join(folder, ".corbel/api");
    Path settings = path_join(folder, ".luarc.json");
    return tree_copy(template.text, folder, NULL, NULL, error) &&
           tree_copy(api.text, api_copy.text, is_private_declaration, NULL, error) &&
           write_game_id(folder, error) && write_launch_file(folder, error) &&
           file_write_atomic(settings.text, EDITOR_SETTINGS, sizeof EDITOR_SETTINGS - 1, error);
}

int command_new(char **arguments) {
    const char *folder = NULL;
    if (!arguments_parse(arguments,
                         (const Flag[]){{"DIR", .text = &folder, .required = true}, {0}})) {
        return EXIT_USAGE;
    }
    Error error;
    if (!make_game(folder, &error)) {
        return (int)report_fault(&error);
    }
    printf("Made a game in %s. In that folder, 'corbel' plays it and 'corbel test' tests it.\n",
           folder);
    return EXIT_FINE;
}
