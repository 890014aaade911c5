// Compares a frame with a picture kept beside a game's tests.
#pragma once

#include "gfx/image.h"

// On a mismatch, or if there is no picture yet, the frame is written beside it as NAME.new.png.
bool screenshot_check(const Image *frame, const char *reference, Error *difference);
