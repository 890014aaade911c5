#include "session/tick_loop.h"

static bool run_tick(const TickLoop *loop, Error *error) {
    TickInput input = recording_input(loop->input, script_ticks_done(loop->script) + 1);
    if (!script_tick(loop->script, input, error)) {
        return false;
    }
    return !loop->after_tick || loop->after_tick(loop->user, error);
}

bool tick_loop_run(const TickLoop *loop, int64_t last_tick, Error *error) {
    Script *script = loop->script;
    script_mute(script, loop->muted);
    bool ok = true;
    while (ok && script_ticks_done(script) < last_tick) {
        ok = run_tick(loop, error);
        if (loop->muted) {
            script_discard_effects(script, NULL);
        } else if (ok) {
            script_commit_effects(script);
        }
    }
    script_mute(script, false);
    return ok;
}
