// The part of a session that runs one tick: its input, its checksums, its trace, and its failure.
#include "base/file.h"
#include "os/clock.h"
#include "os/disk.h"
#include "script/game_calls.h"
#include "session/report.h"
#include "session/session.h"
#include "session/tick_loop.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum {
    // What a tick may spend on hashing. A game with more entries is hashed on fewer ticks.
    ENTRIES_PER_TICK = 4000,
    // The recording that is kept only in case of an error is hashed this many times less often,
    // unless the game has so few entries that a hash costs next to nothing.
    UNASKED_STRIDE = 10,
    FEW_ENTRIES = 200,
    // Beyond this, hashing costs a frame, and is done only for a recording that was asked for.
    CHEAP_TO_HASH = 4 << 20,
};

// Writing over a report while it is replayed would lose the hashes of the run that made it.
static bool is_replaying(const Session *session, const char *path) {
    return session->options.input && disk_is_same(session->options.input, path) &&
           recording_length(&session->history) <= recording_length(&session->playback);
}

// A shipped game's report goes beside its saves, where a player can find it again later.
static bool place_report(const Session *session, Path *stem, Error *error) {
    const char *saves = session->options.save_dir;
    saves = saves ? saves : session->save_folder.text;
    if (session->location.packed && saves[0] && folder_make(saves, error)) {
        Path folder = path_real(saves);
        *stem = path_join(folder.text, "last-error");
        return true;
    }
    const char *game =
        session->location.map.text[0] ? session->location.map.text : session->location.game.text;
    const char *name = strcmp(game, ".") == 0 ? "game" : path_base_name(game);
    return locate_report(&session->location, name, stem, error);
}

static void leave_report(Session *session) {
    Error error;
    Path stem;
    if (session->history.lacks_start || !place_report(session, &stem, &error)) {
        return;
    }
    char recording[sizeof stem.text + 8];
    char traceback[sizeof stem.text + 8];
    snprintf(recording, sizeof recording, "%s.rec", stem.text);
    snprintf(traceback, sizeof traceback, "%s.txt", stem.text);
    if ((is_replaying(session, recording) ||
         recording_write(&session->history, script_actions(session->script), recording, &error)) &&
        file_write_atomic(traceback, session->fault.text, strlen(session->fault.text), &error)) {
        fprintf(stderr, "to see it again, run with --input %s\n", recording);
        session->report = path_join(".", recording);
    }
}

void session_fail(Session *session, const Error *error, int64_t tick) {
    session_report(session, error);
    leave_report(session);
    session->state = session->watcher ? SESSION_WAITING : SESSION_FAILED;
    Error lost;
    if (session->watcher && !timeline_seek(&session->timeline, tick, &session->history, &lost)) {
        report_fault(&lost);
        session->state = SESSION_FAILED;
    }
}

static void check_playback(Session *session, const Checksum *expected, uint64_t hash) {
    const Recording *playback = &session->playback;
    if (session->diverged || checksum_matches(expected, hash)) {
        return;
    }
    session->diverged = true;
    int64_t agreed = expected == playback->checksums ? 0 : expected[-1].tick;
    Error text;
    error_at(&text, session->options.input, expected->line, "the replay diverges at tick %" PRId64,
             expected->tick);
    if (agreed < expected->tick - 1) {
        error_append(&text, " or before; it last agreed at tick %" PRId64, agreed);
    }
    report_fault(&text);
}

static bool wants_checksum(const Session *session, int64_t tick) {
    bool affordable =
        session->watcher && arena_bytes_in_use(script_arena(session->script)) < CHEAP_TO_HASH;
    int64_t stride = 1 + session->hashed_entries / ENTRIES_PER_TICK;
    if (!session->options.record && session->hashed_entries > FEW_ENTRIES) {
        stride *= UNASKED_STRIDE;
    }
    return (session->options.record || affordable) && tick % FULL_HASH_INTERVAL % stride == 0;
}

static bool take_checksums(Session *session, int64_t tick, Error *error) {
    bool comparable = !recording_is_from_another_version(&session->playback);
    const Checksum *expected = comparable ? recording_checksum(&session->playback, tick) : NULL;
    bool wanted = wants_checksum(session, tick);
    if (!expected && !wanted) {
        return true;
    }
    StateHash hash;
    if (!script_hash(session->script, &hash, error)) {
        return false;
    }
    session->hashed_entries = hash.entries;
    if (expected) {
        check_playback(session, expected, hash.value);
    }
    Checksum taken = {.tick = tick, .hash = hash.value, .brief = tick % FULL_HASH_INTERVAL != 0};
    if (wanted && !recording_add_checksum(&session->history, taken)) {
        return error_out_of_memory(error);
    }
    return true;
}

static void write_trace(Session *session) {
    fprintf(session->trace, "%s\n", session->text.data);
    if (session->watcher || session->trace == stdout) {
        fflush(session->trace);
    }
    if (ferror(session->trace)) {
        fprintf(stderr, "%s: cannot write: %s\n", session->options.trace, strerror(errno));
        session->state = SESSION_FAILED;
    }
}

// Makes sure that the history holds the input for `tick`: its own while it is being replayed, else
// that of --input, else the player's.
static bool log_input(Session *session, int64_t tick, TickInput input, Error *error) {
    Recording *history = &session->history;
    if (tick <= session->replay_until) {
        recording_forget_checksums(history, tick - 1);
        return true;
    }
    if (tick <= recording_length(&session->playback)) {
        input = recording_input(&session->playback, tick);
    }
    recording_truncate(history, tick - 1);
    session->replay_until = 0;
    if (!recording_extend(history, 1, input)) {
        return error_out_of_memory(error);
    }
    return true;
}

static bool observe_tick(void *user, Error *error) {
    Session *session = user;
    if (!take_checksums(session, script_ticks_done(session->script), error)) {
        return false;
    }
    return !session->trace || script_trace_line(session->script, &session->text, error);
}

static bool run_tick(const Session *session, const TickLoop *loop, int64_t tick, Error *error) {
    const SessionDebugger *debugger = session->options.debugger;
    return debugger ? debugger->run_tick(debugger->user, loop, tick, error)
                    : tick_loop_run(loop, tick, error);
}

void session_step(Session *session, TickInput input) {
    if (session->state == SESSION_PLAYING) {
        session_take_up_newest_code(session);
    }
    if (session->state != SESSION_PLAYING) {
        return;
    }
    TickLoop loop = {.script = session->script,
                     .input = &session->history,
                     .after_tick = observe_tick,
                     .user = session};
    int64_t tick = script_ticks_done(session->script) + 1;
    double began = clock_now();
    Error error;
    if (!recording_bind_for_tick(&session->playback, tick, session->options.input,
                                 script_actions(session->script), &error)) {
        report_fault(&error);
        session->state = SESSION_FAILED;
        return;
    }
    if (!log_input(session, tick, input, &error) || !run_tick(session, &loop, tick, &error)) {
        session_fail(session, &error, tick - 1);
        session->replay_until = session->replay_until > tick ? session->replay_until : tick;
        return;
    }
    if (session->trace) {
        write_trace(session);
    }
    if (session->watcher) {
        timeline_note_tick(&session->timeline, clock_now() - began);
    }
    session_tend_memory(session);
}
