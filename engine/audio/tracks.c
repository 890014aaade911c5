#include "audio/tracks.h"

#include <string.h>

// The share of the way to its input that a stage of the filter goes on each frame, when the muffle
// is full. At MIXER_RATE that is a corner of about 400 Hz.
static const double MUFFLED_RESPONSE = 0.05;

static void stop_track(Track *track) {
    for (int i = 0; i < MIXER_LAYER_LIMIT; i++) {
        voice_stop(&track->voices[i]);
    }
}

static bool is_playing(const Track *track, const Music *music) {
    for (int i = 0; i < MIXER_LAYER_LIMIT; i++) {
        if (track->voices[i].sound != music->layers[i].sound) {
            return false;
        }
    }
    return true;
}

// The track that is playing `music`, or else the quietest, started afresh.
static Track *track_for(Tracks *tracks, const Music *music) {
    Track *quietest = tracks->all;
    for (Track *track = tracks->all; track < tracks->all + TRACK_LIMIT; track++) {
        if (is_playing(track, music)) {
            return track;
        }
        quietest = track->power.value < quietest->power.value ? track : quietest;
    }
    stop_track(quietest);
    quietest->power = ramp_at(0);
    for (int i = 0; i < MIXER_LAYER_LIMIT && music->layers[i].sound; i++) {
        // Opening a stream takes a millisecond or so, far less than the device has buffered.
        voice_start(&quietest->voices[i], music->layers[i].sound, 1, true);
        quietest->gains[i] = ramp_at(music->layers[i].volume);
    }
    return quietest;
}

void tracks_set_music(Tracks *tracks, const Music *music) {
    const Sound *first = music->layers[0].sound;
    Track *wanted = first ? track_for(tracks, music) : NULL;
    for (int i = 0; first && i < MIXER_LAYER_LIMIT && wanted->voices[i].sound; i++) {
        double end = music->layers[1].sound ? sound_seconds(first) : 0;
        // A file may have been saved shorter since the loop point was checked.
        double start = music->loop_from < sound_seconds(first) ? music->loop_from : 0;
        voice_set_loop(&wanted->voices[i], start, end);
        ramp_aim(&wanted->gains[i], music->layers[i].volume, music->layers[i].fade);
    }
    for (Track *track = tracks->all; track < tracks->all + TRACK_LIMIT; track++) {
        bool is_wanted = first && track == wanted;
        ramp_aim(&track->power, is_wanted ? music->volume * music->volume : 0, music->fade);
        if (!is_wanted && track->power.value == 0) {
            stop_track(track);
        }
    }
    ramp_aim(&tracks->muffle, music->muffle, music->muffle_fade);
}

// A silent layer is played too, so that it is in step when it is faded in.
static void mix_track(Track *track, Ramp group, float *output, int frame_count) {
    for (int i = 0; i < frame_count; i++) {
        double gain = sqrt(ramp_next(&track->power)) * ramp_next(&group);
        for (int layer = 0; layer < MIXER_LAYER_LIMIT && track->voices[layer].sound; layer++) {
            float frame[2], share = (float)(gain * ramp_next(&track->gains[layer]));
            voice_next(&track->voices[layer], frame);
            output[2 * i] += frame[0] * share;
            output[2 * i + 1] += frame[1] * share;
        }
    }
}

// A low-pass filter, which with no muffle gives its input back.
static void muffle(Tracks *tracks, float *output, int frame_count) {
    for (int i = 0; i < frame_count; i++) {
        // The cube spreads the audible change over the whole range.
        double open = 1 - ramp_next(&tracks->muffle);
        float response = (float)(MUFFLED_RESPONSE + (1 - MUFFLED_RESPONSE) * open * open * open);
        for (int side = 0; side < 2; side++) {
            float *value = &output[2 * i + side];
            for (float *stage = tracks->filtered[side]; stage < tracks->filtered[side] + 2;
                 stage++) {
                *value = *value * response + *stage * (1 - response);
                // Values that decay toward zero would become subnormal, and slow.
                *stage = fabsf(*value) < 1e-12F ? 0 : *value;
            }
        }
    }
}

void tracks_mix(Tracks *tracks, Ramp group, float *output, int frame_count) {
    memset(output, 0, (size_t)frame_count * 2 * sizeof *output);
    for (Track *track = tracks->all; track < tracks->all + TRACK_LIMIT; track++) {
        if (track->voices[0].sound && !ramp_is_silent(&track->power)) {
            mix_track(track, group, output, frame_count);
        }
    }
    muffle(tracks, output, frame_count);
}

void tracks_free(Tracks *tracks) {
    for (int i = 0; i < TRACK_LIMIT; i++) {
        stop_track(&tracks->all[i]);
    }
}
