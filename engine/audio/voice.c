#include "audio/voice.h"

#include "audio/mixer.h"
#include "base/maths.h"

// NULL at the end of the sound.
static const int16_t *read_frame(Voice *voice) {
    const Samples *samples = &voice->sound->samples;
    if (!voice->stream) {
        bool ended = voice->position >= samples->frame_count;
        return ended ? NULL : samples->values + (size_t)voice->position * samples->channels;
    }
    if (voice->next_frame == voice->frame_count) {
        voice->next_frame = 0;
        voice->frame_count =
            ogg_read(voice->stream, samples->channels, voice->chunk, VOICE_CHUNK_FRAMES);
    }
    return voice->frame_count ? voice->chunk + voice->next_frame++ * samples->channels : NULL;
}

static void advance(Voice *voice) {
    voice->from[0] = voice->to[0];
    voice->from[1] = voice->to[1];
    voice->to[0] = voice->to[1] = 0;
    const int16_t *frame = read_frame(voice);
    // A loop that holds nothing is not begun again, or it would seek on every frame.
    bool at_end = voice->loop_end ? voice->position >= voice->loop_end
                                  : !frame && voice->position > voice->loop_start;
    if (voice->loops && at_end) {
        voice->position = voice->loop_start;
        voice->next_frame = voice->frame_count = 0;
        if (voice->stream) {
            ogg_seek(voice->stream, voice->position);
        }
        frame = read_frame(voice);
    }
    voice->position += frame || voice->loop_end;
    if (!frame) {
        voice->finished = !voice->loops && voice->from[0] == 0 && voice->from[1] == 0;
        return;
    }
    voice->to[0] = (float)frame[0] / 32768;
    voice->to[1] = (float)frame[voice->sound->samples.channels - 1] / 32768;
}

void voice_start(Voice *voice, Sound *sound, double pitch, bool loops) {
    *voice = (Voice){.loops = loops, .phase = 2};
    if (sound->samples.values || (voice->stream = ogg_open(sound->ogg.data, sound->ogg.size))) {
        voice->sound = sound_hold(sound);
        voice_set_pitch(voice, pitch);
    }
}

void voice_set_pitch(Voice *voice, double pitch) {
    voice->step = pitch * voice->sound->samples.rate / MIXER_RATE;
}

void voice_set_loop(Voice *voice, double start, double end) {
    int rate = voice->sound->samples.rate;
    voice->loop_start = (int)fmin(maths_round(start * rate), INT32_MAX);
    voice->loop_end = (int)fmin(maths_round(end * rate), INT32_MAX);
}

void voice_stop(Voice *voice) {
    ogg_close(voice->stream);
    sound_release(voice->sound);
    voice->stream = NULL;
    voice->sound = NULL;
}

void voice_next(Voice *voice, float frame[2]) {
    while (voice->phase >= 1) {
        advance(voice);
        voice->phase--;
    }
    for (int side = 0; side < 2; side++) {
        frame[side] =
            voice->from[side] + (voice->to[side] - voice->from[side]) * (float)voice->phase;
    }
    voice->phase += voice->step;
}
