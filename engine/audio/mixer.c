#include "audio/mixer.h"

#include "audio/voice.h"
#include "base/maths.h"
#include "os/thread.h"

#include <stdlib.h>
#include <string.h>

enum { TRACK_LIMIT = 4 };

// A gain that changes faster than this clicks.
static const double SHORTEST_FADE = 0.005;

// A value on its way to a target, by `step` each frame.
typedef struct Ramp {
    double value, target, step;
} Ramp;

typedef struct Effect {
    Voice voice;
    float gains[2];
    uint64_t order;
} Effect;

typedef struct Track {
    Voice voice;
    Ramp power; // the square of its gain, so that a cross-fade keeps its loudness
} Track;

struct Mixer {
    Lock *lock;
    Effect effects[MIXER_EFFECT_LIMIT];
    uint64_t effects_started;
    Track tracks[TRACK_LIMIT];
    Ramp effects_gain, music_gain;
};

static void ramp_aim(Ramp *ramp, double target, double seconds) {
    if (target != ramp->target) {
        ramp->target = target;
        ramp->step = fabs(target - ramp->value) / (fmax(seconds, SHORTEST_FADE) * MIXER_RATE);
    }
}

static double ramp_next(Ramp *ramp) {
    ramp->value = maths_clamp(ramp->target, ramp->value - ramp->step, ramp->value + ramp->step);
    return ramp->value;
}

Mixer *mixer_create(void) {
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (!mixer || !(mixer->lock = lock_create())) {
        free(mixer);
        return NULL;
    }
    mixer->effects_gain = mixer->music_gain = (Ramp){.value = 1, .target = 1};
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    if (!mixer) {
        return;
    }
    for (int i = 0; i < MIXER_EFFECT_LIMIT; i++) {
        voice_stop(&mixer->effects[i].voice);
    }
    for (int i = 0; i < TRACK_LIMIT; i++) {
        voice_stop(&mixer->tracks[i].voice);
    }
    lock_destroy(mixer->lock);
    free(mixer);
}

void mixer_play(Mixer *mixer, Sound *sound, Playback playback) {
    Effect effect = {.gains = {(float)(playback.volume * fmin(1, 1 - playback.pan)),
                               (float)(playback.volume * fmin(1, 1 + playback.pan))}};
    voice_start(&effect.voice, sound, playback.pitch, false);
    lock_acquire(mixer->lock);
    Effect *slot = mixer->effects;
    for (int i = 1; i < MIXER_EFFECT_LIMIT && slot->voice.sound; i++) {
        if (!mixer->effects[i].voice.sound || mixer->effects[i].order < slot->order) {
            slot = &mixer->effects[i];
        }
    }
    voice_stop(&slot->voice);
    effect.order = mixer->effects_started++;
    *slot = effect;
    lock_release(mixer->lock);
}

// The track that is playing `sound`, or else the quietest.
static Track *track_for(Mixer *mixer, const Sound *sound) {
    Track *quietest = mixer->tracks;
    for (Track *track = mixer->tracks; track < mixer->tracks + TRACK_LIMIT; track++) {
        if (track->voice.sound == sound) {
            return track;
        }
        quietest = track->power.value < quietest->power.value ? track : quietest;
    }
    return quietest;
}

void mixer_set_music(Mixer *mixer, Sound *sound, double volume, double fade) {
    lock_acquire(mixer->lock);
    Track *wanted = sound ? track_for(mixer, sound) : NULL;
    if (wanted && wanted->voice.sound != sound) {
        // Opening a stream takes a millisecond or so, far less than the device has buffered.
        voice_stop(&wanted->voice);
        voice_start(&wanted->voice, sound, 1, true);
        wanted->power = (Ramp){0};
    }
    for (Track *track = mixer->tracks; track < mixer->tracks + TRACK_LIMIT; track++) {
        ramp_aim(&track->power, track == wanted ? volume * volume : 0, fade);
        if (track != wanted && track->power.value == 0) {
            voice_stop(&track->voice);
        }
    }
    lock_release(mixer->lock);
}

void mixer_set_volumes(Mixer *mixer, double effects, double music) {
    lock_acquire(mixer->lock);
    ramp_aim(&mixer->effects_gain, effects, 0);
    ramp_aim(&mixer->music_gain, music, 0);
    lock_release(mixer->lock);
}

static void mix_effect(Effect *effect, Ramp group, float *output, int frame_count) {
    for (int i = 0; i < frame_count && !effect->voice.finished; i++) {
        float frame[2], gain = (float)ramp_next(&group);
        voice_next(&effect->voice, frame);
        output[2 * i] += frame[0] * effect->gains[0] * gain;
        output[2 * i + 1] += frame[1] * effect->gains[1] * gain;
    }
    if (effect->voice.finished) {
        voice_stop(&effect->voice);
    }
}

static void mix_track(Track *track, Ramp group, float *output, int frame_count) {
    for (int i = 0; i < frame_count; i++) {
        float frame[2], gain = (float)(sqrt(ramp_next(&track->power)) * ramp_next(&group));
        voice_next(&track->voice, frame);
        output[2 * i] += frame[0] * gain;
        output[2 * i + 1] += frame[1] * gain;
    }
}

// Leaves all but the loudest values alone, and bends those toward 1 so that they do not crackle.
static float limit(float value) {
    const float knee = 0.8F, room = 1 - knee;
    float excess = fabsf(value) - knee;
    return excess <= 0 ? value : copysignf(knee + room * excess / (excess + room), value);
}

void mixer_render(Mixer *mixer, float *output, int frame_count) {
    memset(output, 0, (size_t)frame_count * 2 * sizeof *output);
    lock_acquire(mixer->lock);
    for (Effect *effect = mixer->effects; effect < mixer->effects + MIXER_EFFECT_LIMIT; effect++) {
        if (effect->voice.sound) {
            mix_effect(effect, mixer->effects_gain, output, frame_count);
        }
    }
    for (Track *track = mixer->tracks; track < mixer->tracks + TRACK_LIMIT; track++) {
        if (track->voice.sound && (track->power.value > 0 || track->power.target > 0)) {
            mix_track(track, mixer->music_gain, output, frame_count);
        }
    }
    for (int i = 0; i < frame_count; i++) {
        ramp_next(&mixer->effects_gain);
        ramp_next(&mixer->music_gain);
        output[2 * i] = limit(output[2 * i]);
        output[2 * i + 1] = limit(output[2 * i + 1]);
    }
    lock_release(mixer->lock);
}
