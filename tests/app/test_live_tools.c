// The zone editor, the console, the time bar and the inspector, in a game that is rewound.
#include "games.h"

#include "devtools/transport.h"
#include "os/clock.h"
#include "os/disk.h"
#include "script/inspector_calls.h"

#include <stdlib.h>
#include <string.h>

static int begin(void **state) {
    *state = game_open("tests/app/rewind", NULL, 1);
    return 0;
}

static int end(void **state) {
    game_close(*state);
    return 0;
}

static void drag_area(Game *game, int width) {
    ZoneId area = {.room = "west", .list = "areas", .name = "all"};
    Error error;
    assert_true(session_move_zone(&game->session, &area, (Rect){0, 0, width, 272}, &error));
}

static long area_width(Game *game) {
    static const char WIDTH[] = "require('runtime.rooms').current.areas.all.w";
    return strtol(game_peek(game, WIDTH), NULL, 10);
}

static void the_past_has_its_own_drags_until_play_resumes(void **state) {
    Game *game = *state;
    game_save_change(game, "arena.lua", "  triggers = {",
                     "  areas = { all = { x = 0, y = 0, w = 480, h = 272 } }, triggers = {");
    for (int width = 500; width <= 600; width += 100) {
        game_wait(game, 10);
        drag_area(game, width);
    }
    session_seek(&game->session, 15);
    assert_int_equal(area_width(game), 500);
    session_seek(&game->session, 5);
    assert_int_equal(area_width(game), 480);
    game_wait(game, 1);
    assert_int_equal(area_width(game), 600);
    Error error;
    assert_true(session_save_zones(&game->session, &game->answer, &error));
    assert_contains(game->answer.data, "computed; set all by hand to { x = 0, y = 0, w = 600,");
}

static void a_cutscene_from_the_console_plays_again_when_it_is_edited(void **state) {
    Game *game = *state;
    const char *const lines[] = {"\"Hello\"", "\"Hello again\"", "\"Goodbye\""};
    game_wait(game, 5);
    game_edit(game, "room:play 'greet'");
    // The first edit comes before the scene's first tick, as when the game is paused.
    for (int i = 1; i < COUNT_OF(lines); i++) {
        game_save_change(game, "arena.lua", lines[i - 1], lines[i]);
        assert_int_equal(game_tick(game), 5);
        static const char LINE[] = "(require('runtime.state').kept['kit.cutscene'].run.line or "
                                   "{ rows = { {} } }).rows[1].text";
        while (strcmp(game_peek(game, LINE), "nil") == 0) {
            assert_in_range(game_tick(game), 5, 2 * TICKS_PER_SECOND);
            game_wait(game, 1);
        }
        assert_string_equal(game_peek(game, LINE), lines[i]);
    }
    assert_int_equal(recording_length(&game->session.history), game_tick(game));
}

static void a_console_line_is_blamed_for_its_own_mistake(void **state) {
    Game *game = *state;
    Error error;
    assert_false(session_evaluate(&game->session, "go 'wets'", NULL, &error));
    assert_contains(error.text, "console:1: unknown room 'wets'");
}

static void step_with_tools(Transport *transport, int ticks) {
    for (int i = 0; i < ticks; i++) {
        transport_step(transport, 1, (TickInput){0});
    }
}

static void rooms_and_deaths_are_marked_until_they_are_played_over(void **state) {
    Game *game = *state;
    Transport *transport = calloc(1, sizeof *transport);
    transport->session = &game->session;
    step_with_tools(transport, 10);
    game_edit(game, "player:set_state 'dead'");
    step_with_tools(transport, 5);
    assert_int_equal(transport->moment_count, 2);
    assert_string_equal(transport->moments[0].room, "west");
    assert_int_equal(transport->moments[1].kind, MOMENT_DEATH);
    assert_int_equal(transport->moments[1].tick, 11);
    transport_go_to(transport, 5);
    assert_int_equal(transport->moment_count, 2);
    game_edit(game, "player.hp = 3");
    step_with_tools(transport, 10);
    assert_int_equal(transport->moment_count, 1);
    free(transport);
}

static void an_inspected_entity_shows_its_past_states_as_of_the_tick(void **state) {
    Game *game = *state;
    Script *script = game->session.script;
    game_wait(game, 10);
    Vec2 feet = {strtod(game_peek(game, "player.x"), NULL),
                 strtod(game_peek(game, "player.y"), NULL)};
    Inspection inspection = {0};
    Error error;
    assert_true(script_pick_entity(script, feet, &inspection, &error));
    game_wait(game, 1);
    game_edit(game, "player.mood = 'grim' player:set_state 'dead'");
    assert_true(script_inspect_entity(script, &inspection, &error));
    assert_contains(inspection.text.data, "dead, from 0.00 s ago\n  idle, from");
    assert_contains(inspection.text.data, "mood = \"grim\"");
    session_seek(&game->session, 10);
    assert_true(script_inspect_entity(script, &inspection, &error));
    assert_null(strstr(inspection.text.data, "dead,"));
    buffer_free(&inspection.text);
}

static void a_new_file_does_not_change_the_past(void **state) {
    Game *game = *state;
    static const char READ[] = "(pcall(corbel.data.text, 'note.txt'))";
    game_wait(game, 10);
    assert_string_equal(game_peek(game, READ), "false");
    game_save(game, "note.txt", "hello");
    game_wait(game, 10);
    assert_string_equal(game_peek(game, READ), "true");
    session_seek(&game->session, 5);
    assert_string_equal(game_peek(game, READ), "false");
}

static void a_save_in_the_past_keeps_only_a_few_seconds_of_the_future(void **state) {
    Game *game = *state;
    game_wait(game, 20 * TICKS_PER_SECOND);
    session_seek(&game->session, 5);
    game_save_change(game, "arena.lua", "\"Hello\"", "\"Goodbye\"");
    assert_int_equal(recording_length(&game->session.history), 5 + 5 * TICKS_PER_SECOND);
}

static void a_debuggers_pause_keeps_the_history_and_adds_no_tick_to_play(void **state) {
    Game *game = *state;
    Transport *transport = calloc(1, sizeof *transport);
    transport->session = &game->session;
    game_wait(game, 20);
    transport_play_if_paused(transport);
    assert_int_equal(game_tick(game), 20);
    transport_go_to(transport, 5);
    transport_play_if_paused(transport);
    assert_int_equal(game_tick(game), 6);
    assert_int_equal(recording_length(&game->session.history), 20);
    free(transport);
}

static void deleting_a_broken_file_takes_its_error_off_the_window(void **state) {
    Game *game = *state;
    Session *session = &game->session;
    game_peek(game, "(pcall(corbel.data.json, 'list.json'))");
    game_save(game, "list.json", "[1]");
    assert_string_equal(game_peek(game, "corbel.data.json('list.json')[1]"), "1");
    Path path = scratch_file("game/list.json", "[1,");
    for (int deleted = 0; deleted < 2; deleted++) {
        for (double began = clock_now(); (session->fault.text[0] == '\0') != deleted;) {
            assert_true(clock_now() < began + 60);
            session_poll(session, clock_now());
        }
        disk_remove(path.text);
    }
    assert_string_equal(game_peek(game, "corbel.data.json('list.json')[1]"), "1");
}

#define game_test(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        game_test(the_past_has_its_own_drags_until_play_resumes),
        game_test(a_cutscene_from_the_console_plays_again_when_it_is_edited),
        game_test(a_console_line_is_blamed_for_its_own_mistake),
        game_test(rooms_and_deaths_are_marked_until_they_are_played_over),
        game_test(an_inspected_entity_shows_its_past_states_as_of_the_tick),
        game_test(a_new_file_does_not_change_the_past),
        game_test(a_save_in_the_past_keeps_only_a_few_seconds_of_the_future),
        game_test(a_debuggers_pause_keeps_the_history_and_adds_no_tick_to_play),
        game_test(deleting_a_broken_file_takes_its_error_off_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
