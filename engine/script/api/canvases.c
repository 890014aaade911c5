// The native half of runtime/canvases.lua.
#include "script/api/canvases.h"

#include "script/api/draw_values.h"

static Canvas *canvas_with_id(lua_State *L, int index) {
    Canvas *canvas = canvases_find(&bind_view(L)->canvases, lua_tointeger(L, index));
    if (!canvas) {
        bind_fail(L, "a canvas lasts for one frame, and this one is from an earlier frame");
    }
    return canvas;
}

const Image *bind_canvas(lua_State *L, int index) {
    if (!lua_istable(L, index)) {
        return NULL;
    }
    lua_getfield(L, index, "canvas");
    const Canvas *canvas = lua_isinteger(L, -1) ? canvas_with_id(L, -1) : NULL;
    lua_pop(L, 1);
    if (canvas && canvas->outer) {
        bind_fail(L, "a canvas cannot be drawn before its function has returned");
    }
    return canvas ? &canvas->image : NULL;
}

// native.canvas_open(w, h) sends all drawing to a new canvas, and returns its id.
static int open_canvas(lua_State *L) {
    View *view = bind_view(L);
    int w = bind_integer(L, 1, "a canvas's width", 1, CANVAS_SIDE_LIMIT);
    int h = bind_integer(L, 2, "a canvas's height", 1, CANVAS_SIDE_LIMIT);
    int64_t id;
    Error error;
    if (!canvases_open(&view->canvases, w, h, view->list, &id, &error)) {
        bind_fail(L, "%s", error.text);
    }
    view->list = &canvases_find(&view->canvases, id)->list;
    view->list->state.depth.layer = scene_of(L)->layers.front;
    lua_pushinteger(L, id);
    return 1;
}

// native.canvas_paint(id) sends drawing back to where it went before.
static int paint(lua_State *L) {
    Canvas *canvas = canvas_with_id(L, 1);
    bind_view(L)->list = canvas->outer;
    Error error;
    if (!canvas_paint(canvas, &error)) {
        bind_fail(L, "%s", error.text);
    }
    return 0;
}

// native.canvas_mask(id, the mask's id)
static int mask(lua_State *L) {
    canvas_mask(canvas_with_id(L, 1), canvas_with_id(L, 2));
    return 0;
}

static void open_canvases(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"canvas_open", open_canvas},
                                      {"canvas_paint", paint},
                                      {"canvas_mask", mask},
                                      {NULL, NULL}});
}

const Binding CANVASES_BINDING = {.open = open_canvases};
