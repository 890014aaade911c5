// Sprite sheets. The first part of the input is a JSON sheet, or empty for a plain image; the
// second is the settings that a script gives with it.
#include "support.h"

#include "gfx/animation.h"
#include "gfx/raster.h"

#include <stdlib.h>

typedef struct Images {
    Image **all;
    int count, capacity;
} Images;

static const Image *load_image(void *user, const char *path, Error *error) {
    Images *images = user;
    REQUIRE(array_reserve(&images->all, &images->capacity, images->count + 1, sizeof(Image *)));
    return images->all[images->count++] = image_load(path, NULL, error);
}

static void show_frame(const Sheet *sheet, int frame, DrawList *list) {
    REQUIRE(frame >= 0 && frame < sheet->frame_count);
    Sprite sprite = sheet_sprite(sheet, frame, (Vec2){8, 16});
    draw_sprite(list, &sprite);
    for (int i = 0; i < sheet->slice_count; i++) {
        Rect rect;
        sheet_slice_rect(sheet, &sheet->slices[i], frame, &rect);
        REQUIRE(isfinite(rect.x + rect.y));
    }
}

static void play(const Sheet *sheet, const Clip *clip, DrawList *list) {
    REQUIRE(clip->step_count > 0 && clip_seconds(clip) > 0);
    Animation animation = animation_start(sheet, clip);
    const double waits[] = {0, 1 / 60.0, 0.1, 0.25, 3600};
    for (int i = 0; i < COUNT_OF(waits); i++) {
        Vec2 motion = animation_advance(&animation, sheet, waits[i], NULL);
        REQUIRE(isfinite(motion.x + motion.y));
        show_frame(sheet, animation_frame(&animation, sheet), list);
        show_frame(sheet, clip_frame_at(clip, waits[i]), list);
    }
    animation = animation_pose(sheet, clip, 1);
    show_frame(sheet, animation_frame(&animation, sheet), list);
}

static void use_sheet(const Sheet *sheet) {
    DrawList list = {0};
    Image canvas = {0};
    REQUIRE(image_resize(&canvas, 16, 16));
    image_clear(&canvas, 0);
    draw_list_begin(&list, 16, 16);
    for (int i = 0; i < sheet->clip_count; i++) {
        play(sheet, &sheet->clips[i], &list);
    }
    raster_draw(&list, &canvas, simd_best());
    draw_list_free(&list);
    image_free(&canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = fuzz_part(data, size, 0), settings = fuzz_part(data, size, 1);
    Path path = file.size ? fuzz_write("sheet.json", file.data, file.size) : fuzz_path("sheet.png");
    Images images = {0};
    Error error = {""};
    Sheet *sheet =
        sheet_load(path.text, settings.data, &(ImageSource){load_image, &images, NULL}, &error);
    if (sheet) {
        use_sheet(sheet);
    } else {
        fuzz_check_refusal(&error);
    }
    sheet_destroy(sheet);
    for (int i = 0; i < images.count; i++) {
        image_destroy(images.all[i]);
    }
    free(images.all);
    buffer_free(&file);
    buffer_free(&settings);
    return 0;
}
