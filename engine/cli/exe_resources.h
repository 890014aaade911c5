// Gives a built Windows program an icon and a name, which Explorer, the task bar and the task
// manager show. Both are resources: blocks of data in a section of the program's file. The layouts
// here are those of Microsoft's "PE Format", and of its pages on icon and version resources.
#pragma once

#include "base/buffer.h"
#include "gfx/image.h"

// Adds a section of resources to `program`, which holds a 64-bit exe that has none. `title` is
// UTF-8. `icon` may be NULL, and of any size. `path` is only used in messages.
bool exe_add_resources(Buffer *program, const char *path, const char *title, const Image *icon,
                       Error *error);
