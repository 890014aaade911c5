#include "base/rng.h"
#include "base/sort.h"
#include "testing.h"

typedef struct Item {
    int key, place;
} Item;

static int compare_keys(const void *first, const void *second) {
    return ((const Item *)first)->key - ((const Item *)second)->key;
}

static void sorts_any_count_and_keeps_ties_in_order(void **state) {
    (void)state;
    enum { MOST = 70 };
    Rng rng = {1};
    for (int count = 0; count <= MOST; count++) {
        Item items[2 * MOST];
        int keys[MOST];
        for (int i = 0; i < count; i++) {
            keys[i] = (int)(rng_next(&rng) % 9);
            items[i] = (Item){keys[i], i};
        }
        sort_with_room(items, count, sizeof(Item), compare_keys);
        for (int i = 0; i < count; i++) {
            assert_int_equal(items[i].key, keys[items[i].place]);
            assert_true(i == 0 || items[i - 1].key * MOST + items[i - 1].place <
                                      items[i].key * MOST + items[i].place);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sorts_any_count_and_keeps_ties_in_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
