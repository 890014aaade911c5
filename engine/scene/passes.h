// A frame is a list of passes, which run in order. Recording passes add commands to the frame's
// two draw lists, the world's and the HUD's, and touch no pixels. Painting passes then turn those
// lists into the output.
//
// To add a pass, write a function of the type Pass and put it in the list in passes.c. A long one
// gets its own file, and is declared here. Whatever it keeps between frames belongs in the View.
#pragma once

#include "scene/view.h"

// Both lists are in their starting state when a pass begins, so a pass need not restore them.
typedef bool Pass(View *view, const Scene *scene, Error *error);

// Runs every pass, even after one has failed, and returns the first failure.
bool passes_run(View *view, const Scene *scene, Error *error);

// Gives the world's list its ambient colour, the scene's lamps, and the walls near any light.
bool pass_record_lights(View *view, const Scene *scene, Error *error);

// On an uncropped axis, the window can show more than the camera was designed for. This pass
// blacks out the part of that extra room that lies outside a camera's polygon area.
bool pass_record_area_masks(View *view, const Scene *scene, Error *error);

// The effects, in scene/effect_passes.c. Each does nothing unless a game has asked for it.
Pass pass_record_vignette, pass_paint_distortions, pass_paint_bloom, pass_paint_grade;
