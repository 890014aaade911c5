// `corbel explore`: starts a copy of the game for each processor, tours it, and writes the report.
#include "base/file.h"
#include "cli/commands.h"
#include "devtools/explore/tour_report.h"
#include "os/interrupt.h"
#include "os/system.h"
#include "platform/wav.h"
#include "player/arguments.h"
#include "session/locate.h"
#include "session/report.h"

#include <string.h>

typedef struct Exploration {
    Location location;
    ExplorePlan plan;
    Script *scripts[WORKER_LIMIT];
    Team team;
    Tour tour;
    Recording header;
    Buffer summary;
} Exploration;

// The game has no folder for saves, so it reads and writes none.
static ScriptOptions quiet_options(const Exploration *exploration) {
    ScriptOptions options = location_options(&exploration->location, wav_decode);
    options.observer.warner = (Warner){0};
    return options;
}

static bool make_plan(Exploration *exploration, Error *error) {
    ScriptOptions options = quiet_options(exploration);
    Script *script = script_create(&options, error);
    bool ok = script && script_explore_plan(script, &exploration->plan, error);
    script_destroy(script);
    return ok;
}

static bool start_games(Exploration *exploration, Error *error) {
    const ExplorePlan *plan = &exploration->plan;
    Recording *header = &exploration->header;
    header->seed = exploration->tour.seed;
    buffer_append(&header->room, plan->first_room.data, plan->first_room.size);
    buffer_append(&header->save, plan->save.data, plan->save.size);
    int count = clamp_int(system_processor_count(), 1, WORKER_LIMIT);
    for (int i = 0; i < count; i++) {
        ScriptOptions options = quiet_options(exploration);
        options.observer.warner.report = i == 0 ? report_warning : NULL;
        options.room = plan->first_room.size > 0 ? plan->first_room.data : NULL;
        options.starting_save = plan->save.data;
        options.seed = header->seed;
        Script *script = exploration->scripts[i] = script_create(&options, error);
        if (!script || !script_start(script, error)) {
            return false;
        }
        script_discard_effects(script, NULL);
    }
    return team_open(&exploration->team, exploration->scripts, count, error);
}

static int explore(Exploration *exploration, const char *game, const char *out) {
    Error error;
    if (!locate_playable(game, &exploration->location, &error) || !make_plan(exploration, &error)) {
        return (int)report_fault(&error);
    }
    if (exploration->plan.complaint.size > 0) {
        error_set(&error, "%s", exploration->plan.complaint.data);
        return (int)report_fault(&error);
    }
    interrupt_install();
    Path report = path_join(out, "report.json");
    Tour *tour = &exploration->tour;
    if (!folder_make(out, &error) || !file_check_writable(report.text, &error) ||
        !start_games(exploration, &error) || !tour_run(tour, true, &error) ||
        !tour_report(tour, &exploration->header, out, &exploration->summary, &error)) {
        return (int)report_fault(&error);
    }
    printf("%s%s", interrupt_requested() ? "Stopped early.\n" : "", exploration->summary.data);
    return tour_count_faults(tour) > 0 ? EXIT_FAULT : EXIT_FINE;
}

static void exploration_free(Exploration *exploration) {
    tour_free(&exploration->tour);
    team_close(&exploration->team);
    for (int i = 0; i < WORKER_LIMIT; i++) {
        script_destroy(exploration->scripts[i]);
    }
    recording_free(&exploration->header);
    buffer_free(&exploration->plan.first_room);
    buffer_free(&exploration->plan.save);
    buffer_free(&exploration->plan.complaint);
    buffer_free(&exploration->summary);
}

static bool check_abilities(const FlagList *with, const FlagList *without, Error *error) {
    for (int i = 0; i < with->count; i++) {
        for (int j = 0; j < without->count; j++) {
            if (strcmp(with->items[i], without->items[j]) == 0) {
                return error_set(error, "'%s' is given to both --with and --without",
                                 with->items[i]);
            }
        }
    }
    return true;
}

int command_explore(char **arguments) {
    const char *game = NULL, *out = NULL, *room = NULL;
    bool all_rooms = false;
    int64_t ticks = -1, seed = 0;
    FlagList with = {0}, without = {0};
    const Flag flags[] = {{"GAME", .text = &game},
                          {"--out", .text = &out, .required = true},
                          {"--room", .text = &room},
                          {"--all-rooms", .on = &all_rooms},
                          {"--with", .list = &with},
                          {"--without", .list = &without},
                          {"--ticks", .number = &ticks},
                          {"--seed", .number = &seed},
                          {0}};
    if (!arguments_parse(arguments, flags)) {
        return EXIT_USAGE;
    }
    Error error;
    if (!check_abilities(&with, &without, &error)) {
        return (int)report_usage(&error);
    }
    Exploration exploration = {
        .plan = {room, with.items, without.items, .with_count = with.count,
                 .without_count = without.count},
        .tour = {&exploration.team, all_rooms, ticks, .seed = (uint64_t)seed},
    };
    int status = explore(&exploration, game, out);
    exploration_free(&exploration);
    return status;
}
