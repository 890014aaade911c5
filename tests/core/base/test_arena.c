#include "testing.h"

#include "base/handle.h"
#include "base/rng.h"

#include <string.h>

static int set_up(void **state) {
    *state = arena_create(32 << 20);
    return *state ? 0 : -1;
}

static int tear_down(void **state) {
    arena_destroy(*state);
    return 0;
}

static bool is_filled(const unsigned char *block, size_t size, int value) {
    return size == 0 || (block[0] == value && memcmp(block, block + 1, size - 1) == 0);
}

static void blocks_are_aligned_and_zeroed_and_never_overlap(void **state) {
    enum { COUNT = 200 };
    unsigned char *blocks[COUNT] = {0};
    size_t sizes[COUNT] = {0};
    size_t empty = arena_bytes_in_use(*state);
    Rng rng = {1};
    for (int step = 0; step < 20000; step++) {
        int i = (int)rng_int(&rng, 0, COUNT - 1);
        size_t size = (size_t)rng_int(&rng, 1, INT64_C(1) << rng_int(&rng, 1, 15));
        assert_true(is_filled(blocks[i], sizes[i], i + 1));
        if (blocks[i] && step % 2) {
            blocks[i] = arena_resize(*state, blocks[i], sizes[i], size);
            assert_true(is_filled(blocks[i], size < sizes[i] ? size : sizes[i], i + 1));
        } else {
            arena_free(*state, blocks[i], sizes[i]);
            blocks[i] = arena_alloc(*state, size);
            assert_true(is_filled(blocks[i], size, 0));
        }
        assert_int_equal((uintptr_t)blocks[i] % 16, 0);
        memset(blocks[i], i + 1, sizes[i] = size);
    }
    for (int i = 0; i < COUNT; i++) {
        arena_free(*state, blocks[i], sizes[i]);
    }
    assert_int_equal(arena_bytes_in_use(*state), empty);
}

static void at_the_limit_old_blocks_stay_good(void **state) {
    unsigned char *block = memset(arena_alloc(*state, 100), 7, 100);
    assert_null(arena_alloc(*state, 33 << 20));
    assert_null(arena_alloc(*state, SIZE_MAX));
    assert_null(arena_resize(*state, block, 100, SIZE_MAX - 8));
    assert_true(is_filled(block, 100, 7));
}

static void freed_memory_is_used_again(void **state) {
    arena_free(*state, arena_alloc(*state, 1 << 20), 1 << 20);
    size_t extent = arena_extent(*state);
    for (int i = 0; i < 100; i++) {
        arena_free(*state, arena_alloc(*state, 1 << 20), 1 << 20);
    }
    assert_int_equal(arena_extent(*state), extent);
}

static void a_restore_brings_back_values_and_the_next_address(void **state) {
    unsigned char *kept = memset(arena_alloc(*state, 64), 1, 64);
    ArenaSnapshot snapshot = {0};
    assert_true(arena_save(*state, &snapshot));
    void *next = memset(arena_alloc(*state, 5000), 2, 5000);
    arena_free(*state, kept, 64);
    arena_restore(*state, &snapshot);
    assert_true(is_filled(kept, 64, 1));
    assert_ptr_equal(arena_alloc(*state, 5000), next);
    assert_true(is_filled(next, 5000, 0));
    arena_snapshot_free(&snapshot);
}

static void a_snapshot_that_grows_large_keeps_every_byte(void **state) {
    (void)state;
    Arena *arena = arena_create(64 << 20);
    ArenaSnapshot snapshot = {0};
    for (size_t size = 1000; size < 16 << 20; size *= 10) {
        unsigned char *block = arena_alloc(arena, size);
        for (size_t i = 0; i < size; i++) {
            block[i] = (unsigned char)(i % 251);
        }
        void *last = memset(arena_alloc(arena, 640), 7, 640);
        arena_prepare_save(arena, &snapshot, 2);
        assert_true(arena_save(arena, &snapshot));
        memset(block, 0, size);
        memset(last, 0, 640);
        arena_restore(arena, &snapshot);
        size_t right = 0;
        while (right < size && block[right] == right % 251) {
            right++;
        }
        assert_int_equal(right, size);
        assert_true(is_filled(last, 640, 7));
    }
    arena_snapshot_free(&snapshot);
    arena_destroy(arena);
}

static void a_handle_goes_stale_even_when_its_slot_is_used_again(void **state) {
    Pool pool = pool_make(*state, sizeof(int));
    assert_null(pool_get(&pool, 0));
    Handle first = pool_add(&pool);
    *(int *)pool_get(&pool, first) = 5;
    pool_remove(&pool, first);
    Handle second = pool_add(&pool);
    pool_remove(&pool, first);
    assert_int_equal(handle_slot(second), handle_slot(first));
    assert_null(pool_get(&pool, first));
    assert_null(pool_get(&pool, UINT64_MAX));
    assert_int_equal(*(int *)pool_get(&pool, second), 0);
    assert_int_equal(pool.live_count, 1);
}

static void items_keep_their_values_as_a_pool_grows(void **state) {
    Pool pool = pool_make(*state, sizeof(int));
    Handle handles[1000];
    for (int i = 0; i < 1000; i++) {
        handles[i] = pool_add(&pool);
        *(int *)pool_get(&pool, handles[i]) = i;
    }
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(*(int *)pool_get(&pool, handles[i]), i);
    }
}

static void matching_free_blocks_hides_them_and_spares_all_else(void **state) {
    enum { COUNT = 100, SIZE = 200, LINK = sizeof(void *) };
    Arena *arena = *state;
    unsigned char *blocks[COUNT];
    for (int i = 0; i < COUNT; i++) {
        blocks[i] = memset(arena_alloc(arena, SIZE), 1, SIZE);
    }
    ArenaSnapshot model = {0}, snapshot = {0};
    assert_true(arena_save(arena, &model));
    for (int i = 0; i < COUNT; i++) {
        memset(blocks[i], 2, SIZE);
        arena_free(arena, i % 2 ? blocks[i] : NULL, SIZE);
    }
    arena_free(arena, memset(arena_alloc(arena, 5000), 3, 5000), 5000);
    assert_true(arena_save(arena, &snapshot));
    FreeBlockCursor cursor = {0};
    while (!arena_match_free_blocks(arena, &snapshot, &model, &cursor, 7)) {
    }
    arena_restore(arena, &snapshot);
    for (int i = COUNT - 1; i > 0; i -= 2) {
        assert_true(is_filled(blocks[i - 1], SIZE, 2));
        assert_ptr_equal(arena_resize(arena, NULL, 0, SIZE), blocks[i]);
        assert_true(is_filled(blocks[i] + LINK, SIZE - LINK, 1));
    }
    unsigned char *beyond_model = arena_resize(arena, NULL, 0, 5000);
    assert_true(is_filled(beyond_model + LINK, 5000 - LINK, 0));
    arena_snapshot_free(&model);
    arena_snapshot_free(&snapshot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(matching_free_blocks_hides_them_and_spares_all_else, set_up,
                                        tear_down),
        cmocka_unit_test(a_snapshot_that_grows_large_keeps_every_byte),
        cmocka_unit_test_setup_teardown(blocks_are_aligned_and_zeroed_and_never_overlap, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(at_the_limit_old_blocks_stay_good, set_up, tear_down),
        cmocka_unit_test_setup_teardown(freed_memory_is_used_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_restore_brings_back_values_and_the_next_address, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_handle_goes_stale_even_when_its_slot_is_used_again,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(items_keep_their_values_as_a_pool_grows, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
