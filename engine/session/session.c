#include "session/session.h"

#include "base/file.h"
#include "base/hash.h"
#include "os/clock.h"
#include "os/disk.h"
#include "script/frame.h"
#include "script/game_calls.h"
#include "script/peripherals.h"
#include "script/profiler.h"
#include "session/report.h"

#include <errno.h>
#include <stdlib.h>

static void watch_file(void *user, const char *path) {
    watcher_add(((Session *)user)->watcher, path);
}

// A new room or kind can change a running game before anything has read it.
static void watch_scripts(Session *session) {
    static const char *const FOLDERS[] = {".", "rooms", "entities"};
    for (int i = 0; i < COUNT_OF(FOLDERS) && !session->location.map.text[0]; i++) {
        Path folder = path_join(session->location.game.text, FOLDERS[i]);
        watcher_add_folder(session->watcher, folder.text, ".lua");
    }
}

static const char *text_or_null(const Buffer *text) {
    return text->size > 0 ? text->data : NULL;
}

static ScriptOptions choose_options(Session *session) {
    const RunOptions *run = &session->options;
    const Recording *playback = &session->playback;
    ScriptOptions options = location_options(&session->location, run->decode_wav);
    options.room = run->room ? run->room : text_or_null(&playback->room);
    options.solid = run->solid ? run->solid : text_or_null(&playback->solid);
    // An input script is written for a fresh game, so it too gets no saves unless it asks.
    bool interactive = !run->headless && !run->input;
    options.interactive = interactive;
    options.save_folder = run->save_dir;
    if (!run->save_dir && interactive && locate_saves(&session->location, &session->save_folder)) {
        options.save_folder = session->save_folder.text;
    }
    options.saves_in_background = !run->headless;
    options.mixer = session->mixer;
    options.seed = run->seed >= 0         ? (uint64_t)run->seed
                   : playback->has_header ? playback->seed
                   : run->headless        ? 0
                                          : hash_double(0, clock_now()) >> 32;
    if (playback->has_header) {
        options.starting_save = playback->save.size > 0 ? playback->save.data : "";
    }
    if (playback->has_header || playback->settings.count > 0) {
        options.starting_settings = &playback->settings;
    }
    if (session->watcher) {
        options.observer.file_used = watch_file;
        options.observer.user = session;
        watch_scripts(session);
    }
    session->history.seed = options.seed;
    buffer_printf(&session->history.room, "%s", options.room ? options.room : "");
    buffer_printf(&session->history.solid, "%s", options.solid ? options.solid : "");
    return options;
}

// These are written when the run ends, which is too late to learn that they cannot be.
static bool check_outputs(const RunOptions *run, Error *error) {
    return (!run->record || file_check_writable(run->record, error)) &&
           (!run->profile || file_check_writable(run->profile, error)) &&
           (!run->screenshot || file_check_writable(run->screenshot, error));
}

static bool open_trace(Session *session, Error *error) {
    const char *path = session->options.trace;
    if (!path) {
        return true;
    }
    session->trace = strcmp(path, "-") == 0 ? stdout : disk_open_to_write(path);
    if (!session->trace) {
        return error_at(error, path, 0, "cannot write: %s", strerror(errno));
    }
    return true;
}

static bool prepare(Session *session, Error *error) {
    const RunOptions *run = &session->options;
    if (!locate_playable(run->target, &session->location, error) ||
        (run->input && !recording_read(run->input, &session->playback, error)) ||
        !check_outputs(run, error) || !open_trace(session, error)) {
        return false;
    }
    if (recording_is_from_another_version(&session->playback)) {
        fprintf(stderr,
                "%s: recorded by Corbel %s, and this is %s, so its hashes are not compared\n",
                run->input, session->playback.engine.data, CORBEL_VERSION);
    }
    if (run->solid && !session->location.map.text[0]) {
        fputs("warning: --solid is for a bare map; in a game, a room's script sets `solid`\n",
              stderr);
    }
    bool watches = (run->watch || !run->headless) && !run->without_tools;
    if (!recording_reserve(&session->history) ||
        (watches && !(session->watcher = watcher_create())) ||
        (!run->headless && !(session->mixer = mixer_create()))) {
        return error_out_of_memory(error);
    }
    ScriptOptions options = choose_options(session);
    session->script = script_create(&options, error);
    if (!session->script) {
        return false;
    }
    timeline_init(&session->timeline, session->script);
    if (run->profile && !profiler_start(session->script)) {
        return error_at(error, run->profile, 0, "the system has no timer for the profiler");
    }
    if (run->debugger) {
        run->debugger->attach(run->debugger->user, session->script);
    }
    buffer_printf(&session->history.save, "%s", script_starting_save(session->script));
    session->history.settings = *script_starting_settings(session->script);
    if (session->watcher && !arena_save(script_arena(session->script), &session->unstarted)) {
        return error_out_of_memory(error);
    }
    return true;
}

void session_report(Session *session, const Error *error) {
    // What was undone is no part of the game's output, but may be what explains the fault.
    script_discard_effects(session->script, session->watcher ? stderr : stdout);
    session->fault = *error;
    report_fault(error);
}

bool session_start_game(Session *session) {
    Error error;
    if (!script_start(session->script, &error)) {
        session_report(session, &error);
        // Only a fault in a script is waited on: a wrong argument or map cannot be played at all.
        const char *script = strstr(error.text, ".lua:");
        bool in_script = script && script < error.text + strcspn(error.text, "\n");
        bool waits = session->watcher && !session->location.map.text[0] &&
                     (in_script || session->reload_count > 0);
        session->state = waits ? SESSION_UNSTARTED : SESSION_FAILED;
        return false;
    }
    script_commit_effects(session->script);
    session->has_loaded = true;
    if (!recording_bind(&session->playback, session->options.input, script_actions(session->script),
                        &error)) {
        report_fault(&error);
        session->state = SESSION_FAILED;
        return false;
    }
    session->state = SESSION_PLAYING;
    session->good_epoch = script_epoch(session->script);
    if (session->watcher) {
        timeline_clear(&session->timeline);
        timeline_note_edit(&session->timeline);
    }
    return true;
}

bool session_open(Session *session, const RunOptions *options) {
    *session = (Session){.options = *options};
    Error error;
    if (prepare(session, &error)) {
        session_start_game(session);
    } else {
        report_fault(&error);
        session->state = SESSION_FAILED;
    }
    return session->state != SESSION_FAILED;
}

bool session_finished(const Session *session) {
    const RunOptions *run = &session->options;
    if (session->state != SESSION_PLAYING) {
        return session->state == SESSION_FAILED;
    }
    int64_t last = run->ticks >= 0               ? run->ticks
                   : run->headless && run->input ? recording_length(&session->playback)
                                                 : INT64_MAX;
    return script_ticks_done(session->script) >= last || script_quit_status(session->script) >= 0;
}

bool session_screenshot(Session *session, const char *path, Error *error) {
    Image canvas = {0};
    bool ok = frame_compose(session->script, (FrameRequest){.fraction = 1}, &canvas, error) &&
              image_write_png(&canvas, path, error);
    script_commit_effects(session->script);
    image_free(&canvas);
    return ok;
}

static bool write_recording(Session *session, Error *error) {
    Recording *history = &session->history;
    int64_t tick = script_ticks_done(session->script);
    if (session->state == SESSION_PLAYING) {
        recording_truncate(history, tick);
        StateHash hash;
        if (tick > 0 && !recording_checksum(history, tick) &&
            script_hash(session->script, &hash, error)) {
            recording_add_checksum(history, (Checksum){.tick = tick, .hash = hash.value});
        }
    }
    return recording_write(history, script_actions(session->script), session->options.record,
                           error);
}

static bool write_save(Session *session, Error *error) {
    bool ok = script_write_save(session->script, error);
    script_commit_effects(session->script);
    return ok;
}

static int write_results(Session *session) {
    const RunOptions *run = &session->options;
    bool playing = session->state == SESSION_PLAYING;
    bool ok = playing && !session->diverged;
    Error error;
    if (run->profile && session->has_loaded &&
        !profiler_write(script_profiler(session->script), run->profile, &error)) {
        report_fault(&error);
        ok = false;
    }
    if (run->record && session->has_loaded && !write_recording(session, &error)) {
        report_fault(&error);
        ok = false;
    }
    if (run->screenshot && (playing || session->state == SESSION_WAITING) &&
        !session_screenshot(session, run->screenshot, &error)) {
        report_fault(&error);
        ok = false;
    }
    // A trace that fails, as on a closed terminal, ends the run but leaves its state valid.
    bool state_is_valid =
        playing || session->state == SESSION_WAITING || (session->trace && ferror(session->trace));
    if (state_is_valid && !write_save(session, &error)) {
        report_fault(&error);
        ok = false;
    }
    if (session->trace && session->trace != stdout && fclose(session->trace) != 0 && playing) {
        error_at(&error, run->trace, 0, "cannot write: %s", strerror(errno));
        report_fault(&error);
        ok = false;
    }
    return ok ? max_int(script_quit_status(session->script), EXIT_FINE) : EXIT_FAULT;
}

int session_close(Session *session) {
    int status = write_results(session);
    script_destroy(session->script);
    mixer_destroy(session->mixer);
    watcher_destroy(session->watcher);
    timeline_free(&session->timeline);
    arena_snapshot_free(&session->unstarted);
    recording_free(&session->playback);
    recording_free(&session->history);
    buffer_free(&session->text);
    buffer_free(&session->drags);
    free(session->edited_ticks);
    return status;
}
