
#include "script/looks.h"

#include "script/view.h"

static const Body *body_of(Script *script, const Look *look, int *facing) {
    const Entity *entity = entity_get(script->sim, look->entity);
    *facing = entity->facing;
    return entity_body(script->sim, entity);
}

Stance looks_stance(Script *script, const Look *look) {
    int facing;
    const Body *body = body_of(script, look, &facing);
    return (Stance){{body->at.x, body->at.y}, body->w, body->h, facing};
}

// The camera rounds its subject in the same way, which is what keeps him steady on the screen.
static Vec2 feet_between(const Body *body, double fraction, bool screen_grid) {
    Vec2 from = {body->previous.x, body->previous.y}, to = {body->at.x, body->at.y};
    if (screen_grid) {
        from = body_place_exact(body->previous);
        to = body_place_exact(body->at);
    }
    return (Vec2){maths_lerp(from.x, to.x, fraction), maths_lerp(from.y, to.y, fraction)};
}

Vec2 looks_drawn_feet(Script *script, const Look *look, double fraction) {
    int facing;
    return feet_between(body_of(script, look, &facing), fraction, script->view->steps > 1);
}

Vec2 looks_scale(const Look *look, int facing) {
    Vec2 scale = look->style.scale;
    return (Vec2){look->style.mirror && facing < 0 ? -scale.x : scale.x, scale.y};
}

Vec2 looks_anchor(const Look *look, int facing) {
    Vec2 offset = look->style.offset;
    return (Vec2){look->style.mirror && facing < 0 ? -offset.x : offset.x, offset.y};
}

static Paint paint_of(const Look *look) {
    const LookStyle *style = &look->style;
    return (Paint){style->alpha < 1 ? color_fade(style->tint, style->alpha) : style->tint,
                   look->flash_seconds > 0 ? look->flash : 0};
}

// A stand-in for art: the body's box, turning about its middle.
static void draw_box(DrawList *list, const Look *look, const Stance *stance, Vec2 feet) {
    Paint paint = paint_of(look);
    Color color = pixel_over(pixel_from_color(paint.flash), paint.tint | COLOR_BLACK);
    color &= paint.tint | 0xFFFFFF;
    double w = stance->w * fabs(look->style.scale.x), h = stance->h * fabs(look->style.scale.y);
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

static void draw_look(Script *script, DrawList *list, const Look *look, const Stance *stance) {
    const LookStyle *style = &look->style;
    const Sheet *sheet = art_sheet(script, look->sheet);
    Vec2 scale = looks_scale(look, stance->facing);
    Vec2 at = looks_anchor(look, stance->facing);
    int offset_x = list->state.offset_x, offset_y = list->state.offset_y;
    list->state.depth = art_depth_at(script->sim->art, style->depth, (int)stance->feet.y);
    draw_list_move(list, stance->feet);
    if (sheet) {
        Sprite sprite = sheet_sprite(sheet, animation_frame(&look->animation, sheet), at);
        sprite.scale = scale;
        sprite.angle = style->angle;
        sprite.paint = paint_of(look);
        draw_sprite(list, &sprite);
    } else if (!look->draws_itself) {
        draw_box(list, look, stance, at);
    }
    list->state.offset_x = offset_x;
    list->state.offset_y = offset_y;
}

void looks_draw(Script *script, DrawList *list, double fraction) {
    const Looks *looks = script->sim->looks;
    for (int i = 0; i < looks->left_behind_count; i++) {
        draw_look(script, list, &looks->left_behind[i].look, &looks->left_behind[i].stance);
    }
    for (int i = 0; i < looks->count; i++) {
        const Look *look = looks_get(script->sim, looks->in_order[i]);
        if (look && look->style.visible) {
            Stance stance;
            const Body *body = body_of(script, look, &stance.facing);
            stance.feet = feet_between(body, fraction, script->view->steps > 1);
            stance.w = body->w;
            stance.h = body->h;
            draw_look(script, list, look, &stance);
        }
    }
}
