// The player's keyboard layout. Private to this folder.
#pragma once

#include "input/devices.h"

// Fills in `key_labels`. Call it again when the layout changes.
void layout_read_labels(Devices *devices);
