// A scene with no scripts, for tests: a screen of 8 x 4 pixels whose top-left is the room's (0, 0),
// and entities that are only bodies.
#pragma once

#include "gfx/pictures.h"
#include "scene/view.h"

typedef struct Stage Stage;
typedef bool StageScript(Stage *stage, Error *error);

struct Stage {
    int epoch, facing;
    CameraBrain *camera;
    Scene *scene;
    View *view;
    StageScript *script; // stands in for the scripts' draw functions
    Image output;
    Error error;
};

// The sorting layers, of which "trees" sorts by y. The background is the grey '1'.
enum { BACK, MAP, ENTITIES, TREES, MAP_FRONT, FRONT };

#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU
#define stage_test(function) cmocka_unit_test_setup_teardown(function, stage_open, stage_close)

int stage_open(void **state);
int stage_close(void **state);

// Adds an entity with the body `box`, and a look of that colour. The look's entity is the body.
Handle stage_add(Stage *stage, Box box, Color tint);
Body *stage_body(const Stage *stage, Handle look);
// `rows` is a picture as in gfx/pictures.h.
Path stage_picture(const char *name, const char *rows);
AssetId stage_sheet(Stage *stage, const char *rows, const char *settings);

// Composes a frame, which must succeed.
const Image *stage_frame(Stage *stage, FrameRequest request);
#define assert_shows(stage, rows)                                                                  \
    assert_canvas(stage_frame(stage, (FrameRequest){.fraction = 1}), rows)
