// Drags zones in a running game, saves them, and reads the files back.
#include "games.h"

#include "base/file.h"

#include <string.h>
#include <sys/stat.h>

#define BOX "{ x = 16, y = 32, w = 64, h = 48 }"
#define MOVED_BOX "{ x = 80, y = 96, w = 32, h = 48 }"

static const Rect MOVED = {80, 96, 32, 48};

typedef struct Text {
    char text[2048];
} Text;

static Text format(const char *form, ...) PRINTF_LIKE(1);
static Text format(const char *form, ...) {
    Text result;
    va_list arguments;
    va_start(arguments, form);
    vsnprintf(result.text, sizeof result.text, form, arguments);
    va_end(arguments);
    return result;
}

// The maps below are written with single quotes, to be readable.
static Text with_double_quotes(Text json) {
    for (char *quote = json.text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return json;
}

static void put(const char *name, const char *text) {
    scratch_file(format("game/%s", name).text, text);
}

static void assert_file(const char *name, const char *expected) {
    Buffer text = {0};
    Error error;
    assert_true(file_read(scratch_path(format("game/%s", name).text).text, &text, &error));
    assert_string_equal(text.data, expected);
    buffer_free(&text);
}

static void set_mode(const char *name, mode_t mode) {
    assert_int_equal(chmod(scratch_path(format("game/%s", name).text).text, mode), 0);
}

static Game *start(const char *room_script) {
    put("game.lua", "return { start = 'hall' }");
    put("rooms/hall.lua", room_script);
    Game *game = game_open_scratch(NULL, 1);
    game_step(game, 0);
    return game;
}

static Game *start_on_map(const char *name, const char *text) {
    put(name, text);
    return start(format("return { map = '%s' }", name).text);
}

static void drag_in(Game *game, const char *list, const char *name, Rect to) {
    ZoneId zone = {.room = "hall"};
    snprintf(zone.list, sizeof zone.list, "%s", list);
    snprintf(zone.name, sizeof zone.name, "%s", name);
    Error error;
    if (!session_move_zone(&game->session, &zone, to, &error)) {
        fail_msg("%s", error.text);
    }
}

static void drag(Game *game, const char *name) {
    drag_in(game, "triggers", name, MOVED);
}

static const char *save(Game *game) {
    Error error;
    if (!session_save_zones(&game->session, &game->answer, &error)) {
        fail_msg("%s", error.text);
    }
    return game->answer.data;
}

static const char *unsaved(Game *game) {
    Error error;
    assert_true(session_describe_unsaved_zones(&game->session, &game->answer, &error));
    return game->answer.data;
}

// Each map has two triggers that differ only in name.
typedef Text MapWriter(const char *first, const char *second);

static Text tmx(const char *first, const char *second) {
    return with_double_quotes(format(
        "\xEF\xBB\xBF<map width='30' height='17' tilewidth='16' tileheight='16'><objectgroup>\r\n"
        "<object id='1' name='%s' type='trigger' x='16' y='32' width='64' height='48'/>\r\n"
        "<object id='2' name='%s' type='trigger' x='16' y='32' width='64' height='48'/>\r\n"
        "</objectgroup></map>",
        first, second));
}

static Text tmj(const char *first, const char *second) {
    return with_double_quotes(format(
        "{'width':30,'height':17,'tilewidth':16,'tileheight':16,'layers':[{'type':'objectgroup',"
        "'objects':[{'id':1,'name':'%s','type':'trigger','x':16,'y':32,'width':64,'height':48},"
        "{'id':2,'name':'%s','type':'trigger','x':16,'y':32,'width':64,'height':48}]}]}",
        first, second));
}

static const char LDTK_PLACE[] = "'px':[16,32],'width':64,'height':48,'__pivot':[0,0]";

static Text ldtk_layers(const char *first, const char *place, const char *second) {
    return format("'layerInstances':[{'__type':'Entities','__gridSize':8,'entityInstances':["
                  "{'__identifier':'Trigger','iid':'e1',%s,'fieldInstances':["
                  "{'__identifier':'name','__type':'String','__value':'%s'}]},"
                  "{'__identifier':'Trigger','iid':'e2',%s,'fieldInstances':["
                  "{'__identifier':'name','__type':'String','__value':'%s'}]}]}]",
                  place, first, LDTK_PLACE, second);
}

static Text ldtk_project(const char *listed_place, const char *layers) {
    return with_double_quotes(
        format("{'toc':[{'instancesData':[{'iids':{'entityIid':'e2'},'worldX':1,'widPx':64},"
               "{'fields':{'worldX':5},'iids':{'entityIid':'e1'},%s}]}],'defs':{},"
               "'levels':[{'identifier':'hall','pxWid':480,'pxHei':272,%s}]}",
               listed_place, layers));
}

static Text ldtk(const char *first, const char *second) {
    return ldtk_project("'worldX':16", ldtk_layers(first, LDTK_PLACE, second).text);
}

static Text script(const char *first, const char *second) {
    return format("return { triggers = { %s = " BOX ", %s = " BOX " } }", first, second);
}

static const struct {
    const char *name;
    MapWriter *write;
} FILES[] = {{"m.tmx", tmx}, {"m.tmj", tmj}, {"m.ldtk", ldtk}, {"rooms/hall.lua", script}};

static Game *start_on_file(int index) {
    Text text = FILES[index].write("aa", "bb");
    return FILES[index].write == script ? start(text.text)
                                        : start_on_map(FILES[index].name, text.text);
}

static void a_file_that_is_not_in_play_is_left_alone(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Game *game = start_on_file(i);
        Text swapped = FILES[i].write("bb", "aa");
        put(FILES[i].name, swapped.text);
        drag(game, "aa");
        assert_contains(save(game), "since the game read it; set aa by hand to " MOVED_BOX);
        assert_file(FILES[i].name, swapped.text);
        game_close(game);
    }
}

static void a_read_only_file_keeps_its_text_and_the_drag_waits(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Game *game = start_on_file(i);
        set_mode(FILES[i].name, 0444);
        drag(game, "bb");
        assert_contains(save(game), "read-only; set bb by hand to " MOVED_BOX);
        assert_file(FILES[i].name, FILES[i].write("aa", "bb").text);
        set_mode(FILES[i].name, 0644);
        assert_contains(save(game), "saved bb");
        assert_string_equal(unsaved(game), "");
        game_close(game);

        game = game_open_scratch(NULL, 1);
        assert_string_equal(game_peek(game,
                                      "(function(t) return t.aa.x, t.bb.x, t.bb.y, t.bb.w end)"
                                      "(require('runtime.rooms').current.triggers)"),
                            "16\n80\n96\n32");
        game_close(game);
    }
}

static void a_table_that_only_looks_like_the_zone_is_left_alone(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"local old = { aa = " BOX " }\n"
         "return { triggers = { aa = { x = 2 * 8, y = 32, w = 64, h = 48 } } }",
         "computed"},
        {"local room = { triggers = { aa = " BOX " } }\nroom.triggers.aa.x = 16\nreturn room",
         "computed"},
        {"local room = { triggers = { aa = " BOX " } }\nassert(room.triggers.aa.x == 16)\n"
         "return room",
         "computed"},
        {"local aa = " BOX "\nreturn { triggers = { aa = aa, bb = aa } }",
         "'bb' in triggers uses the same numbers"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = start(CASES[i][0]);
        drag(game, "aa");
        assert_contains(save(game), format("%s; set aa by hand to " MOVED_BOX, CASES[i][1]).text);
        assert_file("rooms/hall.lua", CASES[i][0]);
        game_close(game);
    }
}

static void the_trial_of_a_script_leaves_no_trace(void **state) {
    (void)state;
#define COUNTING(box)                                                                              \
    "\xEF\xBB\xBFlocal kept = corbel.keep('loads', { n = 0 })\r\nkept.n = kept.n + 1\r\n"          \
    "local aa = " box "\r\nreturn { triggers = { aa = aa } }"
    Game *game = start(COUNTING(BOX));
    drag(game, "aa");
    uint64_t before = game_hash(game);
    assert_contains(save(game), "saved aa");
    assert_file("rooms/hall.lua", COUNTING(MOVED_BOX));
    assert_int_equal(game_hash(game), before);
    assert_string_equal(game_peek(game, "require('runtime.rooms').current.triggers.aa.x"), "80");
    game_close(game);
}

static void an_overridden_or_twice_dragged_object_is_not_misplaced(void **state) {
    (void)state;
    put("m.tmx", tmx("aa", "bb").text);
    Game *game = start("return { map = 'm.tmx', triggers = { aa = { y = 0 } } }");
    drag(game, "aa");
    assert_contains(save(game), "computed");
    assert_file("m.tmx", tmx("aa", "bb").text);
    game_close(game);

    game = start("return { map = 'm.tmx', areas = { aa = {} } }");
    drag_in(game, "areas", "aa", (Rect){0, 0, 480, 272});
    drag(game, "aa");
    assert_contains(save(game), "the same object was also dragged as aa");
    assert_contains(game->answer.data, "saved aa");
    game_close(game);
}

// The pivot is at the bottom right, and the level lies at (1000, -500) in its world.
static const char PLACE_BEFORE[] = "'__grid':[9,9],'__pivot':[1,1],'__worldX':1080,'__worldY':-420,"
                                   "'width':64,'height':48,'px':[80,80]";
static const char PLACE_AFTER[] = "'__grid':[13,17],'__pivot':[1,1],'__worldX':1112,"
                                  "'__worldY':-356,'width':32,'height':48,'px':[112,144]";
static const char LISTED_BEFORE[] = "'worldX':1080,'worldY':-420,'widPx':64,'heiPx':48";
static const char LISTED_AFTER[] = "'worldX':1112,'worldY':-356,'widPx':32,'heiPx':48";

static void ldtks_derived_fields_follow(void **state) {
    (void)state;
    Text before = ldtk_project(LISTED_BEFORE, ldtk_layers("aa", PLACE_BEFORE, "bb").text);
    Game *game = start_on_map("m.ldtk", before.text);
    drag(game, "aa");
    assert_contains(save(game), "saved aa");
    assert_file("m.ldtk",
                ldtk_project(LISTED_AFTER, ldtk_layers("aa", PLACE_AFTER, "bb").text).text);
    game_close(game);
}

// From 1 MiB up, a project's layers are read apart from the rest of it.
static void a_large_project_is_written_at_the_right_place(void **state) {
    (void)state;
    Buffer before = {0}, after = {0};
    buffer_printf(&before, "\xEF\xBB\xBF%*s%s", 1 << 20, "",
                  ldtk_project(LISTED_BEFORE, ldtk_layers("aa", PLACE_BEFORE, "bb").text).text);
    buffer_printf(&after, "\xEF\xBB\xBF%*s%s", 1 << 20, "",
                  ldtk_project(LISTED_AFTER, ldtk_layers("aa", PLACE_AFTER, "bb").text).text);
    Game *game = start_on_map("m.ldtk", before.data);
    drag(game, "aa");
    assert_contains(save(game), "saved aa");
    assert_file("m.ldtk", after.data);
    game_close(game);
    buffer_free(&before);
    buffer_free(&after);
}

static Text ldtk_level(const char *place) {
    return with_double_quotes(format("{%s}", ldtk_layers("aa", place, "bb").text));
}

static void a_separate_level_is_written_with_its_project_or_not_at_all(void **state) {
    (void)state;
    static const char EXTERNAL[] = "'externalRelPath':'m/hall.ldtkl'";
    put("m/hall.ldtkl", ldtk_level(PLACE_BEFORE).text);
    Game *game = start_on_map("m.ldtk", ldtk_project(LISTED_BEFORE, EXTERNAL).text);
    drag(game, "aa");
    set_mode("m.ldtk", 0444);
    assert_contains(save(game), "m.ldtk: the file is read-only");
    assert_file("m/hall.ldtkl", ldtk_level(PLACE_BEFORE).text);
    set_mode("m.ldtk", 0644);
    assert_contains(save(game), "saved aa");
    assert_file("m/hall.ldtkl", ldtk_level(PLACE_AFTER).text);
    assert_file("m.ldtk", ldtk_project(LISTED_AFTER, EXTERNAL).text);
    game_close(game);
}

static void unsaved_drags_are_listed_from_the_past_too(void **state) {
    (void)state;
    Game *game = start(script("aa", "bb").text);
    game_wait(game, 5);
    drag(game, "aa");
    session_seek(&game->session, 2);
    assert_contains(unsaved(game), "hall.lua: a drag was not saved; set aa by hand to " MOVED_BOX);
    game_close(game);
}

static void drags_outlast_a_restart_for_an_opening_cutscene(void **state) {
    (void)state;
    Game *game = start("return { triggers = { aa = " BOX " },\n"
                       "  enter = function(self) self:play 'opening' end,\n"
                       "  cutscenes = { opening = function(_, scene) scene:wait(100) end } }");
    drag(game, "aa");
    game_save_change(game, "rooms/hall.lua", "100", "200");
    assert_int_equal(game_tick(game), 0);
    game_step(game, 0);
    assert_contains(unsaved(game), "set aa by hand to " MOVED_BOX);
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_not_in_play_is_left_alone),
        cmocka_unit_test(a_read_only_file_keeps_its_text_and_the_drag_waits),
        cmocka_unit_test(a_table_that_only_looks_like_the_zone_is_left_alone),
        cmocka_unit_test(the_trial_of_a_script_leaves_no_trace),
        cmocka_unit_test(an_overridden_or_twice_dragged_object_is_not_misplaced),
        cmocka_unit_test(ldtks_derived_fields_follow),
        cmocka_unit_test(a_large_project_is_written_at_the_right_place),
        cmocka_unit_test(a_separate_level_is_written_with_its_project_or_not_at_all),
        cmocka_unit_test(unsaved_drags_are_listed_from_the_past_too),
        cmocka_unit_test(drags_outlast_a_restart_for_an_opening_cutscene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
