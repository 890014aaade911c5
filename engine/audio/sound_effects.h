// The mixer's effects: those that play once, and loops. mixer.h describes each call, and the mixer
// holds its lock around them. Private to audio/.
#pragma once

#include "audio/ramp.h"
#include "audio/voice.h"

typedef struct SoundEffect {
    Voice voice;
    Ramp gains[2];
    int64_t id;
    uint64_t order;
    bool ending; // it is freed once it is silent
    bool held;   // it keeps its place once it is silent
} SoundEffect;

// Zero is a valid, silent SoundEffects.
typedef struct SoundEffects {
    SoundEffect once[MIXER_EFFECT_LIMIT];
    SoundEffect loops[2 * MIXER_LOOP_LIMIT]; // with room for those that are fading out
    uint64_t started;
} SoundEffects;

// Takes over a voice that has been started.
void sound_effects_play(SoundEffects *effects, const Voice *voice, Playback playback);
void sound_effects_adjust(SoundEffects *effects, Playback playback);
void sound_effects_stop(SoundEffects *effects, int64_t id);
void sound_effects_set_loops(SoundEffects *effects, const Loop *loops, int count, bool paused);
// Adds to `output`. `group` is the gain of them all.
void sound_effects_mix(SoundEffects *effects, Ramp group, float *output, int frame_count);
void sound_effects_free(SoundEffects *effects);
