// One run of a game, with or without a window: its ticks, their input, and the trace and recording
// made from them. Open a session, call session_step until session_finished, then close it. A
// session that is "watching" also reloads files as they are saved, and keeps a timeline to rewind
// through.
#pragma once

#include "base/watcher.h"
#include "session/locate.h"
#include "session/tick_loop.h"
#include "session/timeline.h"

#include <stdio.h>

// Where a debugger joins a session.
typedef struct SessionDebugger {
    // Called once the Script exists, before any of the game has run.
    void (*attach)(void *user, Script *script);
    // Stands in for tick_loop_run. It may visit the past, but it ends by running `tick`.
    bool (*run_tick)(void *user, const TickLoop *loop, int64_t tick, Error *error);
    void *user;
} SessionDebugger;

// What the command line asked for. The strings outlive the session.
typedef struct RunOptions {
    const char *target, *room, *solid, *input, *record, *trace, *screenshot, *profile, *save_dir;
    int64_t ticks, seed; // -1 when not given
    bool headless, watch;
    bool without_tools;              // never watch, not even in a window
    WavDecoder *decode_wav;          // the platform's
    const SessionDebugger *debugger; // or NULL
} RunOptions;

typedef enum SessionState {
    SESSION_UNSTARTED, // the game has not loaded yet
    SESSION_PLAYING,
    SESSION_WAITING, // a tick failed and was undone; a reload resumes play
    SESSION_FAILED,  // the run is over, and exits with a fault
} SessionState;

enum { FILE_SET_LIMIT = 256 };

// The paths are the watcher's, so equal ones are the same pointer.
typedef struct FileSet {
    const char *paths[FILE_SET_LIMIT];
    int count;
} FileSet;

typedef struct Session {
    RunOptions options;
    Location location;
    Path save_folder;
    Mixer *mixer; // NULL when headless
    Script *script;
    SessionState state;
    Error fault;     // the latest, until it is fixed; else empty
    Path report;     // the recording that the latest fault left; else empty
    bool has_loaded; // at least once
    Buffer text;     // scratch space for the result of a call

    Recording playback;   // --input
    Recording history;    // all that has been played
    int64_t replay_until; // up to this tick, input comes from the history
    FILE *trace;
    int64_t hashed_entries; // at the last hash
    bool diverged;

    // While watching.
    Watcher *watcher;
    Timeline timeline;
    ArenaSnapshot unstarted;
    Buffer drags;   // the overlay's unsaved edits, from a seek until play resumes; else empty
    int good_epoch; // the newest version of the game's files that has loaded
    int reload_count;
    bool told_slow, told_too_big; // the warnings about a large game, which are given once
    // The ticks after which an edit or a reload happened, in order. A replay does not repeat edits.
    int64_t *edited_ticks;
    int edited_count, edited_capacity;
    FileSet saved;  // read again, but not yet in play
    FileSet broken; // could not be read when last saved
} Session;

// Starts the game. While watching, a fault in its scripts leaves it waiting for a fix; any other
// failure has been reported when this returns false. Close it either way. It must not be moved.
bool session_open(Session *session, const RunOptions *options);
// Writes the autosave, the recording, the profile and the screenshot. Returns the exit status.
int session_close(Session *session);
bool session_finished(const Session *session);
// At the game's resolution.
bool session_screenshot(Session *session, const char *path, Error *error);

// Runs one tick, unless it is waiting. `input` is ignored while other input is being played back.
void session_step(Session *session, TickInput input);
// Reports a fault in the last call to the script. If watching, goes back to the end of `tick`.
void session_fail(Session *session, const Error *error, int64_t tick);

// The rest is for a session that is watching.

// Reloads whatever has been saved.
void session_poll(Session *session, double now);
// Moves through the history, as near to `tick` as it reaches. The next step plays on from there.
void session_seek(Session *session, int64_t tick);

// Shared by the session's own files.
bool session_start_game(Session *session);
// After a seek, brings back the newest scripts and the overlay's unsaved drags.
void session_take_up_newest_code(Session *session);
// Copies the unsaved drags to `drags`, unless that holds newer ones from before a seek.
void session_hold_drags(Session *session);
// Applies `drags` to the game, and empties it.
void session_take_up_drags(Session *session);
// Put these around a call that changes the game between two ticks. A call that failed is undone.
bool session_begin_edit(Session *session, Error *error);
void session_end_edit(Session *session, bool succeeded);
// Call after each tick. Loads assets ahead, and frees those that the history no longer needs.
void session_tend_memory(Session *session);
// Counts the input and the old assets against the history's budget.
void session_count_history(Session *session);
// Prints a fault, keeps it in `fault`, and drops the effects of the call that failed.
void session_report(Session *session, const Error *error);
