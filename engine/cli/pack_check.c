#include "cli/check.h"
#include "cli/pack.h"
#include "platform/wav.h"
#include "script/frame.h"
#include "script/game_calls.h"
#include "session/report.h"

#include <string.h>

enum { TRIAL_TICKS = 30 };

// One look at a game, in its own folder or in the draft.
typedef struct Trial {
    const Pack *pack;
    Location location;
    bool is_draft;
    Error strays; // names the files that the game uses and the pack would not hold
} Trial;

static bool is_inside(const char *folder, const char *path) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

// The checker itself reads the engine's dev/ and the game's tests. If the game needs one of those
// scripts too, the draft shows it.
static bool is_read_by_checker(const Trial *trial, const char *path) {
    Path dev = path_join(trial->pack->location.data.text, "scripts/dev");
    Path tests = path_join(trial->location.game.text, "tests");
    return is_inside(dev.text, path) ||
           (is_inside(tests.text, path) && path_ends_with(path, ".lua"));
}

static bool is_in_pack(const Trial *trial, const char *path) {
    if (!trial->is_draft) {
        return pack_holds(trial->pack, path);
    }
    return is_inside(trial->pack->draft.text, path) || is_inside(trial->location.data.text, path);
}

static void note_file(void *user, const char *used) {
    Trial *trial = user;
    Path path = path_join(".", used);
    if (!path_is_file(path.text) || is_read_by_checker(trial, path.text) ||
        is_in_pack(trial, path.text) || strstr(trial->strays.text, path.text)) {
        return;
    }
    error_append(&trial->strays, "%s%s: the game uses this file, but %s",
                 trial->strays.text[0] ? "\n" : "", path.text,
                 trial->is_draft ? "by a path that leads out of the pack; make the path relative"
                                 : "a pack would not hold it; move it into the game's folder, "
                                   "outside tests/");
}

static void ignore_warning(void *user, const char *text) {
    (void)user;
    (void)text;
}

static Script *open_game(Trial *trial, bool warns, Error *error) {
    ScriptOptions options = location_options(&trial->location, wav_decode);
    options.observer.file_used = note_file;
    options.observer.user = trial;
    if (!warns) {
        options.observer.warner.report = ignore_warning;
    }
    return script_create(&options, error);
}

// Plays the first ticks and draws a frame. What the game prints or saves is dropped.
static bool start_game(Trial *trial, bool *quit, Error *error) {
    Script *script = open_game(trial, false, error);
    if (!script) {
        return false;
    }
    script_mute(script, true);
    bool ok = script_start(script, error);
    for (int i = 0; ok && i < TRIAL_TICKS && script_quit_status(script) < 0; i++) {
        ok = script_tick(script, (TickInput){0}, error);
    }
    Image picture = {0};
    ok = ok && frame_compose(script, (FrameRequest){.fraction = 1}, &picture, error);
    *quit = script_quit_status(script) >= 0;
    image_free(&picture);
    script_destroy(script);
    return ok;
}

static bool conclude(const Trial *trial, bool clean, Error *error) {
    if (trial->strays.text[0]) {
        report_fault(&trial->strays);
        clean = false;
    }
    if (!clean && !trial->pack->force) {
        return error_at(error, trial->pack->location.game.text, 0,
                        "not packed; %sfix these problems, or pack it anyway with --force",
                        trial->is_draft ? "the packed copy needs files that it does not hold; "
                                        : "");
    }
    return true;
}

bool pack_check_game(Pack *pack, Error *error) {
    Trial trial = {.pack = pack, .location = pack->location};
    Script *script = open_game(&trial, true, error);
    bool clean = script && check_game(script) == 0;
    bool ok = script && script_title(script, &pack->title, error);
    script_destroy(script);
    if (ok && clean) {
        // A fault that the game has in its own folder is not the pack's, so it only warns.
        Error fault;
        bool quit = false;
        bool started = start_game(&trial, &quit, &fault);
        if (!started) {
            error_prepend(&fault, "warning: the game fails as it starts: ");
            report_warning(NULL, fault.text);
        }
        pack->starts_cleanly = started && !quit;
    }
    return ok && conclude(&trial, clean, error);
}

bool pack_check_draft(const Pack *pack, Error *error) {
    // The checker is in the engine's dev/, which the draft lacks.
    Trial trial = {.pack = pack, .location = pack->location, .is_draft = true};
    trial.location.game = path_join(pack->draft.text, "data/game");
    Script *script = open_game(&trial, false, error);
    if (!script) {
        return false;
    }
    bool clean = check_game(script) == 0;
    script_destroy(script);

    trial.location.data = path_join(pack->draft.text, "data");
    Error fault;
    if (clean && pack->starts_cleanly && !start_game(&trial, &(bool){false}, &fault)) {
        report_fault(&fault);
        clean = false;
    }
    return conclude(&trial, clean, error);
}
