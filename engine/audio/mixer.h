// The mixer combines overlapping effects and looping music into stereo at MIXER_RATE. The game's
// thread starts sounds, and the audio device's thread calls mixer_render; a lock makes that safe.
// The mixer holds a reference to each sound while it plays. None of this is simulation state, so it
// is not rewound. Times are in seconds.
#pragma once

#include "audio/sound.h"

enum { MIXER_RATE = 48000, MIXER_EFFECT_LIMIT = 32 };

typedef struct Mixer Mixer;

// NULL when memory runs out.
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

typedef struct Playback {
    double volume; // 1 is as recorded
    double pitch;  // 2 is an octave up, and twice as fast
    double pan;    // -1 is left, 1 is right
} Playback;

// If MIXER_EFFECT_LIMIT effects are already playing, the oldest is stopped.
void mixer_play(Mixer *mixer, Sound *sound, Playback playback);

// Cross-fades to looping `sound` over `fade` seconds; NULL fades to silence. Repeating a call
// does nothing, and music that is still fading out fades back in without restarting.
void mixer_set_music(Mixer *mixer, Sound *sound, double volume, double fade);

// Gains from 0 to 1.
void mixer_set_volumes(Mixer *mixer, double effects, double music);

// Writes left and right values, within -1 to 1, for each frame.
void mixer_render(Mixer *mixer, float *output, int frame_count);
