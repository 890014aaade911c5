// The demo under random input, room jumps, reloads, rewinds and deaths, lap after lap of its rooms.
//
//   test_app_soak [MINUTES [SEED]]    of game time; 2 by default
#include "games.h"

#include "cli/tree.h"
#include "script/host.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#ifdef CORBEL_SANITIZE
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT(bugprone-reserved-identifier)
#endif

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    FEWEST_LAPS = 4,
    LONGEST_VISIT = 10 * TICKS_PER_SECOND,
    // The least of several laps is compared, but what the game has saved still differs a little.
    ARENA_SLACK = 32 << 10,
    HEAP_SLACK = 512 << 10,
};

typedef struct Soak {
    int minutes, seed;
    Game *game;
    Rng rng;
    int ticks, frames, views_checked, reloads, rewinds, deaths;
    bool dead;
} Soak;

typedef struct Memory {
    size_t arena, heap;
} Memory;

static bool one_in(Soak *soak, int ticks) {
    return rng_int(&soak->rng, 1, ticks) == 1;
}

static void reload(Soak *soak) {
    const char *const changes[][3] = {
        {"game.lua", "\nreturn game", "\nreturn  game"},
        {"maps/meadow.tmx", "</map>", "</map >"},
        {"art/sprites.json", "\"frames\":", "\"frames\" :"},
        {"art/wilds.tsx", "</tileset>", "</tileset >"},
    };
    const char *const *change = changes[soak->reloads % COUNT_OF(changes)];
    bool back = soak->reloads++ / COUNT_OF(changes) % 2;
    game_save_change(soak->game, change[0], change[1 + back], change[2 - back]);
}

static void disturb(Soak *soak) {
    Game *game = soak->game;
    if (one_in(soak, 200)) {
        game_edit(game, "require('soak').warp(%d)", (int)rng_int(&soak->rng, 0, 999));
    }
    if (one_in(soak, 500)) {
        game_edit(game, "require('soak').wound(%d)", (int)rng_int(&soak->rng, 0, 999));
    }
    if (one_in(soak, 500)) {
        reload(soak);
    }
    if (one_in(soak, 500)) {
        int reach = one_in(soak, 4) ? 32 * TICKS_PER_SECOND : TICKS_PER_SECOND;
        session_seek(&game->session, game_tick(game) - rng_int(&soak->rng, 1, reach));
        soak->rewinds++;
    }
}

static void play(Soak *soak, int ticks) {
    Game *game = soak->game;
    for (int i = 0; i < ticks; i++, soak->ticks++) {
        uint64_t pause = one_in(soak, 2000) ? game_action(game, "pause") : 0;
        game_step(game, game_random_actions(game, &soak->rng) | pause);
        const char *found = game_peek(game, "require('soak').check()");
        bool dead = strstr(found, "dead");
        soak->views_checked += strstr(found, "view") != NULL;
        soak->deaths += dead && !soak->dead;
        soak->dead = dead;
        if (one_in(soak, 20)) {
            game_draw(game, rng_unit(&soak->rng));
            soak->frames++;
        }
        disturb(soak);
    }
}

// Leaves out the input, which is all kept. Snapshots are mapped, and have their own budget.
static size_t heap_in_use(const Session *session) {
#ifdef CORBEL_SANITIZE
    size_t bytes = __sanitizer_get_current_allocated_bytes();
#else
    size_t bytes = mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
    size_t input = (size_t)session->history.run_capacity * sizeof(InputRun) +
                   (size_t)session->history.checksum_capacity * sizeof(Checksum);
    assert_true(bytes > input);
    return bytes - input;
}

// In the same room each time, with no history to keep old assets alive, and no garbage.
static Memory measure(Soak *soak) {
    Session *session = &soak->game->session;
    for (int round = 0; round < 5; round++) {
        // The first two seconds let a death that is under way end, wherever it takes him.
        if (round == 0 || round == 2) {
            game_edit(soak->game, "game:pause(false) go('meadow')");
        }
        timeline_clear(&session->timeline);
        timeline_note_edit(&session->timeline);
        for (int i = 0; i <= TICKS_PER_SECOND; i++) {
            game_step(soak->game, 0);
        }
    }
    assert_contains(game_peek(soak->game, "room.id"), "meadow");
    lua_gc(session->script->sim->lua, LUA_GCCOLLECT);
    return (Memory){arena_bytes_in_use(script_arena(session->script)), heap_in_use(session)};
}

static Memory least(Memory a, Memory b) {
    return (Memory){a.arena < b.arena ? a.arena : b.arena, a.heap < b.heap ? a.heap : b.heap};
}

static void the_demo_survives(void **state) {
    Soak *soak = *state;
    soak->rng = (Rng){(uint64_t)soak->seed};
    Game *game = soak->game = game_open("content/demo", "meadow", soak->seed);
    Path checks = path_join(game->folder.text, "soak.lua");
    assert_true(
        tree_copy(SOURCE_ROOT "/tests/app/soak.lua", checks.text, NULL, NULL, &(Error){""}));
    game_edit(game, "require('soak').room_count()");
    int rooms = (int)strtol(game->answer.data, NULL, 10), wanted = soak->minutes * TICKS_PER_MINUTE;
    int laps = max_int(FEWEST_LAPS, wanted / (rooms * LONGEST_VISIT) + 1);
    for (int room = 1; room <= rooms; room++) {
        game_edit(game, "require('soak').jump(%d)", room);
        game_step(game, 0);
    }

    // The first third of the laps loads all that there is to load; the others are compared.
    Memory middle = {SIZE_MAX, SIZE_MAX}, late = middle;
    for (int lap = 0; lap < laps; lap++) {
        for (int room = 1; room <= rooms; room++) {
            game_edit(game, "require('soak').jump(%d)", room);
            play(soak, wanted / (laps * rooms) + 1);
        }
        Memory now = measure(soak);
        print_message("lap %d: arena %zu KiB, heap %zu KiB\n", lap + 1, now.arena >> 10,
                      now.heap >> 10);
        late = 3 * lap >= 2 * laps ? least(late, now) : late;
        middle = 3 * lap >= laps && 3 * lap < 2 * laps ? least(middle, now) : middle;
    }
    print_message("%d ticks, %d frames, %d room jumps, %d reloads, %d rewinds, %d deaths; "
                  "the view was checked on %d ticks\n",
                  soak->ticks, soak->frames, laps * rooms, soak->reloads, soak->rewinds,
                  soak->deaths, soak->views_checked);
    assert_in_range(late.arena, 0, middle.arena + ARENA_SLACK);
    assert_in_range(late.heap, 0, middle.heap + HEAP_SLACK);
    assert_true(soak->reloads > 0 && soak->rewinds > 0 && soak->deaths > 0);
    assert_true(soak->views_checked > soak->ticks / 2);
    game_close(game);
}

int main(int argc, char **argv) {
    Soak soak = {.minutes = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 2,
                 .seed = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(the_demo_survives, &soak)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
