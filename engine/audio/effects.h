// The mixer's effects: those that play once, and loops. mixer.h describes each call, and the mixer
// holds its lock around them. Private to audio/.
#pragma once

#include "audio/ramp.h"
#include "audio/voice.h"

typedef struct Effect {
    Voice voice;
    Ramp gains[2];
    int64_t id;
    uint64_t order;
    bool ending; // it is freed once it is silent
    bool held;   // it keeps its place once it is silent
} Effect;

// Zero is a valid, silent Effects.
typedef struct Effects {
    Effect once[MIXER_EFFECT_LIMIT];
    Effect loops[2 * MIXER_LOOP_LIMIT]; // with room for those that are fading out
    uint64_t started;
} Effects;

// Takes over a voice that has been started.
void effects_play(Effects *effects, const Voice *voice, Playback playback);
void effects_adjust(Effects *effects, Playback playback);
void effects_stop(Effects *effects, int64_t id);
void effects_set_loops(Effects *effects, const Loop *loops, int count, bool paused);
// Adds to `output`. `group` is the gain of them all.
void effects_mix(Effects *effects, Ramp group, float *output, int frame_count);
void effects_free(Effects *effects);
