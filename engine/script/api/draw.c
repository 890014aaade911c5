// corbel.draw
#include "assets/colors.h"
#include "script/api/canvases.h"
#include "script/api/draw_values.h"
#include "script/api/fonts.h"
#include "script/api/palettes.h"

enum { TEXT_SIZE_LIMIT = 1 << 20 };

static Color color_at(lua_State *L, int index) {
    return lua_isnoneornil(L, index) ? COLOR_WHITE : bind_color(L, index, "the colour");
}

static ShapeStyle style_at(lua_State *L, int index) {
    static const char *const styles[] = {"fill", "outline", NULL};
    return lua_isnoneornil(L, index) ? SHAPE_FILLED
                                     : (ShapeStyle)bind_choice(L, index, "style", styles);
}

static int rect(lua_State *L) {
    View *view = bind_view(L);
    Rect box;
    int next = 2;
    if (lua_istable(L, 1)) {
        box = bind_rect(L, 1, "the rectangle");
    } else {
        Vec2 corner = bind_point(L, 1);
        double w = bind_coordinate(L, 3, "w");
        box = (Rect){corner.x, corner.y, w, bind_coordinate(L, 4, "h")};
        next = 5;
    }
    Color color = color_at(L, next);
    draw_rect(view->list, box, color, style_at(L, next + 1));
    return 0;
}

static int circle(lua_State *L) {
    View *view = bind_view(L);
    Vec2 centre = bind_point(L, 1);
    double radius = bind_coordinate(L, 3, "the radius");
    Color color = color_at(L, 4);
    draw_circle(view->list, centre, radius, color, style_at(L, 5));
    return 0;
}

static int line(lua_State *L) {
    View *view = bind_view(L);
    Vec2 from = bind_point(L, 1), to = bind_point(L, 3);
    draw_line(view->list, from, to, color_at(L, 5));
    return 0;
}

static int polygon(lua_State *L) {
    View *view = bind_view(L);
    bind_table(L, 1, "the points");
    size_t count = lua_rawlen(L, 1);
    if (count > POLYGON_POINT_LIMIT) {
        bind_fail(L, "a polygon has at most %d points, not %zu", POLYGON_POINT_LIMIT, count);
    }
    Color color = color_at(L, 2);
    ShapeStyle style = style_at(L, 3);
    Vec2 points[POLYGON_POINT_LIMIT];
    for (int i = 0; i < (int)count; i++) {
        lua_rawgeti(L, 1, i + 1);
        bind_table(L, -1, "each point { x = ..., y = ... }");
        lua_getfield(L, -1, "x");
        lua_getfield(L, -2, "y");
        points[i] = bind_point(L, -2);
        lua_pop(L, 3);
    }
    draw_polygon(view->list, points, (int)count, color, style);
    return 0;
}

static const char *text_at(lua_State *L, int index, size_t *size) {
    if (lua_type(L, index) != LUA_TNUMBER) {
        bind_string(L, index, "the text");
    }
    const char *text = lua_tolstring(L, index, size);
    if (*size > TEXT_SIZE_LIMIT) {
        bind_fail(L, "a text may be at most %d bytes", TEXT_SIZE_LIMIT);
    }
    return text;
}

static TextStyle text_style_at(lua_State *L, int index, const char *text, size_t size) {
    bind_options(L, index, "the text's options",
                 (const char *[]){"color", "shadow", "outline", "wrap", "scale", "align", "shown",
                                  "font", NULL});
    TextStyle style = {.color = bind_color_field(L, index, "color", COLOR_WHITE)};
    style.shadow = bind_color_field(L, index, "shadow", 0);
    style.outline = bind_color_field(L, index, "outline", 0);
    style.wrap = (int)bind_number_field(L, index, "wrap", 1, BIND_COORDINATE_LIMIT, 0);
    style.scale = lua_getfield(L, index, "scale") == LUA_TNIL
                      ? 1
                      : bind_integer(L, -1, "a text's scale", 1, 64);
    style.align = (TextAlign)bind_choice_field(L, index, "align",
                                               (const char *[]){"left", "center", "right", NULL});
    int characters = 0;
    for (size_t i = 0; i < size; i++) {
        characters += (text[i] & 0xC0) != 0x80;
    }
    double shown = bind_number_field(L, index, "shown", -HUGE_VAL, HUGE_VAL, characters);
    style.hidden_tail = characters - (int)maths_clamp(shown, 0, characters);
    return style;
}

static int push_size(lua_State *L, int w, int h) {
    lua_pushinteger(L, w);
    lua_pushinteger(L, h);
    return 2;
}

static int text(lua_State *L) {
    View *view = bind_view(L);
    size_t size;
    const char *bytes = text_at(L, 1, &size);
    Vec2 at = bind_point(L, 2);
    TextStyle style = text_style_at(L, 4, bytes, size);
    lua_getfield(L, 4, "font");
    TextSize drawn = draw_text(view->list, bind_font(L, -1), bytes, size, (int)maths_round(at.x),
                               (int)maths_round(at.y), &style);
    return push_size(L, drawn.w, drawn.h);
}

static int measure(lua_State *L) {
    bind_reading(L);
    size_t size;
    const char *bytes = text_at(L, 1, &size);
    TextStyle style = text_style_at(L, 2, bytes, size);
    lua_getfield(L, 2, "font");
    TextSize measured = text_measure(bind_font(L, -1), bytes, size, &style);
    return push_size(L, measured.w, measured.h);
}

// native.text_lines(text, wrap, font or nil): the lines that it wraps to.
static int text_lines(lua_State *L) {
    bind_reading(L);
    size_t size;
    const char *bytes = text_at(L, 1, &size);
    int wrap = max_int(1, (int)bind_coordinate(L, 2, "the width"));
    Font *font = bind_font(L, 3);
    lua_newtable(L);
    for (int count = 1; size > 0; count++) {
        TextLine first = text_first_line(font, bytes, size, wrap);
        lua_pushlstring(L, bytes, first.size);
        lua_rawseti(L, -2, count);
        bytes += first.next;
        size -= first.next;
    }
    return 1;
}

static int frame_from(lua_State *L, int options, const Sheet *sheet) {
    const Clip *clip =
        lua_getfield(L, options, "clip") == LUA_TNIL ? sheet->clips : bind_clip(L, -1, sheet);
    if (lua_getfield(L, options, "frame") != LUA_TNIL) {
        return clip->steps[bind_integer(L, -1, "frame", 1, clip->step_count) - 1].frame;
    }
    return clip_frame_at(clip, bind_number_field(L, options, "time", 0, 1e12, 0));
}

// The canvas or the sheet's frame that corbel.draw.sprite was given. `whole` is its box before any
// trimming, measured from the picture's corner.
static Sprite picture_at(lua_State *L, Vec2 at, Rect *whole) {
    const Image *canvas = bind_canvas(L, 1);
    if (canvas) {
        *whole = (Rect){0, 0, canvas->w, canvas->h};
        return sprite_make(canvas, (Box){0, 0, canvas->w, canvas->h}, at.x, at.y);
    }
    const Sheet *sheet = assets_sheet(script_of(L)->assets, bind_sheet(L, 1));
    int number = frame_from(L, 4, sheet);
    const SheetFrame *frame = &sheet->frames[number];
    *whole = (Rect){-frame->offset.x, -frame->offset.y, frame->w, frame->h};
    return sheet_sprite(sheet, number, at);
}

static int sprite(lua_State *L) {
    View *view = bind_view(L);
    Vec2 at = bind_point(L, 2);
    bind_options(L, 4, "the sprite's options",
                 (const char *[]){"clip", "frame", "time", "anchor", "facing", "scale", "angle",
                                  "tint", "alpha", "flash", "palette", NULL});
    Rect whole;
    Sprite picture = picture_at(L, at, &whole);
    int anchor =
        bind_choice_field(L, 4, "anchor", (const char *[]){"pivot", "top_left", "center", NULL});
    if (anchor > 0) {
        double part = anchor == 1 ? 0 : 0.5;
        picture.origin = (Vec2){whole.x + part * whole.w, whole.y + part * whole.h};
    }
    picture.scale = bind_pair_field(L, 4, "scale", 16384, picture.scale);
    picture.scale.x *= bind_number_field(L, 4, "facing", -1, 1, 1) < 0 ? -1 : 1;
    picture.angle = bind_number_field(L, 4, "angle", -1e9, 1e9, 0);
    Color tint = bind_color_field(L, 4, "tint", COLOR_WHITE);
    picture.paint.tint = color_fade(tint, bind_number_field(L, 4, "alpha", -HUGE_VAL, HUGE_VAL, 1));
    picture.paint.flash = color_fade(bind_color_field(L, 4, "flash", 0), view->flashes);
    picture.palette = assets_palette(script_of(L)->assets, bind_palette_field(L, 4, 0));
    draw_sprite(view->list, &picture);
    return 0;
}

static int layer(lua_State *L) {
    View *view = bind_view(L);
    Depth depth = {.layer = bind_sorting_layer(L, 1, true)};
    depth.order = lua_isnoneornil(L, 2)
                      ? 0
                      : bind_integer(L, 2, "the order", -SORTING_ORDER_LIMIT, SORTING_ORDER_LIMIT);
    depth.y = lua_isnoneornil(L, 3) ? view->script_y : (int)bind_coordinate(L, 3, "y");
    view_set_depth(view, scene_of(L), depth);
    return 0;
}

static int blend(lua_State *L) {
    View *view = bind_view(L);
    view->list->state.blend = (uint8_t)bind_blend(L, 1, view_is_drawing_canvas(view));
    return 0;
}

static int clip(lua_State *L) {
    DrawList *list = bind_view(L)->list;
    list->state.clip = list->bounds;
    if (!lua_isnoneornil(L, 1)) {
        draw_list_clip_to(list, bind_rect(L, 1, "the clip"));
    }
    return 0;
}

static int hud_size(lua_State *L) {
    const Frame *frame = &bind_view(L)->frame;
    return push_size(L, frame->output->w / frame->scale, frame->output->h / frame->scale);
}

static int view_rect(lua_State *L) {
    bind_push_rect(L, view_covered(bind_view(L)));
    return 1;
}

// native.draw_begin(look or nil) readies the view for one draw function. Returns whether that
// function should be called.
static int draw_begin(lua_State *L) {
    View *view = bind_view(L);
    const Look *look = lua_isnoneornil(L, 1) ? NULL : bind_look(L, 1);
    view_begin_draw_function(view, scene_of(L), look);
    lua_pushboolean(L, !look || look->style.visible);
    return 1;
}

// native.check_color(color): raises unless it is one.
static int check_color(lua_State *L) {
    bind_color(L, 1, "the colour");
    return 0;
}

static void open_draw(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"draw_rect", rect},
                                      {"draw_circle", circle},
                                      {"draw_line", line},
                                      {"draw_polygon", polygon},
                                      {"draw_text", text},
                                      {"draw_measure", measure},
                                      {"draw_sprite", sprite},
                                      {"draw_layer", layer},
                                      {"draw_blend", blend},
                                      {"draw_clip", clip},
                                      {"draw_size", hud_size},
                                      {"draw_view", view_rect},
                                      {"draw_begin", draw_begin},
                                      {"text_lines", text_lines},
                                      {"check_color", check_color},
                                      {NULL, NULL}});
}

const Binding DRAW_BINDING = {.open = open_draw};
