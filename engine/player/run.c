#include "player/run.h"

#include "os/clock.h"
#include "os/interrupt.h"
#include "platform/speaker.h"
#include "player/arguments.h"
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
    "    --watch                with --headless: run in real time, and reload saved files\n"
    "    --seed N               for math.random; 0 when headless, else a new one each run\n"
    "    --save-dir DIR         where saves go; without it a headless run has none\n";

static void play_headless(Session *session) {
    double due = clock_now();
    while (!session_finished(session) && !interrupt_requested()) {
        if (session->watcher) {
            due = fmax(due + 1.0 / TICKS_PER_SECOND,
                       clock_now() - (double)CATCH_UP_LIMIT / TICKS_PER_SECOND);
            clock_sleep_until(due);
            session_poll(session, clock_now());
        }
        session_step(session, (TickInput){0});
    }
}

static void play_in_window(Session *session, const PlayerHooks *hooks) {
    Error error;
    Player *player = player_open(session, hooks, &error);
    if (!player) {
        report_fault(&error);
        session->state = SESSION_FAILED;
        return;
    }
    while (player_frame(player)) {
    }
    player_close(player);
}

int run_game(char **arguments, const PlayerHooks *hooks) {
    RunOptions options = {
        .ticks = -1, .seed = -1, .without_tools = !hooks, .decode_wav = speaker_decode_wav};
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
        {"--watch", .on = &options.watch},
        {"--seed", .number = &options.seed},
        {"--save-dir", .text = &options.save_dir},
        {0},
    };
    // A packed program plays its own game, and so takes no GAME.
    if (!arguments_parse(arguments, flags + locate_is_packed())) {
        return EXIT_USAGE;
    }
    interrupt_install();
    Session session;
    if (session_open(&session, &options)) {
        if (options.headless) {
            play_headless(&session);
        } else {
            play_in_window(&session, session.watcher ? hooks : NULL);
        }
    }
    return session_close(&session);
}
