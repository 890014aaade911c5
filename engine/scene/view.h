// A View draws a Scene. It lives outside the arena, and drawing never changes the simulation.
//
// view_compose aims the camera, sizes the output, and then runs the passes that scene/passes.c
// lists. Scripts take part through one callback, during which they record into `list`.
#pragma once

#include "gfx/frame.h"
#include "gfx/text.h"
#include "scene/canvases.h"
#include "scene/effect_passes.h"
#include "scene/scene.h"

typedef struct FrameRequest {
    double fraction;        // 0 is the previous tick, and 1 the last
    int screen_w, screen_h; // the window's pixels; 0 asks for exactly the game's resolution
    Rect view;              // if it has a size, it replaces the camera's, whose shape it must have
    bool without_scripts;   // no draw function runs
    bool upright;           // the camera's roll is left out
    int texture_limit;      // from window_texture_limit; with more than 0, the frame may be layered
} FrameRequest;

// Runs the scripts' draw functions. `call` may be NULL.
typedef struct DrawCallback {
    bool (*call)(void *user, Error *error);
    void *user;
} DrawCallback;

typedef struct View {
    double shake;   // the player's setting: 1 is all of the camera's shake
    double flashes; // the player's setting: 1 shows flashes at their full strength
    bool smooth;    // the player's setting: a GPU scrolls by the window's pixels
    DrawCallback draw_scripts;
    CameraPresenter presenter;
    Font *built_in_font;
    EffectPainter effects;
    Canvases canvases;

    // The rest describes the frame being drawn, or else the last one.
    Frame frame;
    FrameRequest request;
    CameraView camera;
    FrameShot shot;
    Interpolation between;
    DrawState world_start, hud_start; // the state of each list before anything is recorded
    DrawList *list;                   // where scripts record; NULL outside their callback
    int script_y;                     // the y that the running draw function is sorted by
} View;

// Returns NULL when memory runs out.
View *view_create(DrawCallback draw_scripts);
// NULL is ignored.
void view_destroy(View *view);

// Draws a frame into `output`, which it resizes. If a pass fails, the later ones still run, so
// that an error can be shown over the picture; the first failure is returned.
bool view_compose(View *view, const Scene *scene, FrameRequest request, Image *output,
                  Error *error);

// The upright part of the room that the frame shows. A shape drawn over it covers the view, though
// shapes snap to whole pixels.
Rect view_covered(const View *view);

// These two are for use during the scripts' callback.
//
// Resets the state for one draw function. With a look, the function draws at the look's depth,
// shifted so that the entity's x and y fall where its sprite is drawn. With NULL, it draws in the
// layer "front".
void view_begin_draw_function(View *view, const Scene *scene, const Look *look);
bool view_is_drawing_canvas(const View *view);
// Sends later commands to a sorting layer, which may be HUD_LAYER. On a canvas they stay there.
void view_set_depth(View *view, const Scene *scene, Depth depth);
