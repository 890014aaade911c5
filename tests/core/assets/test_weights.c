// What the asset store charges to the history's budget is what the heap gets back when it lets go.
#include "testing.h"

#include "assets/levels.h"
#include "assets/media.h"
#include "base/buffer.h"

#include <malloc.h>

#ifdef CORBEL_SANITIZE
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT(bugprone-reserved-identifier)
#endif

static double heap_in_use(void) {
#ifdef CORBEL_SANITIZE
    return (double)__sanitizer_get_current_allocated_bytes();
#else
    return (double)(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
}

// The margin is for the small blocks that malloc keeps at hand, and for the sanitizer's allocator,
// which counts no headers.
static void assert_frees_what_it_counts(Assets *assets, int64_t time) {
    double counted = (double)assets_bytes_for_history(assets, time), before = heap_in_use();
    assets_collect(assets, time, assets_latest_epoch(assets));
    assert_true(counted > 1 << 20);
    assert_near(counted / (before - heap_in_use()), 1, 0.1);
    assert_int_equal(assets_bytes_for_history(assets, time), 0);
}

static Path write_picture(const char *name) {
    Path path = scratch_path(name);
    Image *image = image_create(512, 512);
    Error error;
    assert_true(image_write_png(image, path.text, &error));
    image_destroy(image);
    return path;
}

static Path write_map(const char *name) {
    Buffer text = {0};
    buffer_printf(&text, "<map orientation='orthogonal' width='9' height='9' tilewidth='16' "
                         "tileheight='16'><imagelayer name='sky'><image source='sky.png'/>"
                         "</imagelayer><objectgroup name='solid'>");
    for (int i = 1; i <= 2000; i++) {
        buffer_printf(&text, "<object id='%d' x='%d' y='0' width='8' height='8'/>", i, 9 * i);
    }
    buffer_printf(&text, "</objectgroup></map>");
    Path path = scratch_file(name, text.data);
    buffer_free(&text);
    return path;
}

static void a_level_out_of_use_counts_with_the_images_that_only_it_keeps(void **state) {
    (void)state;
    int epoch = 0;
    Assets *assets = assets_create(&epoch, (AssetObserver){0});
    write_picture("sky.png");
    Path left = write_map("left.tmx"), present = write_map("present.tmx");
    Error error;
    assert_true(assets_load_map(assets, &LEVEL_ASSET, &(MapRequest){.path = left.text}, &error));
    size_t with_image = assets_bytes_for_history(assets, 1);
    assets_advance_clock(assets);
    assert_true(assets_load_map(assets, &LEVEL_ASSET, &(MapRequest){.path = present.text}, &error));
    assert_near((double)(with_image - assets_bytes_for_history(assets, 1)), 1 << 20, 1000);
    assert_frees_what_it_counts(assets, 2);
    assets_destroy(assets);
}

static void a_replaced_sheet_counts_with_its_image(void **state) {
    (void)state;
    int epoch = 0;
    Assets *assets = assets_create(&epoch, (AssetObserver){0});
    Path path = write_picture("sheet.png");
    Error error;
    assert_true(assets_load(assets, &SHEET_ASSET, path.text, "", &error));
    assert_true(assets_refresh(assets, path.text, &error));
    assert_frees_what_it_counts(assets, 0);
    assets_destroy(assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_out_of_use_counts_with_the_images_that_only_it_keeps),
        cmocka_unit_test(a_replaced_sheet_counts_with_its_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
