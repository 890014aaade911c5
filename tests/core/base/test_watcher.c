#include "testing.h"

#include "base/file.h"
#include "base/watcher.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct Fixture {
    Watcher *watcher;
    double now;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = test_calloc(1, sizeof *fixture);
    fixture->watcher = watcher_create();
    return 0;
}

static int tear_down(void **state) {
    watcher_destroy(((Fixture *)*state)->watcher);
    test_free(*state);
    return 0;
}

static Path watched(Fixture *fixture, const char *name) {
    Path path = scratch_file(name, "old");
    assert_true(watcher_add(fixture->watcher, path.text));
    return path;
}

static int changes_in(Fixture *fixture, int frames) {
    int count = 0;
    for (int i = 0; i < frames; i++) {
        fixture->now += 1.0 / 60;
        count += watcher_poll(fixture->watcher, fixture->now);
    }
    return count;
}

static void expect_one_change_now(Fixture *fixture, const char *path) {
    assert_int_equal(changes_in(fixture, 1), 1);
    assert_string_equal(watcher_changed(fixture->watcher, 0), path);
    assert_int_equal(changes_in(fixture, 300), 0);
}

static void a_write_is_reported_once_however_often_the_file_was_added(void **state) {
    Path path = watched(*state, "a.lua");
    watcher_add(((Fixture *)*state)->watcher, path.text);
    scratch_file("unwatched.lua", "new");
    assert_int_equal(changes_in(*state, 5), 0);
    scratch_file("a.lua", "new");
    expect_one_change_now(*state, path.text);
}

static void saving_by_rename_is_seen_every_time(void **state) {
    Path path = watched(*state, "b.lua");
    for (int i = 0; i < 3; i++) {
        assert_true(file_write_atomic(path.text, "new", 3, &(Error){0}));
        expect_one_change_now(*state, path.text);
    }
}

static void a_half_written_file_waits_until_it_is_closed(void **state) {
    Path path = watched(*state, "c.lua");
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    assert_int_equal(changes_in(*state, 40), 0);
    fputs("ha", file);
    fflush(file);
    assert_int_equal(changes_in(*state, 40), 0);
    fputs("lf", file);
    fclose(file);
    expect_one_change_now(*state, path.text);
}

static void a_moment_of_being_empty_or_gone_is_not_reported(void **state) {
    Path path = watched(*state, "d.lua");
    scratch_file("d.lua", "");
    assert_int_equal(changes_in(*state, 12), 0);
    unlink(path.text);
    assert_int_equal(changes_in(*state, 3), 0);
    scratch_file("d.lua", "new");
    expect_one_change_now(*state, path.text);
}

static void staying_empty_or_gone_is_reported(void **state) {
    Path path = watched(*state, "e.lua");
    scratch_file("e.lua", "");
    assert_int_equal(changes_in(*state, 60), 1);
    unlink(path.text);
    assert_int_equal(changes_in(*state, 10), 1);
}

static void quick_saves_of_the_same_size_are_all_seen(void **state) {
    watched(*state, "f.lua");
    for (int i = 0; i < 50; i++) {
        scratch_file("f.lua", i % 2 ? "one" : "two");
        assert_int_equal(changes_in(*state, 1), 1);
    }
}

static void a_file_in_a_folder_that_is_made_later_is_seen(void **state) {
    Path path = scratch_path("later/deeper/g.lua");
    watcher_add(((Fixture *)*state)->watcher, path.text);
    assert_int_equal(changes_in(*state, 30), 0);
    scratch_file("later/deeper/g.lua", "new");
    expect_one_change_now(*state, path.text);
}

static void a_folder_that_is_swapped_for_another_is_still_watched(void **state) {
    Path path = watched(*state, "swap/h.lua");
    scratch_file("other/h.lua", "other");
    Path folder = scratch_path("swap"), aside = scratch_path("aside"),
         other = scratch_path("other");
    rename(folder.text, aside.text);
    rename(other.text, folder.text);
    expect_one_change_now(*state, path.text);
    scratch_file("swap/h.lua", "again");
    expect_one_change_now(*state, path.text);
}

static void a_link_is_reported_when_its_target_changes(void **state) {
    Path target = scratch_file("real/i.lua", "old"), link = scratch_path("link.lua");
    assert_int_equal(symlink(target.text, link.text), 0);
    watcher_add(((Fixture *)*state)->watcher, link.text);
    scratch_file("real/i.lua", "new");
    expect_one_change_now(*state, link.text);
}

static void a_watched_folder_reports_new_files_but_not_an_editors_own(void **state) {
    Path old = scratch_file("rooms/old.lua", "old"), folder = scratch_path("rooms");
    assert_true(watcher_add_folder(((Fixture *)*state)->watcher, folder.text, ".lua"));
    scratch_file("rooms/.#hall.lua", "lock");
    scratch_file("rooms/hall.lua~", "backup");
    Path fresh = scratch_file("rooms/hall.lua", "new");
    expect_one_change_now(*state, fresh.text);
    scratch_file("rooms/old.lua", "new");
    expect_one_change_now(*state, old.text);
}

static void one_change_among_thousands_is_seen_in_the_next_poll(void **state) {
    for (int i = 0; i < 3000; i++) {
        char name[32];
        snprintf(name, sizeof name, "many/%d/%d.lua", i % 30, i);
        watched(*state, name);
    }
    Path path = scratch_file("many/4/1504.lua", "new");
    expect_one_change_now(*state, path.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_write_is_reported_once_however_often_the_file_was_added,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(saving_by_rename_is_seen_every_time, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_half_written_file_waits_until_it_is_closed, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_moment_of_being_empty_or_gone_is_not_reported, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(staying_empty_or_gone_is_reported, set_up, tear_down),
        cmocka_unit_test_setup_teardown(quick_saves_of_the_same_size_are_all_seen, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_file_in_a_folder_that_is_made_later_is_seen, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_folder_that_is_swapped_for_another_is_still_watched,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_link_is_reported_when_its_target_changes, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_watched_folder_reports_new_files_but_not_an_editors_own,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(one_change_among_thousands_is_seen_in_the_next_poll, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
