// What the web player asks of the page around it. Only the web's build has these functions:
// os/web/page.js passes each to the page's own scripts in player/web/page. Sizes are in the
// screen's pixels, whatever the device pixel ratio.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Real time, which never decreases.
double page_seconds(void);

// The room that the page has for the picture.
int page_width(void);
int page_height(void);
// Shows w by h pixels, each of four bytes from red to alpha, stretched over the given part of that
// room.
void page_show(const uint32_t *pixels, int w, int h, int left, int top, int shown_w, int shown_h);

// A browser goes fullscreen only on a press. Until the next one, the wish counts as granted.
void page_set_fullscreen(bool fullscreen);
bool page_fullscreen(void);

// Lets the user download the file when the run has ended, if it exists by then.
void page_offer_file(const char *path);
