// Misusing the arena or a pool stops a build that has assertions. The release build skips these.
#include "base/handle.h"
#include "testing.h"

static void free_into_another_arena(void) {
    Arena *owner = arena_create(1 << 20), *other = arena_create(1 << 20);
    arena_free(other, arena_alloc(owner, 16), 16);
}

static void restore_an_empty_snapshot(void) {
    arena_restore(arena_create(1 << 20), &(ArenaSnapshot){0});
}

static void read_past_the_last_slot(void) {
    Pool pool = pool_make(arena_create(1 << 20), sizeof(int));
    pool_add(&pool);
    (void)pool_at(&pool, 1);
}

static void misuse_is_asserted(void **state) {
    (void)state;
    expect_assertion(free_into_another_arena, "owns_block");
    expect_assertion(restore_an_empty_snapshot, "snapshot->size");
    expect_assertion(read_past_the_last_slot, "slot < pool->slot_count");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(misuse_is_asserted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
