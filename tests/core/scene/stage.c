#include "stage.h"

#include "assets/media.h"

#include <stdlib.h>

static Body *find_body(void *user, Handle entity, int *facing) {
    const Stage *stage = user;
    *facing = stage->facing;
    return physics_body(stage->scene->links.physics, entity);
}

static bool run_script(void *user, Error *error) {
    Stage *stage = user;
    return !stage->script || stage->script(stage, error);
}

int stage_open(void **state) {
    Stage *stage = *state = calloc(1, sizeof *stage);
    Arena *arena = arena_create(16 << 20);
    stage->facing = 1;
    stage->camera = camera_brain_create(arena, (Vec2){8, 4});
    CameraDef def = camera_def_default();
    def.position = (Vec2){4, 2};
    camera_set_active(stage->camera, camera_add(stage->camera, &def), true);
    camera_tick(stage->camera, 1.0 / TICKS_PER_SECOND, NULL, (CameraSight){0});

    Assets *assets = assets_create(&stage->epoch, (AssetObserver){0});
    SceneLinks links = {arena, assets, physics_create(arena), stage->camera, find_body, stage};
    stage->scene = scene_create(links, 1);
    stage->scene->screen = (ScreenSettings){8, 4, false, true, true, 0xFF111111};
    static const char *const names[] = {"back", "map", "entities", "trees", "map_front", "front"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(sorting_add(&stage->scene->layers, names[i], i == TREES, &stage->error));
    }
    stage->view = view_create((DrawCallback){run_script, stage});
    return 0;
}

int stage_close(void **state) {
    Stage *stage = *state;
    view_destroy(stage->view);
    image_free(&stage->output);
    assets_destroy(stage->scene->links.assets);
    arena_destroy(stage->scene->links.arena);
    free(stage);
    return 0;
}

Handle stage_add(Stage *stage, Box box, Color tint) {
    Scene *scene = stage->scene;
    Handle body =
        physics_add_body(scene->links.physics, 0, box.x + box.w / 2, box.y + box.h, box.w, box.h);
    Handle handle = looks_add(scene, body);
    Look *look = looks_get(scene, handle);
    look_reset(scene, look, 0, false);
    look->style.tint = tint;
    return handle;
}

Body *stage_body(const Stage *stage, Handle look) {
    return physics_body(stage->scene->links.physics, looks_get(stage->scene, look)->entity);
}

Path stage_picture(const char *name, const char *rows) {
    Path path = scratch_path(name);
    Image *image = picture(rows);
    Error error;
    assert_true(image_write_png(image, path.text, &error));
    image_destroy(image);
    return path;
}

AssetId stage_sheet(Stage *stage, const char *rows, const char *settings) {
    Path path = stage_picture("sheet.png", rows);
    AssetId id =
        assets_load(stage->scene->links.assets, &SHEET_ASSET, path.text, settings, &stage->error);
    if (!id) {
        fail_msg("%s", stage->error.text);
    }
    return id;
}

const Image *stage_frame(Stage *stage, FrameRequest request) {
    if (!view_compose(stage->view, stage->scene, request, &stage->output, &stage->error)) {
        fail_msg("%s", stage->error.text);
    }
    return &stage->output;
}
