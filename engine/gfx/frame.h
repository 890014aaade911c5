// The two draw lists of one picture of the game, and the images that they are painted on. The world
// is seen through the camera and may be zoomed; the HUD lies over it and is never zoomed. Begin a
// frame, record into its lists, and then paint the world, zoom it, and paint the HUD.
#pragma once

#include "gfx/raster.h"

typedef struct FrameFormat {
    int w, h;               // the game's resolution
    int window_w, window_h; // in the screen's pixels; 0 without a window
    bool screen_grid;       // things are placed on the window's pixels, not on the art's
    bool crop_x, crop_y;    // otherwise a window with room to spare shows more of the world
} FrameFormat;

// Starts zeroed, and is used again for every frame.
typedef struct Frame {
    DrawList world; // in the room's coordinates
    DrawList hud;   // in pixels of the resolution, from the top-left of the output
    // The resolution, with any spare room, times `scale`. It fills the window at a whole factor.
    Image *output;
    int scale;

    Image unzoomed;
    Rect shown; // the part of `unzoomed` that fills the output
    bool zoomed;
} Frame;

// How many positions things can take within one pixel of the world: 1, except on the screen grid.
int frame_steps(FrameFormat format);
// The room in the window beyond the resolution, in the game's pixels; 0 on a cropped axis.
Vec2 frame_spare(FrameFormat format);

// Resizes `output`, and sets both lists up to show `view`, at `zoom` pixels of the resolution to a
// world pixel.
bool frame_begin(Frame *frame, Image *output, FrameFormat format, Rect view, double zoom,
                 Error *error);

// The image that the world is painted on: the output itself, unless the frame is zoomed.
Image *frame_world_image(Frame *frame);
// Painting fails if the list has dropped commands, but still paints the others.
bool frame_paint_world(Frame *frame, Color background, Error *error);
// Scales the painted world onto the output, if the frame is zoomed.
void frame_zoom_world(Frame *frame);
bool frame_paint_hud(Frame *frame, Error *error);

void frame_free(Frame *frame);
