#include "assets/colors.h"
#include "assets/media.h"
#include "scene/scene.h"

#include <assert.h>

// With smooth scrolling, each look between pixels costs a plane. Among more looks than the limit,
// only those within the reach, in pixels, of the camera's subject get one.
enum { SHIFTED_LOOK_LIMIT = 128, SHIFTED_LOOK_REACH = 48 };

// The camera rounds its target in the same way, which keeps the target steady on the screen.
static Vec2 feet_between(const Body *body, Interpolation between) {
    Vec2 from = {body->previous.x, body->previous.y}, to = {body->at.x, body->at.y};
    if (between.subpixel) {
        from = body_place_exact(body->previous);
        to = body_place_exact(body->at);
    }
    return (Vec2){maths_lerp(from.x, to.x, between.fraction),
                  maths_lerp(from.y, to.y, between.fraction)};
}

static Vec2 feet_in_frame(const Scene *scene, const Body *body, Interpolation between) {
    Vec2 feet = feet_between(body, between);
    if (!between.shifted || scene->looks.count <= SHIFTED_LOOK_LIMIT) {
        return feet;
    }
    Vec2 subject = scene->links.camera->current.anchor;
    if (fmax(fabs(feet.x - subject.x), fabs(feet.y - subject.y)) <= SHIFTED_LOOK_REACH) {
        return feet;
    }
    return (Vec2){draw_round(feet.x), draw_round(feet.y)};
}

Vec2 look_drawn_feet(const Scene *scene, const Look *look, Interpolation between) {
    int facing;
    const Body *body = scene->links.find_body(scene->links.user, look->entity, &facing);
    assert(body);
    return feet_in_frame(scene, body, between);
}

static Paint paint_of(const Look *look, double flashes) {
    const LookStyle *style = &look->style;
    return (Paint){style->alpha < 1 ? color_fade(style->tint, style->alpha) : style->tint,
                   look->flash_seconds > 0 ? color_fade(look->flash, flashes) : 0};
}

// A stand-in for art: the body's box, turning about its middle.
static void draw_box(DrawList *list, const Look *look, const Placement *place, Vec2 feet,
                     Paint paint) {
    Color color = pixel_over(pixel_from_color(paint.flash), paint.tint | COLOR_BLACK);
    color &= paint.tint | 0xFFFFFF;
    double w = place->w * fabs(look->style.scale.x), h = place->h * fabs(look->style.scale.y);
    Rect box = {feet.x - floor(w / 2), feet.y - h, w, h};
    if (look->style.angle == 0) {
        draw_rect(list, box, color, SHAPE_FILLED);
        return;
    }
    double cosine = maths_cos(look->style.angle), sine = maths_sin(look->style.angle);
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        double x = (i == 0 || i == 3 ? -w : w) / 2, y = (i < 2 ? -h : h) / 2;
        corners[i] =
            (Vec2){box.x + w / 2 + x * cosine - y * sine, box.y + h / 2 + x * sine + y * cosine};
    }
    draw_polygon(list, corners, 4, color, SHAPE_FILLED);
}

static void draw_look(const Scene *scene, DrawList *list, const Look *look, const Placement *place,
                      double flashes) {
    const LookStyle *style = &look->style;
    const Sheet *sheet = assets_sheet(scene->links.assets, look->sheet);
    Vec2 scale = look_scale(look, place->facing);
    Vec2 at = look_anchor(look, place->facing);
    DrawState before = list->state;
    list->state.depth = sorting_depth_at(&scene->layers, style->depth, (int)place->feet.y);
    list->state.emission = style->emission;
    list->state.blend = (uint8_t)style->blend;
    draw_list_move(list, place->feet);
    if (sheet) {
        Sprite sprite = sheet_sprite(sheet, animation_frame(&look->animation, sheet), at);
        sprite.scale = scale;
        sprite.angle = style->angle;
        sprite.paint = paint_of(look, flashes);
        sprite.palette =
            style->palette ? assets_palette(scene->links.assets, style->palette) : NULL;
        draw_sprite(list, &sprite);
    } else if (!look->draws_itself) {
        draw_box(list, look, place, at, paint_of(look, flashes));
    }
    list->state = before;
}

void looks_draw(const Scene *scene, DrawList *list, Interpolation between, double flashes) {
    const Looks *looks = &scene->looks;
    for (int i = 0; i < looks->frozen_count; i++) {
        draw_look(scene, list, &looks->frozen[i].look, &looks->frozen[i].placement, flashes);
    }
    for (int i = 0; i < looks->count; i++) {
        const Look *look = pool_get(&looks->pool, looks->in_order[i]);
        if (!look || !look->style.visible) {
            continue;
        }
        int facing;
        const Body *body = scene->links.find_body(scene->links.user, look->entity, &facing);
        if (body) {
            Placement place = {feet_in_frame(scene, body, between), body->w, body->h, facing};
            draw_look(scene, list, look, &place, flashes);
        }
    }
}
