#include "audio/mixer.h"

#include "audio/sound_effects.h"
#include "audio/tracks.h"
#include "os/thread.h"

#include <stdlib.h>

struct Mixer {
    Lock *lock;
    SoundEffects effects;
    Tracks tracks;
    Ramp effects_gain, music_gain;
};

Mixer *mixer_create(void) {
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (!mixer || !(mixer->lock = lock_create())) {
        free(mixer);
        return NULL;
    }
    mixer->effects_gain = mixer->music_gain = ramp_at(1);
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    if (!mixer) {
        return;
    }
    sound_effects_free(&mixer->effects);
    tracks_free(&mixer->tracks);
    lock_destroy(mixer->lock);
    free(mixer);
}

void mixer_play(Mixer *mixer, Sound *sound, Playback playback) {
    Voice voice;
    voice_start(&voice, sound, playback.pitch, false);
    lock_acquire(mixer->lock);
    sound_effects_play(&mixer->effects, &voice, playback);
    lock_release(mixer->lock);
}

void mixer_adjust(Mixer *mixer, Playback playback) {
    lock_acquire(mixer->lock);
    sound_effects_adjust(&mixer->effects, playback);
    lock_release(mixer->lock);
}

void mixer_stop(Mixer *mixer, int64_t id) {
    lock_acquire(mixer->lock);
    sound_effects_stop(&mixer->effects, id);
    lock_release(mixer->lock);
}

void mixer_set_loops(Mixer *mixer, const Loop *loops, int count, bool paused) {
    lock_acquire(mixer->lock);
    sound_effects_set_loops(&mixer->effects, loops, count, paused);
    lock_release(mixer->lock);
}

void mixer_set_music(Mixer *mixer, const Music *music) {
    lock_acquire(mixer->lock);
    tracks_set_music(&mixer->tracks, music);
    lock_release(mixer->lock);
}

void mixer_set_volumes(Mixer *mixer, double effects, double music) {
    lock_acquire(mixer->lock);
    ramp_aim(&mixer->effects_gain, effects, 0);
    ramp_aim(&mixer->music_gain, music, 0);
    lock_release(mixer->lock);
}

// Leaves all but the loudest values alone, and bends those toward 1 so that they do not crackle.
static float limit(float value) {
    const float knee = 0.8F, room = 1 - knee;
    float excess = fabsf(value) - knee;
    return excess <= 0 ? value : copysignf(knee + room * excess / (excess + room), value);
}

void mixer_render(Mixer *mixer, float *output, int frame_count) {
    lock_acquire(mixer->lock);
    tracks_mix(&mixer->tracks, mixer->music_gain, output, frame_count);
    sound_effects_mix(&mixer->effects, mixer->effects_gain, output, frame_count);
    for (int i = 0; i < frame_count; i++) {
        ramp_next(&mixer->effects_gain);
        ramp_next(&mixer->music_gain);
        output[2 * i] = limit(output[2 * i]);
        output[2 * i + 1] = limit(output[2 * i + 1]);
    }
    lock_release(mixer->lock);
}
