#include "os/interrupt.h"
#include "os/pages.h"
#include "os/process.h"
#include "os/regex.h"
#include "os/system.h"
#include "testing.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void pages_start_zeroed_and_keep_their_contents_as_they_grow(void **state) {
    (void)state;
    enum { SMALL = 5000, LARGE = 8 << 20 };
    char *block = pages_grow(NULL, 0, SMALL);
    assert_int_equal(block[SMALL - 1], 0);
    block[SMALL - 1] = 7;
    assert_null(pages_grow(block, SMALL, SIZE_MAX / 2));
    block = pages_grow(block, SMALL, LARGE);
    assert_int_equal(block[SMALL - 1], 7);
    assert_int_equal(block[LARGE - 1], 0);
    pages_release(block, LARGE);
    assert_null(pages_reserve(SIZE_MAX / 2));
}

static void the_program_finds_itself(void **state) {
    (void)state;
    Path path;
    assert_true(system_program_path(path.text, sizeof path.text));
    assert_string_equal(path_base_name(path.text), "test_os_system");
    assert_false(system_program_path(path.text, strlen(path.text)));
}

static void user_data_goes_where_the_environment_says(void **state) {
    (void)state;
    Path path;
    setenv("HOME", "/home/player", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_true(system_user_data_folder(path.text, sizeof path.text));
    assert_string_equal(path.text, "/data");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_true(system_user_data_folder(path.text, sizeof path.text));
    assert_string_equal(path.text, "/home/player/.local/share");
    assert_false(system_user_data_folder(path.text, 8));
    unsetenv("HOME");
    assert_false(system_user_data_folder(path.text, sizeof path.text));
}

static void the_temporary_folder_is_made_and_is_never_a_link(void **state) {
    (void)state;
    Path parent = scratch_path("."), path;
    setenv("TMPDIR", parent.text, 1);
    assert_true(system_temporary_folder("reports", path.text, sizeof path.text));
    assert_contains(path.text, parent.text);
    assert_int_equal(rmdir(path.text), 0);
    assert_int_equal(symlink(parent.text, path.text), 0);
    assert_false(system_temporary_folder("reports", path.text, sizeof path.text));
}

static void a_process_gets_its_arguments_and_gives_its_status(void **state) {
    (void)state;
    assert_int_equal(process_run((const char *[]){"test", "a $b", "=", "a $b", NULL}), 0);
    assert_int_equal(process_run((const char *[]){"sh", "-c", "exit 3", NULL}), 3);
    Path missing = scratch_path("no-such-program");
    assert_int_equal(process_run((const char *[]){missing.text, NULL}), -1);
    assert_int_equal(errno, ENOENT);
}

static void a_regex_gives_its_groups(void **state) {
    (void)state;
    Regex *regex = regex_create("map(-?[0-9]+)(b)?\\.tmx");
    assert_int_equal(regex_group_count(regex), 2);
    const char *name = "my-map-12.tmx";
    RegexGroup groups[2];
    assert_true(regex_find(regex, name, groups));
    assert_ptr_equal(groups[0].start, name + 6);
    assert_int_equal(groups[0].length, 3);
    assert_null(groups[1].start);
    assert_false(regex_find(regex, "map.tmx", groups));
    regex_destroy(regex);
    assert_null(regex_create("map("));
    assert_null(regex_create("(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)"));
}

static void an_interrupt_becomes_a_request(void **state) {
    (void)state;
    interrupt_install();
    assert_false(interrupt_requested());
    raise(SIGINT);
    assert_true(interrupt_requested());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_start_zeroed_and_keep_their_contents_as_they_grow),
        cmocka_unit_test(the_program_finds_itself),
        cmocka_unit_test(user_data_goes_where_the_environment_says),
        cmocka_unit_test(the_temporary_folder_is_made_and_is_never_a_link),
        cmocka_unit_test(a_process_gets_its_arguments_and_gives_its_status),
        cmocka_unit_test(a_regex_gives_its_groups),
        cmocka_unit_test(an_interrupt_becomes_a_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
