// The mixer combines overlapping effects and looping music into stereo at MIXER_RATE. The game's
// thread starts sounds, and the audio device's thread calls mixer_render; a lock makes that safe.
// The mixer holds a reference to each sound while it plays. None of this is simulation state, so it
// is not rewound. Times are in seconds.
#pragma once

#include "audio/sound.h"

enum { MIXER_RATE = 48000, MIXER_EFFECT_LIMIT = 32, MIXER_LOOP_LIMIT = 32, MIXER_LAYER_LIMIT = 8 };

typedef struct Mixer Mixer;

// NULL when memory runs out.
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

typedef struct Playback {
    double volume; // 1 is as recorded
    double pitch;  // 2 is an octave up, and twice as fast
    double pan;    // -1 is left, 1 is right
    int64_t id;    // the caller's name for this playing of the sound
} Playback;

// If MIXER_EFFECT_LIMIT effects are already playing, the oldest is stopped.
void mixer_play(Mixer *mixer, Sound *sound, Playback playback);
// These change the effect with that id smoothly, and do nothing if it has ended.
void mixer_adjust(Mixer *mixer, Playback playback);
void mixer_stop(Mixer *mixer, int64_t id);

typedef struct Loop {
    Sound *sound;
    Playback playback;
} Loop;

// Makes these, at most MIXER_LOOP_LIMIT, the only loops. One with the id and the sound of a loop
// that is playing carries on from where that is. While `paused` they are silent and keep their
// places.
void mixer_set_loops(Mixer *mixer, const Loop *loops, int count, bool paused);

typedef struct MusicLayer {
    Sound *sound;
    double volume, fade;
} MusicLayer;

typedef struct Music {
    // They end at the first with no sound. All play in step, and loop when the first one ends.
    MusicLayer layers[MIXER_LAYER_LIMIT];
    double volume, fade;
    double loop_from;           // where it goes back to
    double muffle, muffle_fade; // from 0, which is clear, to 1
} Music;

// Cross-fades to the music; with no layers, to silence. Repeating a call does nothing, and music
// that is still fading out fades back in without restarting.
void mixer_set_music(Mixer *mixer, const Music *music);

// Gains from 0 to 1.
void mixer_set_volumes(Mixer *mixer, double effects, double music);

// Writes left and right values, within -1 to 1, for each frame.
void mixer_render(Mixer *mixer, float *output, int frame_count);
