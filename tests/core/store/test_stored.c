#include "testing.h"

#include "base/file.h"
#include "store/settings.h"
#include "store/stored.h"

#include <string.h>
#include <unistd.h>

static const StoredFormat FORMAT = {.version = 2, .keeps_previous = true};

static void collect(void *error, const char *text) {
    error_append(error, "%s\n", text);
}

static void store(const char *name, int value) {
    Path path = scratch_path(name);
    Buffer text = {0};
    buffer_printf(&text, "{\"version\": 1, \"value\": %d}", value);
    assert_true(stored_write(path.text, FORMAT, &text, &(Error){0}));
    buffer_free(&text);
}

// 0 when nothing is stored.
static int stored(const char *name, Error *warnings) {
    Path path = scratch_path(name);
    Buffer text = {0};
    *warnings = (Error){0};
    cJSON *root = stored_read(path.text, FORMAT, &text, &(Warner){collect, warnings});
    int value = root ? cJSON_GetObjectItem(root, "value")->valueint : 0;
    cJSON_Delete(root);
    buffer_free(&text);
    return value;
}

static bool is_there(const char *name) {
    Path path = scratch_path(name);
    return path_is_file(path.text);
}

static void a_damaged_file_is_kept_aside_and_the_previous_one_restored(void **state) {
    (void)state;
    Error warnings;
    store("a/save", 1);
    store("a/save", 2);
    assert_int_equal(stored("a/save", &warnings), 2);
    scratch_file("a/save", "{\"version\": 1,\n\"val");
    assert_int_equal(stored("a/save", &warnings), 1);
    assert_contains(warnings.text, "save:2: malformed JSON");
    assert_contains(warnings.text, "using the previous one");
    assert_int_equal(stored("a/save", &warnings), 1);
    assert_string_equal(warnings.text, "");
    scratch_file("a/save", "[]");
    assert_int_equal(stored("a/save", &warnings), 1);
    assert_contains(warnings.text, "no format version");
    assert_true(is_there("a/save.damaged") && is_there("a/save.damaged-2"));
}

static void a_file_from_a_newer_engine_is_never_overwritten(void **state) {
    (void)state;
    Error warnings;
    scratch_file("b/save", "{\"version\": 3}");
    assert_int_equal(stored("b/save", &warnings), 0);
    assert_contains(warnings.text, "from a newer engine");
    assert_true(is_there("b/save.damaged"));
}

static void deleting_the_file_starts_afresh(void **state) {
    (void)state;
    Error warnings;
    store("c/save", 1);
    store("c/save", 2);
    Path path = scratch_path("c/save");
    unlink(path.text);
    assert_int_equal(stored("c/save", &warnings), 0);
    assert_string_equal(warnings.text, "");
}

static void only_the_drafts_of_dead_writers_are_cleared_away(void **state) {
    (void)state;
    Error warnings;
    scratch_file("d/save.99999999.new", "dead");
    scratch_file("d/save.1.new", "alive");
    scratch_file("d/save.99999999.json", "the player's own");
    stored("d/save", &warnings);
    assert_false(is_there("d/save.99999999.new"));
    assert_true(is_there("d/save.1.new") && is_there("d/save.99999999.json"));
}

static void expect_controls(const Settings *settings, const char *name, const char *expected) {
    ActionMap declared = action_map_defaults();
    const Action *action =
        settings_action(settings, &declared.actions[action_map_find(&declared, name, NULL)]);
    Error names = {0};
    for (int i = 0; i < action->control_count; i++) {
        error_append(&names, "%s%s", i ? " " : "", control_name(action->controls[i]));
    }
    assert_string_equal(names.text, expected);
}

static void rebind(Settings *settings, const char *name, Control control) {
    ActionMap declared = action_map_defaults();
    settings_rebind(settings, &declared, action_map_find(&declared, name, NULL), control);
}

static void rebinding_replaces_the_first_control_on_that_device(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    rebind(&settings, "jump", KEY_N);
    expect_controls(&settings, "jump", "key:N key:Z pad:a");
    rebind(&settings, "jump", KEY_Z);
    expect_controls(&settings, "jump", "key:Z key:N pad:a");
    assert_int_equal(settings.rebound.count, 1);
}

static void the_menus_keep_their_controls(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    ActionMap declared = action_map_defaults();
    Error error;
    Action *menu_up = &declared.actions[action_map_add(&declared, "kit_menu_up", &error)];
    action_bind(menu_up, KEY_UP);
    settings_rebind(&settings, &declared, action_map_find(&declared, "jump", NULL), KEY_UP);
    expect_controls(&settings, "jump", "key:Up key:Z pad:a");
    assert_true(action_has(settings_action(&settings, menu_up), KEY_UP));
}

static void taking_a_control_never_strands_its_old_action(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    rebind(&settings, "jump", KEY_X);
    expect_controls(&settings, "attack", "key:J mouse:left pad:x");
    rebind(&settings, "jump", PAD_X);
    expect_controls(&settings, "jump", "pad:x key:X key:Z");
    expect_controls(&settings, "attack", "pad:a key:J mouse:left");
}

static void settings_come_back_as_they_were_written(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    for (int i = 0; i < 7; i++) {
        settings_set(&settings, SETTING_SHAKE, settings.values[SETTING_SHAKE] - 0.1);
    }
    settings_set(&settings, SETTING_FULLSCREEN, 1);
    rebind(&settings, "dash", KEY_BACKSLASH);
    Path path = scratch_path("e/settings.json");
    StoreWriter *writer = store_writer_create(false, NULL);
    settings_write(&settings, path.text, writer);
    store_writer_destroy(writer);
    Settings read = settings_read(path.text, NULL);
    assert_near(read.values[SETTING_SHAKE], 0.3, 0);
    assert_near(read.values[SETTING_FULLSCREEN], 1, 0);
    expect_controls(&read, "dash", "key:\\ key:Left Shift pad:b pad:righttrigger");
}

static void a_bad_setting_is_skipped_and_the_rest_are_used(void **state) {
    (void)state;
    Path path = scratch_file(
        "f/settings.json", "{\"version\": 1, \"volume\": \"loud\", \"shake\": -1e999, \"controls\":"
                           "{\"jump\": [\"key:Spcae\"], \"up\": 3, \"dash\": [\"key:Q\"]}}");
    Error warnings = {0};
    Settings settings = settings_read(path.text, &(Warner){collect, &warnings});
    assert_contains(warnings.text, "'volume' is not a number");
    assert_contains(warnings.text, "did you mean 'key:Space'?");
    assert_near(settings.values[SETTING_VOLUME], 1, 0);
    assert_near(settings.values[SETTING_SHAKE], 0, 0);
    expect_controls(&settings, "jump", "key:Space key:Z pad:a");
    expect_controls(&settings, "dash", "key:Q");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_file_is_kept_aside_and_the_previous_one_restored),
        cmocka_unit_test(a_file_from_a_newer_engine_is_never_overwritten),
        cmocka_unit_test(deleting_the_file_starts_afresh),
        cmocka_unit_test(only_the_drafts_of_dead_writers_are_cleared_away),
        cmocka_unit_test(rebinding_replaces_the_first_control_on_that_device),
        cmocka_unit_test(the_menus_keep_their_controls),
        cmocka_unit_test(taking_a_control_never_strands_its_old_action),
        cmocka_unit_test(settings_come_back_as_they_were_written),
        cmocka_unit_test(a_bad_setting_is_skipped_and_the_rest_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
