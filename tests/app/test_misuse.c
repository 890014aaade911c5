// Makes every mistake that misuse/ can think of. Each must raise an error or be accepted; after one
// that is accepted the game plays on for a moment, and then goes back to a snapshot.
#include "games.h"

#include "script/frame.h"
#include "script/game_calls.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_AFTER = 3, FEWEST_CALLS = 100 };

typedef struct Trial {
    Game *game;
    Script *script;
    Error error;
    uint64_t last_complaint;
    int later_errors, complaints;
} Trial;

static bool evaluate(Trial *trial, const char *function, const char *argument) {
    char line[128];
    snprintf(line, sizeof line, "require('driver').%s(%s)", function, argument);
    return script_evaluate(trial->script, PHASE_TICK, line, &trial->game->answer, &trial->error);
}

// The driver prints its answers, since they must be had even when the scripts have failed.
static const char *take_printed(Trial *trial) {
    Buffer *printed = &trial->game->answer;
    buffer_free(printed);
    FILE *stream = open_memstream(&printed->data, &printed->size);
    assert_non_null(stream);
    script_discard_effects(trial->script, stream);
    assert_int_equal(fclose(stream), 0);
    printed->capacity = printed->size + 1;
    const char *last = printed->data ? strrchr(printed->data, '@') : NULL;
    return last ? last + 1 : "";
}

static bool play_on(Trial *trial) {
    Script *script = trial->script;
    uint64_t actions = game_action(trial->game, "right") | game_action(trial->game, "attack");
    bool ok = true;
    for (int i = 0; ok && i < TICKS_AFTER; i++) {
        ok = script_tick(script, (TickInput){.actions = actions}, &trial->error);
    }
    return ok &&
           frame_compose(script, (FrameRequest){.fraction = 0.5}, &trial->game->canvas,
                         &trial->error) &&
           script_trace_line(script, &trial->game->session.text, &trial->error);
}

static bool reload_and_leave(Trial *trial) {
    Script *script = trial->script;
    int64_t go_back_to;
    return script_reload(script, script_epoch(script), false, &go_back_to, &trial->error) &&
           play_on(trial) &&
           script_evaluate(script, PHASE_TICK, "go('hall')", NULL, &trial->error) &&
           script_tick(script, (TickInput){0}, &trial->error);
}

// An error that comes later must point into the game, or its author cannot find the cause.
static void judge(Trial *trial, const char *call, bool may_blame_engine) {
    trial->later_errors++;
    const char *text = trial->error.text, *folder = trial->game->folder.text;
    bool hung = strstr(text, "too long") || strstr(text, "not enough memory");
    if (hung || !(may_blame_engine || strncmp(text, folder, strlen(folder)) == 0)) {
        uint64_t complaint = hash_bytes(0, text, strcspn(text, " "));
        if (complaint != trial->last_complaint) {
            print_error("after %s    %.*s\n", call, (int)strcspn(text, "\n"), text);
        }
        trial->last_complaint = complaint;
        trial->complaints++;
    }
}

typedef struct Group {
    const char *name; // of a file in misuse/cases
    bool reloads, may_blame_engine;
} Group;

static void try_group(void **state) {
    const Group *group = *state;
    Trial trial = {.game = game_open("tests/app/misuse", NULL, 1)};
    trial.script = trial.game->session.script;
    game_wait(trial.game, 10);
    game_edit(trial.game, "require('driver').choose('%s')", group->name);
    long count = strtol(trial.game->answer.data, NULL, 10), rounds = 0;
    assert_in_range(count, FEWEST_CALLS, 1000000);

    ArenaSnapshot snapshot = {0};
    assert_true(arena_save(script_arena(trial.script), &snapshot));
    for (long next = 1; next <= count; rounds++) {
        char number[32];
        snprintf(number, sizeof number, "%ld", next);
        bool ok = evaluate(&trial, "arm", number) && play_on(&trial) &&
                  (!group->reloads || reload_and_leave(&trial));
        char *call;
        long reached = strtol(take_printed(&trial), &call, 10);
        if (reached < next) {
            fail_msg("call %ld was not made:%s %s", next, call, ok ? "" : trial.error.text);
        } else if (!ok) {
            judge(&trial, call, group->may_blame_engine);
        }
        next = reached + 1;
        arena_restore(script_arena(trial.script), &snapshot);
    }
    print_message("%ld calls; played on after %ld, which %d times ended in an error\n", count,
                  rounds, trial.later_errors);
    arena_snapshot_free(&snapshot);
    game_close(trial.game);
    assert_int_equal(trial.complaints, 0);
}

#define GROUP(name, ...)                                                                           \
    {                                                                                              \
        name, try_group, NULL, NULL, &(Group) {                                                    \
            name, __VA_ARGS__                                                                      \
        }                                                                                          \
    }

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        GROUP("examples", .reloads = false),
        GROUP("arguments", .reloads = false),
        GROUP("places", .reloads = false),
        GROUP("room_fields", .reloads = true),
        GROUP("objects", .reloads = true),
        GROUP("definitions", .reloads = true),
        // The kit reads these as they are, and no game can reach the private bindings.
        GROUP("entity_fields", .may_blame_engine = true),
        GROUP("private_bindings", .may_blame_engine = true),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
