#include "audio/sound_effects.h"

// A little over a tick, so that changes which come once a tick join into one smooth line.
static const double GLIDE = 0.02;

static double side_gain(Playback playback, int side) {
    return playback.volume * fmin(1, side == 0 ? 1 - playback.pan : 1 + playback.pan);
}

static void glide_to(SoundEffect *effect, Playback playback) {
    ramp_aim(&effect->gains[0], side_gain(playback, 0), GLIDE);
    ramp_aim(&effect->gains[1], side_gain(playback, 1), GLIDE);
    voice_set_pitch(&effect->voice, playback.pitch);
}

static void begin_ending(SoundEffect *effect) {
    effect->ending = true;
    ramp_aim(&effect->gains[0], 0, GLIDE);
    ramp_aim(&effect->gains[1], 0, GLIDE);
}

static bool is_silent(const SoundEffect *effect) {
    return ramp_is_silent(&effect->gains[0]) && ramp_is_silent(&effect->gains[1]);
}

// After a rewind an id is given out again, and then means the newer effect.
static SoundEffect *find_once(SoundEffects *effects, int64_t id) {
    SoundEffect *found = NULL;
    for (SoundEffect *effect = effects->once; effect < effects->once + MIXER_EFFECT_LIMIT;
         effect++) {
        if (effect->voice.sound && effect->id == id && (!found || effect->order > found->order)) {
            found = effect;
        }
    }
    return found && !found->ending ? found : NULL;
}

void sound_effects_play(SoundEffects *effects, const Voice *voice, Playback playback) {
    SoundEffect *slot = effects->once;
    for (int i = 1; i < MIXER_EFFECT_LIMIT && slot->voice.sound; i++) {
        if (!effects->once[i].voice.sound || effects->once[i].order < slot->order) {
            slot = &effects->once[i];
        }
    }
    voice_stop(&slot->voice);
    *slot =
        (SoundEffect){.voice = *voice,
                      .gains = {ramp_at(side_gain(playback, 0)), ramp_at(side_gain(playback, 1))},
                      .id = playback.id,
                      .order = effects->started++};
}

void sound_effects_adjust(SoundEffects *effects, Playback playback) {
    SoundEffect *effect = find_once(effects, playback.id);
    if (effect) {
        glide_to(effect, playback);
    }
}

void sound_effects_stop(SoundEffects *effects, int64_t id) {
    SoundEffect *effect = find_once(effects, id);
    if (effect) {
        begin_ending(effect);
    }
}

// The effect that is playing the loop, or else a new one. NULL if there is no room yet.
static SoundEffect *effect_for(SoundEffects *effects, const Loop *loop) {
    SoundEffect *unused = NULL;
    for (int i = 0; i < COUNT_OF(effects->loops); i++) {
        SoundEffect *effect = &effects->loops[i];
        if (effect->voice.sound == loop->sound && effect->id == loop->playback.id) {
            return effect;
        }
        unused = effect->voice.sound ? unused : effect;
    }
    if (unused) {
        *unused = (SoundEffect){.id = loop->playback.id};
        voice_start(&unused->voice, loop->sound, loop->playback.pitch, true);
    }
    return unused && unused->voice.sound ? unused : NULL;
}

void sound_effects_set_loops(SoundEffects *effects, const Loop *loops, int count, bool paused) {
    bool wanted[COUNT_OF(effects->loops)] = {false};
    for (const Loop *loop = loops; loop < loops + count; loop++) {
        SoundEffect *effect = effect_for(effects, loop);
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

static void mix_effect(SoundEffect *effect, Ramp group, float *output, int frame_count) {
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

void sound_effects_mix(SoundEffects *effects, Ramp group, float *output, int frame_count) {
    for (int i = 0; i < COUNT_OF(effects->once); i++) {
        mix_effect(&effects->once[i], group, output, frame_count);
    }
    for (int i = 0; i < COUNT_OF(effects->loops); i++) {
        mix_effect(&effects->loops[i], group, output, frame_count);
    }
}

void sound_effects_free(SoundEffects *effects) {
    for (int i = 0; i < COUNT_OF(effects->once); i++) {
        voice_stop(&effects->once[i].voice);
    }
    for (int i = 0; i < COUNT_OF(effects->loops); i++) {
        voice_stop(&effects->loops[i].voice);
    }
}
