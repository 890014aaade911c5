#include "audio/effects.h"

// A little over a tick, so that changes which come once a tick join into one smooth line.
static const double GLIDE = 0.02;

static double side_gain(Playback playback, int side) {
    return playback.volume * fmin(1, side == 0 ? 1 - playback.pan : 1 + playback.pan);
}

static void glide_to(Effect *effect, Playback playback) {
    ramp_aim(&effect->gains[0], side_gain(playback, 0), GLIDE);
    ramp_aim(&effect->gains[1], side_gain(playback, 1), GLIDE);
    voice_set_pitch(&effect->voice, playback.pitch);
}

static void begin_ending(Effect *effect) {
    effect->ending = true;
    ramp_aim(&effect->gains[0], 0, GLIDE);
    ramp_aim(&effect->gains[1], 0, GLIDE);
}

static bool is_silent(const Effect *effect) {
    return ramp_is_silent(&effect->gains[0]) && ramp_is_silent(&effect->gains[1]);
}

// After a rewind an id is given out again, and then means the newer effect.
static Effect *find_once(Effects *effects, int64_t id) {
    Effect *found = NULL;
    for (Effect *effect = effects->once; effect < effects->once + MIXER_EFFECT_LIMIT; effect++) {
        if (effect->voice.sound && effect->id == id && (!found || effect->order > found->order)) {
            found = effect;
        }
    }
    return found && !found->ending ? found : NULL;
}

void effects_play(Effects *effects, const Voice *voice, Playback playback) {
    Effect *slot = effects->once;
    for (int i = 1; i < MIXER_EFFECT_LIMIT && slot->voice.sound; i++) {
        if (!effects->once[i].voice.sound || effects->once[i].order < slot->order) {
            slot = &effects->once[i];
        }
    }
    voice_stop(&slot->voice);
    *slot = (Effect){.voice = *voice,
                     .gains = {ramp_at(side_gain(playback, 0)), ramp_at(side_gain(playback, 1))},
                     .id = playback.id,
                     .order = effects->started++};
}

void effects_adjust(Effects *effects, Playback playback) {
    Effect *effect = find_once(effects, playback.id);
    if (effect) {
        glide_to(effect, playback);
    }
}

void effects_stop(Effects *effects, int64_t id) {
    Effect *effect = find_once(effects, id);
    if (effect) {
        begin_ending(effect);
    }
}

// The effect that is playing the loop, or else a new one. NULL if there is no room yet.
static Effect *effect_for(Effects *effects, const Loop *loop) {
    Effect *unused = NULL;
    for (int i = 0; i < COUNT_OF(effects->loops); i++) {
        Effect *effect = &effects->loops[i];
        if (effect->voice.sound == loop->sound && effect->id == loop->playback.id) {
            return effect;
        }
        unused = effect->voice.sound ? unused : effect;
    }
    if (unused) {
        *unused = (Effect){.id = loop->playback.id};
        voice_start(&unused->voice, loop->sound, loop->playback.pitch, true);
    }
    return unused && unused->voice.sound ? unused : NULL;
}

void effects_set_loops(Effects *effects, const Loop *loops, int count, bool paused) {
    bool wanted[COUNT_OF(effects->loops)] = {false};
    for (const Loop *loop = loops; loop < loops + count; loop++) {
        Effect *effect = effect_for(effects, loop);
        if (effect) {
            Playback playback = loop->playback;
            playback.volume = paused ? 0 : playback.volume;
            glide_to(effect, playback);
            effect->ending = false;
            effect->held = paused;
            wanted[effect - effects->loops] = true;
        }
    }
    for (int i = 0; i < COUNT_OF(effects->loops); i++) {
        if (!wanted[i]) {
            begin_ending(&effects->loops[i]);
        }
    }
}

static void mix_effect(Effect *effect, Ramp group, float *output, int frame_count) {
    if (!effect->voice.sound) {
        return;
    }
    for (int i = 0; i < frame_count && !effect->voice.finished; i++) {
        if (effect->held && is_silent(effect)) {
            break;
        }
        float frame[2];
        double gain = ramp_next(&group);
        voice_next(&effect->voice, frame);
        output[2 * i] += frame[0] * (float)(ramp_next(&effect->gains[0]) * gain);
        output[2 * i + 1] += frame[1] * (float)(ramp_next(&effect->gains[1]) * gain);
    }
    if (effect->voice.finished || (effect->ending && is_silent(effect))) {
        voice_stop(&effect->voice);
    }
}

void effects_mix(Effects *effects, Ramp group, float *output, int frame_count) {
    for (int i = 0; i < COUNT_OF(effects->once); i++) {
        mix_effect(&effects->once[i], group, output, frame_count);
    }
    for (int i = 0; i < COUNT_OF(effects->loops); i++) {
        mix_effect(&effects->loops[i], group, output, frame_count);
    }
}

void effects_free(Effects *effects) {
    for (int i = 0; i < COUNT_OF(effects->once); i++) {
        voice_stop(&effects->once[i].voice);
    }
    for (int i = 0; i < COUNT_OF(effects->loops); i++) {
        voice_stop(&effects->loops[i].voice);
    }
}
