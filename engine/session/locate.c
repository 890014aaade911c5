#include "session/locate.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/suggest.h"
#include "base/utf8.h"
#include "os/system.h"
#include "session/report.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static Path beside_program(const char *name) {
    Path program;
    if (!system_program_path(program.text, sizeof program.text)) {
        return (Path){""};
    }
    return path_beside(program.text, name);
}

bool locate_is_packed(void) {
    Path marker = beside_program("data/name");
    Path game = beside_program("data/game");
    return path_is_file(marker.text) && path_is_folder(game.text);
}

bool locate_data(Path *data, Error *error) {
    *data = beside_program(locate_is_packed() ? "data" : "../share/corbel");
    if (!data->text[0]) {
        return error_set(error, "corbel: cannot tell where the program is");
    }
    if (!path_is_folder(data->text)) {
        return error_at(error, data->text, 0, "missing; the engine's installation is incomplete");
    }
    return true;
}

bool locate_player(Path *player, Error *error) {
    *player = beside_program("corbel-player");
    if (!path_is_file(player->text)) {
        return error_at(error, player->text, 0, "missing; the engine's installation is incomplete");
    }
    return true;
}

static bool has_game(const char *folder) {
    Path script = path_join(folder, "game.lua");
    return path_is_file(script.text);
}

static bool explain_missing(const char *target, Error *error) {
    Path folder = path_folder(target);
    FolderListing siblings = folder_list(folder.text);
    Suggestion suggestion = {.wrong = path_base_name(target)};
    for (int i = 0; i < siblings.count; i++) {
        suggestion_offer(&suggestion, siblings.names[i]);
    }
    error_at(error, target, 0, "no such game folder or map");
    suggestion_append(&suggestion, error);
    folder_listing_free(&siblings);
    return false;
}

bool locate_game(const char *target, Location *location, Error *error) {
    *location = (Location){.game = path_join(".", target ? target : ".")};
    if (path_is_file(location->game.text)) {
        if (strcmp(path_base_name(location->game.text), "game.lua") != 0) {
            return error_at(error, location->game.text, 0, "not a game; give its folder");
        }
        location->game = path_folder(location->game.text);
    }
    if (!path_is_folder(location->game.text)) {
        return explain_missing(location->game.text, error);
    }
    if (!has_game(location->game.text)) {
        return error_at(error, location->game.text, 0,
                        "no game.lua in this folder; 'corbel new DIR' makes a game");
    }
    return locate_data(&location->data, error);
}

bool locate_playable(const char *target, Location *location, Error *error) {
    if (locate_is_packed()) {
        *location = (Location){.game = beside_program("data/game"), .packed = true};
        return locate_data(&location->data, error);
    }
    if (target && path_is_file(target) && !path_ends_with(target, ".lua")) {
        *location = (Location){.game = path_folder(target), .map = path_join(".", target)};
        return locate_data(&location->data, error);
    }
    if (target || has_game(".")) {
        return locate_game(target, location, error);
    }
    if (!locate_data(&location->data, error)) {
        return false;
    }
    Path demo = path_join(location->data.text, "content/demo");
    return locate_game(demo.text, location, error);
}

ScriptOptions location_options(const Location *location, WavDecoder *decode_wav) {
    return (ScriptOptions){
        .data_folder = location->data.text,
        .game_folder = location->game.text,
        .map = location->map.text[0] ? path_base_name(location->map.text) : NULL,
        .observer = {.warner = {.report = report_warning}, .decode_wav = decode_wav},
    };
}

// The first word of the game's game.id, if it has that file. The word names a folder, so any ASCII
// character in it but a letter, a digit or an underscore becomes a dash.
static void read_game_id(const Location *location, Buffer *id) {
    Path file = path_join(location->game.text, GAME_ID_FILE);
    Buffer text = {0};
    Error error;
    if (!file_read_text(file.text, &text, &error)) {
        if (path_exists(file.text)) {
            fprintf(stderr, "%s; saves go where they would without it\n", error.text);
        }
    } else {
        const char *word = text.data + strspn(text.data, " \t\r\n");
        const char *end = word + strcspn(word, " \t\r\n");
        while (word < end && id->size < GAME_ID_LIMIT) {
            const char *start = word;
            uint32_t letter = utf8_next(&word, end);
            bool plain = letter > 0x7F || letter == '_' || isalnum((int)letter);
            buffer_append(id, plain ? start : "-", (size_t)(word - start));
        }
    }
    buffer_free(&text);
}

// A packed game uses its id, or else the name that it was packed under, so its saves carry over to
// later releases. In development a copied folder is another game, so the name has a hash of the
// path; the id is hashed too, for a new game that is made where an old one was.
static void name_game(const Location *location, Buffer *name) {
    Buffer id = {0};
    read_game_id(location, &id);
    if (location->packed && id.size > 0) {
        buffer_append(name, id.data, id.size);
    } else if (location->packed) {
        Path file = path_join(location->data.text, "name");
        file_read_text(file.text, name, &(Error){0});
    } else {
        Path place = path_real(location->game.text);
        uint64_t tag = hash_bytes(0, place.text, strlen(place.text));
        if (id.size > 0) {
            tag = hash_bytes(tag, id.data, id.size);
        }
        buffer_printf(name, "%s-%08x", path_base_name(place.text), (unsigned)tag);
    }
    buffer_free(&id);
}

// Release 0.1.0 cut a long name after 62 or 63 bytes, even inside a character. A pack now stops
// before that character, so the saves of its earlier releases are under a slightly longer name.
static Path find_saves_under_cut_name(const char *games, const char *name) {
    Path folder = path_join(games, name);
    size_t length = strlen(name);
    if (length < 58 || path_exists(folder.text)) {
        return folder;
    }
    FolderListing listing = folder_list(games);
    for (int i = 0; i < listing.count; i++) {
        const char *other = listing.names[i];
        size_t size = strlen(other);
        if (size <= 63 && strncmp(other, name, length) == 0 && (other[size - 1] & 0x80)) {
            folder = path_join(games, other);
        }
    }
    folder_listing_free(&listing);
    return folder;
}

bool locate_saves(const Location *location, Path *folder) {
    Path data;
    bool has_data = system_user_data_folder(data.text, sizeof data.text);
    Buffer name = {0};
    name_game(location, &name);
    bool found = name.size > 0 && has_data && !location->map.text[0];
    if (found) {
        name.data[strcspn(name.data, "\n")] = '\0';
        Path games = path_join(data.text, "corbel");
        *folder = find_saves_under_cut_name(games.text, name.data);
    }
    buffer_free(&name);
    return found;
}

bool locate_report(const Location *location, const char *name, Path *path, Error *error) {
    Path folder;
    if (!system_temporary_folder("corbel-reports", folder.text, sizeof folder.text)) {
        return error_at(error, folder.text, 0, "cannot keep a report here");
    }
    // The name comes from the user's text, and is printed inside a command for them to copy.
    char text[160];
    snprintf(text, sizeof text, "%.150s", name);
    for (char *letter = text; *letter; letter++) {
        *letter = isalnum((unsigned char)*letter) ? *letter : '-';
    }
    // Two games may have folders, or tests, of the same name.
    Path game = path_real(location->map.text[0] ? location->map.text : location->game.text);
    size_t length = strlen(text);
    snprintf(text + length, sizeof text - length, "-%08x",
             (unsigned)hash_bytes(0, game.text, strlen(game.text)));
    *path = path_join(folder.text, text);
    return true;
}
