#include "testing.h"

#include "base/file.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void expect_path(Path path, const char *expected) {
    assert_string_equal(path.text, expected);
}

static void expect_text(Path path, const char *expected) {
    Buffer contents = {0};
    assert_true(file_read_text(path.text, &contents, &(Error){0}));
    assert_string_equal(contents.data, expected);
    buffer_free(&contents);
}

static void expect_refusal(Path path, const char *cause) {
    Buffer contents = {0};
    Error error;
    assert_false(file_read_text(path.text, &contents, &error));
    assert_contains(error.text, path.text);
    assert_contains(error.text, cause);
    buffer_free(&contents);
}

static void paths_are_joined_and_tidied(void **state) {
    (void)state;
    expect_path(path_join("game/maps", "..\\art/./a.png"), "game/art/a.png");
    expect_path(path_join("game", "/art//a.png"), "/art/a.png");
    expect_path(path_join(".", "../../a"), "../../a");
    expect_path(path_beside("maps/a.tmx", "b.tsx"), "maps/b.tsx");
    expect_path(path_folder("a.lua"), ".");
    expect_path(path_folder("/a.lua"), "/");
    assert_true(path_ends_with("a.TMX", ".tmx"));
    assert_false(path_ends_with("x", ".tmx"));
}

static void a_root_is_a_drive_or_a_share_only_where_there_are_drives(void **state) {
    (void)state;
    const struct {
        const char *path;
        size_t with_drives, without;
    } cases[] = {
        {"C:/a", 3, 0},          {"z:\\", 3, 0},   {"C:a", 2, 0},  {"\\\\host\\games\\a", 13, 1},
        {"//host/games", 12, 1}, {"//host", 6, 1}, {"///a", 1, 1}, {"/a", 1, 1},
        {"a/C:", 0, 0},          {"1:/a", 0, 0},   {"", 0, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(path_root_length(cases[i].path, true), cases[i].with_drives);
        assert_int_equal(path_root_length(cases[i].path, false), cases[i].without);
    }
}

static void a_name_in_another_letter_case_is_corrected(void **state) {
    (void)state;
    Path real = scratch_file("Art/Hero.png", ""), asked = scratch_path("art/hero.PNG");
    assert_true(path_find_any_case(&asked, NULL));
    expect_path(asked, real.text);
    asked = scratch_path("art/villain.png");
    assert_false(path_find_any_case(&asked, NULL));
}

static void text_loses_its_byte_order_mark(void **state) {
    (void)state;
    expect_text(scratch_file("bom.lua", "\xEF\xBB\xBFtext"), "text");
    expect_text(scratch_file("empty.lua", ""), "");
}

static void what_cannot_be_read_is_refused_with_the_cause(void **state) {
    (void)state;
    expect_refusal(scratch_path("absent"), "No such file");
    expect_refusal(scratch_path("."), "not a regular file");
    expect_refusal(scratch_file("wide.lua", "\xFF\xFEx"), "UTF-16");
    Path pipe = scratch_path("pipe"), huge = scratch_file("huge", "");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    expect_refusal(pipe, "not a regular file");
    assert_int_equal(truncate(huge.text, FILE_SIZE_LIMIT + 1), 0);
    expect_refusal(huge, "larger than the limit");
}

static void an_atomic_write_keeps_links_and_permissions(void **state) {
    (void)state;
    Path target = scratch_file("target", "old"), link = scratch_path("link");
    chmod(target.text, 0640);
    assert_int_equal(symlink(target.text, link.text), 0);
    assert_true(file_write_atomic(link.text, "new", 3, &(Error){0}));
    expect_text(target, "new");
    struct stat status;
    assert_int_equal(stat(target.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void a_write_that_runs_out_of_room_leaves_only_the_old_file(void **state) {
    (void)state;
    Path path = scratch_file("full/save", "old"), folder = scratch_path("full");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    Error error;
    bool written = file_write_atomic(path.text, "much longer", 11, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(error.text, "save: cannot write");
    expect_text(path, "old");
    FolderListing listing = folder_list(folder.text);
    assert_int_equal(listing.count, 1);
    folder_listing_free(&listing);
}

static void folders_list_in_byte_order(void **state) {
    (void)state;
    scratch_file("list/b", "");
    scratch_file("list/a/inner", "");
    scratch_file("list/C", "");
    Path folder = scratch_path("list");
    FolderListing listing = folder_list(folder.text);
    assert_int_equal(listing.count, 3);
    assert_string_equal(listing.names[0], "C");
    assert_string_equal(listing.names[2], "b");
    folder_listing_free(&listing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_joined_and_tidied),
        cmocka_unit_test(a_root_is_a_drive_or_a_share_only_where_there_are_drives),
        cmocka_unit_test(a_name_in_another_letter_case_is_corrected),
        cmocka_unit_test(text_loses_its_byte_order_mark),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_the_cause),
        cmocka_unit_test(an_atomic_write_keeps_links_and_permissions),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_only_the_old_file),
        cmocka_unit_test(folders_list_in_byte_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
