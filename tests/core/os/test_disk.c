#include "os/clock.h"
#include "os/disk.h"
#include "os/notifier.h"
#include "testing.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void kinds_and_links_are_told_apart(void **state) {
    (void)state;
    Path file = scratch_file("kinds/file", "x"), twin = scratch_file("kinds/twin", "x");
    Path folder = scratch_path("kinds"), link = scratch_path("link"), none = scratch_path("none");
    assert_int_equal(symlink(file.text, link.text), 0);
    assert_int_equal(disk_kind(link.text), DISK_FILE);
    assert_int_equal(disk_kind(folder.text), DISK_FOLDER);
    assert_int_equal(disk_kind(none.text), DISK_NOTHING);
    assert_true(disk_is_link(link.text));
    assert_false(disk_is_link(file.text));
    assert_true(disk_is_same(link.text, file.text));
    assert_false(disk_is_same(twin.text, file.text));
    assert_false(disk_is_same(none.text, none.text));

    Path real;
    assert_true(disk_real_path(link.text, real.text, sizeof real.text));
    assert_true(path_ends_with(real.text, "/kinds/file"));
    assert_false(disk_real_path(link.text, real.text, 4));
    assert_int_equal(errno, ENAMETOOLONG);

    assert_true(disk_remove(link.text));
    assert_int_equal(disk_kind(file.text), DISK_FILE);
}

static void a_stamp_changes_even_if_size_and_date_are_kept(void **state) {
    (void)state;
    Path path = scratch_path("stamped");
    assert_int_equal(file_stamp(path.text).size, -1);
    scratch_file("stamped", "one");
    FileStamp before = file_stamp(path.text);
    assert_int_equal(before.size, 3);
    assert_true(file_stamps_equal(before, file_stamp(path.text)));

    struct stat old;
    assert_int_equal(stat(path.text, &old), 0);
    clock_sleep_until(clock_now() + 0.03); // file times advance in steps of up to 10 ms
    scratch_file("stamped", "two");
    const struct timespec times[] = {old.st_atim, old.st_mtim};
    assert_int_equal(utimensat(AT_FDCWD, path.text, times, 0), 0);
    assert_false(file_stamps_equal(before, file_stamp(path.text)));
}

static void streams_carry_bytes_unchanged(void **state) {
    (void)state;
    static const char bytes[] = "a\r\nb\n\x1a\0c";
    Path path = scratch_file("Spiele ü/游戏", "longer contents, to be replaced");
    FILE *file = disk_open_to_write(path.text);
    assert_int_equal(fwrite(bytes, 1, sizeof bytes, file), sizeof bytes);
    assert_int_equal(fclose(file), 0);
    int64_t size;
    char back[64];
    file = disk_open_to_read(path.text, &size);
    assert_int_equal(size, sizeof bytes);
    assert_int_equal(fread(back, 1, sizeof back, file), sizeof bytes);
    assert_memory_equal(back, bytes, sizeof bytes);
    fclose(file);
}

static void opening_a_pipe_does_not_wait(void **state) {
    (void)state;
    Path path = scratch_path("pipe");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    assert_int_equal(disk_kind(path.text), DISK_OTHER);
    int64_t size;
    FILE *file = disk_open_to_read(path.text, &size);
    assert_int_equal(size, -1);
    fclose(file);
}

static void a_failed_write_leaves_its_cause_in_errno(void **state) {
    (void)state;
    Path path = scratch_path("no/such/folder");
    assert_false(disk_write_atomic(path.text, "x", 1));
    assert_int_equal(errno, ENOENT);
}

static void only_drafts_of_dead_processes_are_removed(void **state) {
    (void)state;
    char name[64];
    snprintf(name, sizeof name, "save.json.%ld.new", (long)getpid());
    Path live = scratch_file(name, ""), dead = scratch_file("save.json.2000000000.new", "");
    Path other = scratch_file("save.jsonl.2000000000.new", ""), save = scratch_path("save.json");
    disk_remove_abandoned_drafts(save.text);
    assert_false(path_exists(dead.text));
    assert_true(path_exists(live.text));
    assert_true(path_exists(other.text));
}

static void expect_notice(Notifier *notifier, int watch, NoticeKind kind, const char *name) {
    Notice notice;
    assert_true(notifier_next(notifier, &notice));
    assert_int_equal(notice.watch, watch);
    assert_int_equal(notice.kind, kind);
    assert_string_equal(notice.name, name);
}

static void notices_follow_a_file_and_its_folder(void **state) {
    (void)state;
    Notifier *notifier = notifier_create();
    Path folder = scratch_path("watched");
    assert_int_equal(notifier_watch(notifier, folder.text), -1);
    Path file = scratch_file("watched/room.lua", "");
    int watch = notifier_watch(notifier, folder.text);
    assert_false(notifier_next(notifier, &(Notice){0}));

    FILE *stream = disk_open_to_write(file.text);
    expect_notice(notifier, watch, NOTICE_WRITING, "room.lua");
    fclose(stream);
    expect_notice(notifier, watch, NOTICE_CHANGED, "room.lua");
    Path moved = scratch_path("moved");
    assert_true(disk_rename(folder.text, moved.text));
    expect_notice(notifier, watch, NOTICE_FOLDER_GONE, "");
    notifier_destroy(notifier);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kinds_and_links_are_told_apart),
        cmocka_unit_test(a_stamp_changes_even_if_size_and_date_are_kept),
        cmocka_unit_test(streams_carry_bytes_unchanged),
        cmocka_unit_test(opening_a_pipe_does_not_wait),
        cmocka_unit_test(a_failed_write_leaves_its_cause_in_errno),
        cmocka_unit_test(only_drafts_of_dead_processes_are_removed),
        cmocka_unit_test(notices_follow_a_file_and_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
