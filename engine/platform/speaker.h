// Plays a Mixer on the system's sound device.
#pragma once

#include "audio/mixer.h"

typedef struct Speaker Speaker;

// Plays `mixer` from another thread, from the first speaker_update until it is closed. While there
// is no device, the game runs silently. Returns NULL when memory runs out.
Speaker *speaker_open(Mixer *mixer);
// Call it once a frame, with the time in seconds. While the device is missing or has been lost,
// this looks for one now and then. Returns whether there is one.
bool speaker_update(Speaker *speaker, double now);
// NULL is ignored. Close it before destroying its mixer.
void speaker_close(Speaker *speaker);
