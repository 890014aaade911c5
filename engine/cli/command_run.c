#include "cli/commands.h"
#include "devtools/transport.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "player/play.h"
#include "session/arguments.h"

#include <stdlib.h>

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

int command_run(char **arguments) {
    RunOptions options = {.ticks = -1, .seed = -1};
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
        (options.headless ? play_headless : play_in_window)(&session);
    }
    return session_close(&session);
}
