#include "testing.h"

#include "base/file.h"
#include "os/disk.h"
#include "store/slots.h"

#include <stdlib.h>
#include <string.h>

typedef struct Copy {
    StoreWriter *writer;
    Error warnings;
    StoredFile file;
} Copy;

static void collect(void *error, const char *text) {
    error_append(error, "%s\n", text);
}

static void open_copy(Copy *copy, const char *name, bool in_background) {
    *copy = (Copy){.file = {scratch_path(name), {.version = 1, .keeps_previous = true}, "lost"}};
    copy->writer = store_writer_create(in_background, &(Warner){collect, &copy->warnings});
}

static void put(Copy *copy, int value) {
    Buffer text = {0};
    buffer_printf(&text, "%d", value);
    store_writer_put(copy->writer, &copy->file, &text);
    buffer_free(&text);
}

// -1 if there is no such file.
static long value_in(const char *name) {
    Path path = scratch_path(name);
    Buffer text = {0};
    long value = file_read(path.text, &text, &(Error){0}) ? strtol(text.data, NULL, 10) : -1;
    buffer_free(&text);
    return value;
}

static void the_caller_goes_on_while_the_disk_is_busy_and_the_newest_text_lands(void **state) {
    (void)state;
    Path folder = scratch_path("a");
    assert_true(folder_make(folder.text, &(Error){0}));
    FolderLock *busy = disk_lock_folder(folder.text);
    assert_non_null(busy);
    Copy copy;
    open_copy(&copy, "a/save", true);
    for (int value = 1; value <= 100; value++) {
        put(&copy, value);
    }
    assert_int_equal(value_in("a/save"), -1);
    disk_unlock_folder(busy);
    store_writer_destroy(copy.writer);
    assert_int_equal(value_in("a/save"), 100);
    assert_string_equal(copy.warnings.text, "");
}

static void of_two_copies_that_write_at_once_neither_loses_its_text(void **state) {
    (void)state;
    Copy first, second;
    open_copy(&first, "b/save", true);
    open_copy(&second, "b/save", true);
    put(&first, 1);
    put(&second, 2);
    store_writer_destroy(first.writer);
    store_writer_destroy(second.writer);
    assert_int_equal(value_in("b/save") * value_in("b/save.conflict"), 2);
    assert_contains(value_in("b/save") == 1 ? second.warnings.text : first.warnings.text,
                    "another copy");
}

static void a_copy_cannot_delete_what_another_has_saved_since(void **state) {
    (void)state;
    Copy copy;
    open_copy(&copy, "c/save", false);
    put(&copy, 1);
    scratch_file("c/save", "2");
    store_writer_put(copy.writer, &copy.file, &(Buffer){0});
    store_writer_destroy(copy.writer);
    assert_int_equal(value_in("c/save"), 2);
    assert_contains(copy.warnings.text, "left as it is");
}

// Both files hold another copy's text, so each gives a warning when its turn comes.
static void a_deletion_waits_for_the_writes_before_it(void **state) {
    (void)state;
    Path folder = scratch_path("e");
    assert_true(folder_make(folder.text, &(Error){0}));
    Copy copy;
    open_copy(&copy, "e/first", true);
    StoredFile deleted = copy.file;
    deleted.path = scratch_file("e/deleted", "1");
    store_writer_expect(copy.writer, &deleted, &(Buffer){.data = (char[]){"2"}, .size = 1});
    FolderLock *busy = disk_lock_folder(folder.text);
    put(&copy, 3);
    copy.file.path = scratch_file("e/written", "4");
    put(&copy, 5);
    store_writer_put(copy.writer, &deleted, &(Buffer){0});
    disk_unlock_folder(busy);
    store_writer_destroy(copy.writer);
    assert_contains(copy.warnings.text, "e/written");
    assert_contains(strstr(copy.warnings.text, "e/written"), "e/deleted");
}

static void a_write_that_failed_is_tried_again(void **state) {
    (void)state;
    Path obstacle = scratch_file("d", "a file where the folder should be");
    Copy copy;
    open_copy(&copy, "d/save", false);
    put(&copy, 7);
    assert_contains(copy.warnings.text, "lost: ");
    assert_true(disk_remove(obstacle.text));
    put(&copy, 7);
    store_writer_destroy(copy.writer);
    assert_int_equal(value_in("d/save"), 7);
}

static void a_recordings_bad_slots_are_refused(void **state) {
    (void)state;
    const char *const bad[] = {
        "[",       "[1]", "[[0,\"{}\"]]", "[[1000,\"{}\"]]", "[[2,\"{}\"]]", "[[2,\"\"]]",
        "[[2,5]]", "{}"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        Slots slots = {0};
        Error error;
        assert_false(slots_from_text(&slots, bad[i], &error));
        assert_contains(error.text, "the recording's save");
        slots_free(&slots);
    }
}

static void a_save_that_moves_is_kept_until_its_new_place_is_written(void **state) {
    (void)state;
    Path obstacle = scratch_file("g", "a file where the folder should be");
    Copy copy;
    open_copy(&copy, "f/save", false);
    put(&copy, 8);
    StoredFile old_place = copy.file;
    copy.file.path = scratch_path("g/save");
    put(&copy, 8);
    store_writer_put(copy.writer, &old_place, &(Buffer){0});
    assert_int_equal(value_in("f/save"), 8);
    assert_contains(copy.warnings.text, "not deleted until");
    assert_true(disk_remove(obstacle.text));
    put(&copy, 8);
    store_writer_put(copy.writer, &old_place, &(Buffer){0});
    store_writer_destroy(copy.writer);
    assert_int_equal(value_in("f/save"), -1);
    assert_int_equal(value_in("g/save"), 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caller_goes_on_while_the_disk_is_busy_and_the_newest_text_lands),
        cmocka_unit_test(of_two_copies_that_write_at_once_neither_loses_its_text),
        cmocka_unit_test(a_copy_cannot_delete_what_another_has_saved_since),
        cmocka_unit_test(a_deletion_waits_for_the_writes_before_it),
        cmocka_unit_test(a_write_that_failed_is_tried_again),
        cmocka_unit_test(a_recordings_bad_slots_are_refused),
        cmocka_unit_test(a_save_that_moves_is_kept_until_its_new_place_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
