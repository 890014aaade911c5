// What a control is called in front of the player: the letter on the key in their own layout, or
// the name that their make of gamepad gives the button.
#pragma once

#include "input/devices.h"

// With NULL for `devices`, that of a US keyboard or an Xbox pad.
const char *control_label(Control control, const Devices *devices);
