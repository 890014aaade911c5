#include "assets/colors.h"
#include "gfx/plane_effects.h"
#include "scene/passes.h"

#include <limits.h>

bool effect_painter_distort(EffectPainter *painter, const Distortion *distortion) {
    Box area = distortion_area(distortion);
    if (area.w <= 0 || area.h <= 0) {
        return true;
    }
    if (painter->distortion_count == DISTORTION_LIMIT) {
        return false;
    }
    painter->distortions[painter->distortion_count++] = *distortion;
    return true;
}

void effect_painter_free(EffectPainter *painter) {
    image_free(&painter->merged);
    image_free(&painter->scratch);
    image_free(&painter->vignette.image);
    bloom_buffers_free(&painter->bloom);
}

// It lies at the back of the HUD, so that it neither zooms nor rolls.
bool pass_record_vignette(View *view, const Scene *scene, Error *error) {
    Vignette vignette = effects_now(&scene->effects).vignette;
    if (vignette.strength <= 0) {
        return true;
    }
    DrawList *hud = &view->frame.hud;
    Box all = draw_list_view(hud);
    if (!vignette_paint(&view->effects.vignette, vignette, all.w, all.h)) {
        return error_out_of_memory(error);
    }
    hud->state.depth = (Depth){.layer = INT_MIN};
    Sprite sprite =
        sprite_make(&view->effects.vignette.image, (Box){0, 0, all.w, all.h}, all.x, all.y);
    draw_sprite(hud, &sprite);
    return true;
}

// The world's only plane, or else a merged copy of them all. NULL when memory has run out.
static Image *whole_world(View *view) {
    Planes *planes = &view->frame.planes;
    if (planes->count == 1) {
        return &planes->items[0].image;
    }
    Image *merged = &view->effects.merged;
    return planes->count > 0 && planes_merge(planes, merged, simd_best()) ? merged : NULL;
}

bool pass_paint_distortions(View *view, const Scene *scene, Error *error) {
    (void)scene;
    EffectPainter *painter = &view->effects;
    int count = painter->distortion_count;
    painter->distortion_count = 0;
    Image *world = count > 0 ? whole_world(view) : NULL;
    for (int i = 0; i < count; i++) {
        const Distortion *distortion = &painter->distortions[i];
        if (!world || !distortion_apply(world, distortion, &painter->scratch, simd_best())) {
            return error_out_of_memory(error);
        }
        if (world == &painter->merged) {
            planes_recolor(&view->frame.planes, world, distortion_area(distortion), simd_best());
        }
    }
    return true;
}

bool pass_paint_bloom(View *view, const Scene *scene, Error *error) {
    Bloom bloom = effects_now(&scene->effects).bloom;
    if (bloom.strength <= 0) {
        return true;
    }
    EffectPainter *painter = &view->effects;
    Image *world = whole_world(view), *target = world;
    bool merged = world == &painter->merged;
    if (!world || (merged && !image_resize(&painter->scratch, world->w, world->h))) {
        return error_out_of_memory(error);
    }
    if (merged) {
        target = &painter->scratch;
        image_clear(target, 0);
    }
    if (!bloom_apply(world, target, bloom, &view->world_start, &painter->bloom, simd_best())) {
        return error_out_of_memory(error);
    }
    if (merged) {
        planes_add_glow(&view->frame.planes, target, simd_best());
    }
    return true;
}

static void apply_lut(const Scene *scene, Image *image, LutUse use) {
    const Image *lut = assets_lut(scene->links.assets, use.id);
    if (lut && use.amount > 0) {
        lut_apply(image, lut, use.amount);
    }
}

// A grade needs no pixel but its own, so it works on one plane at a time.
bool pass_paint_grade(View *view, const Scene *scene, Error *error) {
    (void)error;
    Effects effects = effects_now(&scene->effects);
    for (int i = 0; i < view->frame.planes.count; i++) {
        Image *image = &view->frame.planes.items[i].image;
        if (!grade_is_neutral(effects.grade)) {
            grade_apply(image, effects.grade, simd_best());
        }
        apply_lut(scene, image, effects.fading_lut);
        apply_lut(scene, image, effects.lut);
    }
    return true;
}
