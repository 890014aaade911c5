// The two draw lists of one picture of the game, and the images that they are painted on. The world
// is seen through the camera and may be zoomed and rolled; the HUD lies over it and never is. Begin
// a frame, record into its lists, and then paint the world, zoom it, and paint the HUD.
//
// Usually the output is then the whole picture. A layered frame leaves the rest to the GPU: its
// output holds only the HUD, and the window puts the world's planes under it.
#pragma once

#include "gfx/planes.h"

typedef struct FrameFormat {
    int w, h;               // the game's resolution
    int window_w, window_h; // in the screen's pixels; 0 without a window
    bool screen_grid;       // things are placed on the window's pixels, not on the art's
    bool crop_x, crop_y;    // otherwise a window with room to spare shows more of the world
    int texture_limit;      // the longest side of the GPU's textures; 0 without a GPU
    bool smooth;            // with a GPU, it is to place things on the window's pixels
} FrameFormat;

typedef struct FrameShot {
    Rect view;   // before it is rolled
    double zoom; // pixels of the resolution to a world pixel
    double roll; // of the view about its centre: radians, clockwise
} FrameShot;

// Starts zeroed, and is used again for every frame.
typedef struct Frame {
    DrawList world; // in the room's coordinates
    DrawList hud;   // in pixels of the resolution, from the top-left of the output
    // The resolution, with any spare room, times `scale`. It fills the window at a whole factor.
    Image *output;
    int scale;
    Box cropped_hud; // the resolution, in the middle of the HUD
    // The painted world, not yet zoomed. There is one plane, unless the frame scrolls smoothly.
    Planes planes;

    bool layered;
    Box hud_area; // a layered frame's output is transparent outside this
    bool zoomed;  // or rolled
    Rect shown;   // the part of the world's list that fills the output, once rolled
    double roll;

    Image unzoomed;
    Color background;
    int texture_limit;
    bool flattened; // a blend mode needed the world as one image
} Frame;

// How many positions things can take within one pixel of the world: 1 on the art's grid.
int frame_steps(FrameFormat format);
// The room in the window beyond the resolution, in the game's pixels; 0 on a cropped axis.
Vec2 frame_spare(FrameFormat format);
// The upright rectangle around all that a shot shows.
Rect frame_shot_reach(FrameShot shot);

// Resizes `output`, and sets both lists up to show the shot.
bool frame_begin(Frame *frame, Image *output, FrameFormat format, FrameShot shot, Error *error);

// Painting fails if the list has dropped commands, but still paints the others.
bool frame_paint_world(Frame *frame, Color background, Error *error);
// Scales and rolls the painted world onto the output, unless it is there or the frame is layered.
void frame_zoom_world(Frame *frame);
bool frame_paint_hud(Frame *frame, Error *error);

void frame_free(Frame *frame);
