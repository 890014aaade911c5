// Plays a game headless, as `corbel run` does, and prints the CPU time of each step as JSON.
#include "os/clock.h"
#include "platform/wav.h"
#include "player/arguments.h"
#include "script/api/entity.h"
#include "script/frame.h"
#include "session/report.h"
#include "session/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

typedef struct Bench {
    Session session;
    bool draws, turns, without_scripts;
    bool accelerated;   // frames are composed for a GPU
    int64_t height;     // of the window
    const char *edited; // a script to save before each tick
    int64_t seek_count; // made at the end, all over the history
    Image canvas;
    Buffer ticks, frames, reloads, arena_sizes, seeks; // each a list of numbers
} Bench;

static int64_t cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static void note(Buffer *list, int64_t value) {
    buffer_printf(list, "%s%" PRId64, list->size ? "," : "", value);
}

static void require(bool ok, const char *complaint) {
    if (!ok) {
        (void)fprintf(stderr, "bench_play: %s\n", complaint);
        exit(EXIT_FAULT);
    }
}

// For the row that times the step alone, on both sides, and so turns its bodies off the clock.
static void turn_at_walls(const Sim *sim) {
    for (int slot = 0; slot < sim->entities.slot_count; slot++) {
        const Entity *entity = pool_at(&sim->entities, slot);
        Body *body = entity ? entity_body(sim, entity) : NULL;
        if (body && body->wall) {
            body->vx = -60.0 * body->wall;
        }
    }
}

static void save_and_reload(Bench *bench) {
    Session *session = &bench->session;
    int count = session->reload_count;
    FILE *file = fopen(bench->edited, "w");
    require(file && fprintf(file, "return %d\n", count + 1) > 0 && fclose(file) == 0,
            "cannot write the script");
    int64_t began = cpu_nanoseconds();
    session_poll(session, clock_now());
    note(&bench->reloads, cpu_nanoseconds() - began);
    note(&bench->arena_sizes, (int64_t)arena_extent(script_arena(session->script)));
    require(session->reload_count > count && !session->fault.text[0], "the reload failed");
}

static void draw(Bench *bench) {
    FrameRequest request = {.fraction = bench->accelerated ? 0.4 : 1,
                            .screen_w = (int)bench->height * 16 / 9,
                            .screen_h = (int)bench->height,
                            .without_scripts = bench->without_scripts,
                            .texture_limit = bench->accelerated ? IMAGE_SIDE_LIMIT : 0};
    Error error;
    int64_t began = cpu_nanoseconds();
    require(frame_compose(bench->session.script, request, &bench->canvas, &error), error.text);
    note(&bench->frames, cpu_nanoseconds() - began);
}

static void step(Bench *bench) {
    if (bench->edited) {
        save_and_reload(bench);
    }
    if (bench->turns) {
        turn_at_walls(bench->session.script->sim);
    }
    int64_t began = cpu_nanoseconds();
    session_step(&bench->session, (TickInput){0});
    note(&bench->ticks, cpu_nanoseconds() - began);
    require(bench->session.state == SESSION_PLAYING, "a tick failed");
    // A window's idle time between ticks, which a load in the background would have had.
    while (assets_loading_expected(script_assets(bench->session.script))) {
        nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
    }
    if (bench->draws) {
        draw(bench);
    }
}

static void seek_about(Bench *bench) {
    Session *session = &bench->session;
    int64_t last = script_ticks_done(session->script);
    Rng rng = {1};
    for (int64_t i = 0; i < bench->seek_count; i++) {
        int64_t tick = rng_int(&rng, timeline_oldest(&session->timeline)->tick, last);
        int64_t began = cpu_nanoseconds();
        session_seek(session, tick);
        note(&bench->seeks, cpu_nanoseconds() - began);
        require(script_ticks_done(session->script) == tick, "a seek missed its tick");
    }
}

// getrusage would count what the parent held when it forked.
static long peak_resident_bytes(void) {
    FILE *status = fopen("/proc/self/status", "r");
    require(status != NULL, "cannot read /proc/self/status");
    long kib = 0;
    for (char line[256]; fgets(line, sizeof line, status);) {
        kib = strncmp(line, "VmHWM:", 6) == 0 ? strtol(line + 6, NULL, 10) : kib;
    }
    (void)fclose(status);
    return kib * 1024;
}

static void print_list(const char *name, Buffer *list) {
    printf(",\"%s\":[%s]", name, list->size ? list->data : "");
    buffer_free(list);
}

int main(int count, char **arguments) {
    (void)count;
    Bench bench = {.height = 1080};
    RunOptions options = {.decode_wav = wav_decode, .ticks = -1, .seed = -1, .headless = true};
    const Flag flags[] = {
        {"GAME", .text = &options.target},
        {"--room", .text = &options.room},
        {"--ticks", .number = &options.ticks},
        {"--input", .text = &options.input},
        {"--watch", .on = &options.watch},
        {"--without-scripts", .on = &bench.without_scripts},
        {"--draw", .on = &bench.draws},
        {"--accelerated", .on = &bench.accelerated},
        {"--height", .number = &bench.height},
        {"--turn", .on = &bench.turns},
        {"--edit", .text = &bench.edited},
        {"--seeks", .number = &bench.seek_count},
        {"--profile", .text = &options.profile},
        {0},
    };
    if (!arguments_parse(arguments + 1, flags)) {
        return EXIT_USAGE;
    }
    int64_t began = cpu_nanoseconds();
    require(session_open(&bench.session, &options) && bench.session.state == SESSION_PLAYING,
            "the game did not start");
    int64_t start = cpu_nanoseconds() - began;
    while (!session_finished(&bench.session)) {
        step(&bench);
    }
    const Timeline *timeline = &bench.session.timeline;
    int64_t reach = timeline_oldest(timeline)
                        ? script_ticks_done(bench.session.script) - timeline_oldest(timeline)->tick
                        : 0;
    seek_about(&bench);
    printf("{\"start\":%" PRId64 ",\"memory\":%ld", start, peak_resident_bytes());
    printf(",\"reach\":%" PRId64 ",\"history\":%zu", reach, timeline->most_bytes);
    print_list("seeks", &bench.seeks);
    print_list("ticks", &bench.ticks);
    print_list("frames", &bench.frames);
    print_list("reloads", &bench.reloads);
    print_list("arena_sizes", &bench.arena_sizes);
    printf("}\n");
    image_free(&bench.canvas);
    return session_close(&bench.session);
}
