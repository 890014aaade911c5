// What stb.c adds to the stb libraries. Private to gfx/.
#pragma once

#include <stb_truetype.h>
#include <stdbool.h>
#include <stddef.h>

// stbtt_InitFont, which takes a CFF table to be 512 MB long, made to keep within the `size` bytes
// of `data`. At least one more byte must follow them.
bool stb_init_font(stbtt_fontinfo *info, const unsigned char *data, size_t size, size_t start);
