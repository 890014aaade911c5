#include "audio/voice.h"

#include "audio/mixer.h"

static bool refill(Voice *voice) {
    const Samples *samples = &voice->sound->samples;
    voice->next_frame = 0;
    if (!voice->stream) {
        voice->frame_count = voice->loops ? samples->frame_count : 0;
        return voice->frame_count > 0;
    }
    voice->frame_count =
        ogg_read(voice->stream, samples->channels, voice->chunk, VOICE_CHUNK_FRAMES);
    if (voice->frame_count == 0 && voice->loops) {
        ogg_rewind(voice->stream);
        voice->frame_count =
            ogg_read(voice->stream, samples->channels, voice->chunk, VOICE_CHUNK_FRAMES);
    }
    return voice->frame_count > 0;
}

static void advance(Voice *voice) {
    voice->from[0] = voice->to[0];
    voice->from[1] = voice->to[1];
    voice->to[0] = voice->to[1] = 0;
    if (voice->next_frame == voice->frame_count && !refill(voice)) {
        voice->finished = voice->from[0] == 0 && voice->from[1] == 0;
        return;
    }
    const Samples *samples = &voice->sound->samples;
    const int16_t *frame = voice->stream ? voice->chunk : samples->values;
    frame += voice->next_frame++ * samples->channels;
    voice->to[0] = (float)frame[0] / 32768;
    voice->to[1] = (float)frame[samples->channels - 1] / 32768;
}

void voice_start(Voice *voice, Sound *sound, double pitch, bool loops) {
    *voice = (Voice){.loops = loops, .step = pitch * sound->samples.rate / MIXER_RATE, .phase = 2};
    if (sound->samples.values) {
        voice->frame_count = sound->samples.frame_count;
    } else if (!(voice->stream = ogg_open(sound->ogg.data, sound->ogg.size))) {
        return;
    }
    voice->sound = sound_hold(sound);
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
