// The mixer's music. A track is one piece with its layers, and several play during a cross-fade.
// mixer.h describes each call, and the mixer holds its lock around them. Private to audio/.
#pragma once

#include "audio/ramp.h"
#include "audio/voice.h"

enum { TRACK_LIMIT = 4 };

typedef struct Track {
    Voice voices[MIXER_LAYER_LIMIT];
    Ramp gains[MIXER_LAYER_LIMIT];
    Ramp power; // the square of its gain, so that a cross-fade keeps its loudness
} Track;

// Zero is a valid, silent Tracks.
typedef struct Tracks {
    Track all[TRACK_LIMIT];
    Ramp muffle;
    float filtered[2][2]; // by side, the output of each of the muffle's two stages
} Tracks;

void tracks_set_music(Tracks *tracks, const Music *music);
// Overwrites `output`. `group` is the gain of them all.
void tracks_mix(Tracks *tracks, Ramp group, float *output, int frame_count);
void tracks_free(Tracks *tracks);
