#include "player/run.h"

#include "os/clock.h"
#include "os/interrupt.h"
#include "platform/wav.h"
#include "player/arguments.h"
#include "player/fault_screen.h"
#include "session/pace.h"
#include "session/report.h"

const char RUN_FLAGS_HELP[] =
    "    --room ID              start in that room, or that level of a bare map\n"
    "    --solid LAYER          the layer of a bare map that collides\n"
    "    --headless             no window or sound, and as fast as it can\n"
    "    --ticks N              stop after N ticks, at 60 to the second\n"
    "    --input FILE           play an input script or a recording\n"
    "    --record FILE          write a recording\n"
    "    --trace FILE           write a line of JSON for each tick; - is standard output\n"
    "    --screenshot FILE      write the last frame as a PNG\n"
    "    --profile FILE         write where the time went, as collapsed stacks\n"
    "    --watch                with --headless: run in real time, and reload saved files\n"
    "    --seed N               for math.random; 0 when headless, else a new one each run\n"
    "    --save-dir DIR         where saves go; without it a headless run has none\n";

bool run_parse(char **arguments, const PlayerHooks *hooks, RunOptions *parsed) {
    RunOptions options = {
        .ticks = -1, .seed = -1, .without_tools = !hooks, .decode_wav = wav_decode};
    const Flag flags[] = {
        {"GAME", .text = &options.target},
        {"--room", .text = &options.room},
        {"--solid", .text = &options.solid},
        {"--headless", .on = &options.headless},
        {"--ticks", .number = &options.ticks},
        {"--input", .text = &options.input},
        {"--record", .text = &options.record},
        {"--trace", .text = &options.trace},
        {"--screenshot", .text = &options.screenshot},
        {"--profile", .text = &options.profile},
        {"--watch", .on = &options.watch},
        {"--seed", .number = &options.seed},
        {"--save-dir", .text = &options.save_dir},
        {0},
    };
    // A packed program plays its own game, and so takes no GAME.
    bool ok = arguments_parse(arguments, flags + locate_is_packed());
    *parsed = options;
    return ok;
}

void run_open(Run *run, const RunOptions *options, const PlayerHooks *hooks) {
    *run = (Run){0};
    Session *session = &run->session;
    if (session_open(session, options) && !options->headless) {
        Error error;
        run->player = player_open(session, session->watcher ? hooks : NULL, &error);
        if (!run->player) {
            report_fault(&error);
            session->state = SESSION_FAILED;
        }
    }
    run->next_tick = clock_now();
}

bool run_step(Run *run) {
    if (run->player) {
        return player_frame(run->player);
    }
    Session *session = &run->session;
    if (session_finished(session) || interrupt_requested()) {
        return false;
    }
    if (session->watcher) {
        run->next_tick = fmax(run->next_tick + 1.0 / TICKS_PER_SECOND,
                              clock_now() - (double)CATCH_UP_LIMIT / TICKS_PER_SECOND);
        clock_sleep_until(run->next_tick);
        session_poll(session, clock_now());
    }
    session_step(session, (TickInput){0});
    return true;
}

int run_close(Run *run) {
    if (run->player) {
        player_close(run->player);
    }
    return session_close(&run->session);
}

int run_game(char **arguments, const PlayerHooks *hooks) {
    RunOptions options;
    if (!run_parse(arguments, hooks, &options)) {
        return EXIT_USAGE;
    }
    interrupt_install();
    Run run;
    run_open(&run, &options, hooks);
    while (run_step(&run)) {
    }
    // With the tools, a fault is shown over the game, which waits for a fix.
    if (!hooks && !options.headless && run.session.state == SESSION_FAILED &&
        run.session.fault.text[0]) {
        if (run.player) {
            player_fall_silent(run.player);
        }
        fault_screen_show(&run.session, run.player ? player_window(run.player) : NULL);
    }
    return run_close(&run);
}
