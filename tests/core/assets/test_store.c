// The asset store, with assets that are just the text of a file.
#include "testing.h"

#include "assets/assets.h"
#include "base/file.h"

#include <stdlib.h>
#include <string.h>

typedef struct Store {
    Assets *assets;
    int epoch, files_heard;
    Error error;
} Store;

typedef struct Text {
    Buffer text;
    const struct Text *part;
} Text;

// Loaders are given no user data, so these are counted here.
static int loaded_count, alive_count;

static void free_text(void *asset) {
    buffer_free(&((Text *)asset)->text);
    free(asset);
    alive_count--;
}

static void *load_text(Assets *assets, const char *path, const char *options, Error *error) {
    (void)assets, (void)options;
    Text *text = calloc(1, sizeof *text);
    loaded_count++, alive_count++;
    if (file_read(path, &text->text, error) &&
        (strcmp(text->text.data, "bad") != 0 || error_at(error, path, 1, "it is bad"))) {
        return text;
    }
    free_text(text);
    return NULL;
}

static const AssetType KEPT = {.load = load_text, .free = free_text, .evictable = false};
static const AssetType EVICTABLE = {.load = load_text, .free = free_text, .evictable = true};

// Built on the evictable asset that its file names.
static void *load_holder(Assets *assets, const char *path, const char *options, Error *error) {
    Text *holder = load_text(assets, path, options, error);
    Path part = path_beside(path, holder->text.data);
    holder->part =
        assets_get(assets, &EVICTABLE, assets_load(assets, &EVICTABLE, part.text, "", error));
    if (!holder->part) {
        free_text(holder);
        return NULL;
    }
    return holder;
}

static const AssetType HOLDER = {.load = load_holder, .free = free_text, .evictable = true};

static void hear_of_file(void *user, const char *path) {
    (void)path;
    ((Store *)user)->files_heard++;
}

static int begin(void **state) {
    Store *store = *state = calloc(1, sizeof *store);
    store->assets =
        assets_create(&store->epoch, (AssetObserver){.file_used = hear_of_file, .user = store});
    loaded_count = 0;
    return 0;
}

static int end(void **state) {
    Store *store = *state;
    assets_destroy(store->assets);
    free(store);
    return alive_count;
}

static AssetId load(Store *store, const AssetType *type, const char *name, const char *text) {
    Path path = text ? scratch_file(name, text) : scratch_path(name);
    return assets_load(store->assets, type, path.text, "", &store->error);
}

static bool save(Store *store, const char *name, const char *text) {
    Path path = scratch_file(name, text);
    return assets_refresh(store->assets, path.text, &store->error);
}

static const Text *get(Store *store, const AssetType *type, AssetId id, int epoch) {
    store->epoch = epoch;
    return assets_get(store->assets, type, id);
}

static void one_id_stands_for_a_type_a_path_and_options(void **state) {
    Store *store = *state;
    AssetId id = load(store, &KEPT, "a", "one");
    assert_int_equal(load(store, &KEPT, "a", NULL), id);
    assert_int_equal(loaded_count, 1);
    Path path = scratch_path("a");
    assert_int_not_equal(assets_load(store->assets, &KEPT, path.text, "x", &store->error), id);
    assert_int_not_equal(load(store, &EVICTABLE, "a", NULL), id);
    assert_null(get(store, &EVICTABLE, id, 0));
    assert_null(get(store, &KEPT, 0, 0));
    assert_null(get(store, &KEPT, 99, 0));
}

static void each_epoch_sees_the_version_of_its_time(void **state) {
    Store *store = *state;
    AssetId id = load(store, &KEPT, "a", "one");
    assert_true(save(store, "a", "two") && save(store, "other", "x") && save(store, "a", "three"));
    const char *const expected[] = {"one", "two", "two", "three"};
    for (int epoch = 0; epoch <= assets_latest_epoch(store->assets); epoch++) {
        assert_string_equal(get(store, &KEPT, id, epoch)->text.data, expected[epoch]);
    }
    assert_int_equal(loaded_count, 3);
}

static void a_bad_save_leaves_the_last_good_version(void **state) {
    Store *store = *state;
    AssetId id = load(store, &KEPT, "a", "one");
    assert_false(save(store, "a", "bad"));
    assert_contains(store->error.text, "a:1: it is bad");
    assert_int_equal(load(store, &KEPT, "a", NULL), id);
    assert_string_equal(get(store, &KEPT, id, 1)->text.data, "one");
    assert_true(save(store, "a", "two"));
    assert_string_equal(get(store, &KEPT, id, 2)->text.data, "two");
}

static void a_missing_file_is_watched_and_tried_again(void **state) {
    Store *store = *state;
    assert_int_equal(load(store, &KEPT, "late", NULL), 0);
    assert_int_equal(store->files_heard, 1);
    assert_string_equal(get(store, &KEPT, load(store, &KEPT, "late", "here"), 0)->text.data,
                        "here");
}

static void versions_go_once_no_epoch_in_the_history_sees_them(void **state) {
    Store *store = *state;
    AssetId id = load(store, &KEPT, "a", "one");
    assert_true(save(store, "a", "two") && save(store, "a", "three"));
    assets_collect(store->assets, 0, 0);
    assert_int_equal(alive_count, 3);
    assets_collect(store->assets, 0, 1);
    assert_int_equal(alive_count, 2);
    assert_string_equal(get(store, &KEPT, id, 1)->text.data, "two");
    assets_collect(store->assets, 1000, 2);
    assert_int_equal(alive_count, 1);
    assert_string_equal(get(store, &KEPT, id, 2)->text.data, "three");
}

static void an_unused_asset_is_evicted_and_loads_again_under_its_id(void **state) {
    Store *store = *state;
    AssetId used = load(store, &EVICTABLE, "a", "one"), idle = load(store, &EVICTABLE, "b", "two");
    int64_t asset_time = assets_advance_clock(store->assets);
    get(store, &EVICTABLE, used, 0);
    assets_collect(store->assets, asset_time, 0);
    assert_non_null(get(store, &EVICTABLE, used, 0));
    assert_null(get(store, &EVICTABLE, idle, 0));
    assert_int_equal(load(store, &EVICTABLE, "b", NULL), idle);
    assert_string_equal(get(store, &EVICTABLE, idle, 0)->text.data, "two");
}

static void a_holder_keeps_its_part_alive_and_reloads_with_it(void **state) {
    Store *store = *state;
    scratch_file("part", "one");
    AssetId id = load(store, &HOLDER, "whole", "part");
    assert_true(save(store, "part", "two"));
    int64_t asset_time = assets_advance_clock(store->assets);
    const Text *before = get(store, &HOLDER, id, 0), *after = get(store, &HOLDER, id, 1);
    assets_collect(store->assets, asset_time, 0);
    assert_string_equal(before->part->text.data, "one");
    assert_string_equal(after->part->text.data, "two");
    assert_int_equal(alive_count, 4);

    asset_time = assets_advance_clock(store->assets);
    assets_collect(store->assets, asset_time, 1);
    assets_collect(store->assets, asset_time, 1);
    assert_int_equal(alive_count, 0);
}

// As when a map is saved while a script is at fault: the game stays in the old epoch for a while.
static void eviction_spares_the_version_that_the_present_would_load(void **state) {
    Store *store = *state;
    AssetId id = load(store, &EVICTABLE, "a", "one");
    assert_true(save(store, "a", "two"));
    int64_t asset_time = assets_advance_clock(store->assets);
    get(store, &EVICTABLE, id, 0);
    assets_collect(store->assets, asset_time, 0);
    assert_int_equal(load(store, &EVICTABLE, "a", NULL), id);
    assert_string_equal(get(store, &EVICTABLE, id, 1)->text.data, "two");
}

static void load_ahead(Store *store, const char *name, const char *text) {
    Path path = scratch_file(name, text);
    assets_expect(store->assets, &KEPT, path.text, "");
    assets_load_expected(store->assets);
    while (assets_loading_expected(store->assets)) {
    }
}

static void an_expected_asset_is_loaded_once_and_heard_of_when_asked_for(void **state) {
    Store *store = *state;
    load_ahead(store, "a", "one");
    assert_int_equal(loaded_count, 1);
    assert_int_equal(store->files_heard, 0);
    assert_string_equal(get(store, &KEPT, load(store, &KEPT, "a", NULL), 0)->text.data, "one");
    assert_int_equal(loaded_count, 1);
    assert_int_equal(store->files_heard, 1);
}

static void an_expected_asset_is_never_stale_and_keeps_its_error(void **state) {
    Store *store = *state;
    load_ahead(store, "a", "one");
    assert_string_equal(get(store, &KEPT, load(store, &KEPT, "a", "three"), 0)->text.data, "three");
    load_ahead(store, "b", "bad");
    assert_int_equal(load(store, &KEPT, "b", NULL), 0);
    assert_contains(store->error.text, "b:1: it is bad");
}

static void expected_assets_that_are_never_asked_for_do_not_gather(void **state) {
    for (char name[] = "a"; name[0] <= 'z'; name[0]++) {
        load_ahead(*state, name, "text");
    }
    assert_int_equal(loaded_count, 26);
    assert_int_equal(alive_count, 16);
}

static void an_urgent_asset_loads_before_those_expected_earlier(void **state) {
    static const AssetType URGENT = {.load = load_text, .free = free_text, .urgent = true};
    Store *store = *state;
    assets_expect(store->assets, &KEPT, scratch_file("a", "later").text, "");
    assets_expect(store->assets, &URGENT, scratch_file("b", "first").text, "");
    assets_load_expected(store->assets);
    assert_string_equal(get(store, &URGENT, load(store, &URGENT, "b", NULL), 0)->text.data,
                        "first");
    assert_int_equal(loaded_count, 1);
}

static void a_new_file_is_still_missing_in_the_epochs_before_it(void **state) {
    Store *store = *state;
    assert_int_equal(load(store, &KEPT, "new", NULL), 0);
    assert_true(save(store, "new", "here"));
    Path path = scratch_path("new");
    for (int pass = 0; pass < 2; pass++) {
        store->epoch = 0;
        assert_int_equal(load(store, &KEPT, "new", NULL), 0);
        assert_contains(store->error.text, "new: cannot read");
        assert_true(assets_file_was_missing(store->assets, &KEPT, path.text, ""));
        store->epoch = 1;
        assert_int_not_equal(load(store, &KEPT, "new", NULL), 0);
    }
}

#define store_test(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        store_test(one_id_stands_for_a_type_a_path_and_options),
        store_test(each_epoch_sees_the_version_of_its_time),
        store_test(a_bad_save_leaves_the_last_good_version),
        store_test(a_missing_file_is_watched_and_tried_again),
        store_test(versions_go_once_no_epoch_in_the_history_sees_them),
        store_test(an_unused_asset_is_evicted_and_loads_again_under_its_id),
        store_test(a_holder_keeps_its_part_alive_and_reloads_with_it),
        store_test(eviction_spares_the_version_that_the_present_would_load),
        store_test(an_expected_asset_is_loaded_once_and_heard_of_when_asked_for),
        store_test(an_expected_asset_is_never_stale_and_keeps_its_error),
        store_test(expected_assets_that_are_never_asked_for_do_not_gather),
        store_test(an_urgent_asset_loads_before_those_expected_earlier),
        store_test(a_new_file_is_still_missing_in_the_epochs_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
