// A voice is one playback of a sound, resampled to the mixer's rate. Start it, call voice_next for
// each frame until `finished` is set, and stop it to release the sound. Private to audio/.
#pragma once

#include "audio/ogg.h"
#include "base/buffer.h"

#include <stdatomic.h>

struct Sound {
    atomic_int holders;
    Samples samples; // without values if the sound is streamed from `ogg`
    Buffer ogg;
};

enum { VOICE_CHUNK_FRAMES = 256 };

typedef struct Voice {
    Sound *sound; // NULL when the voice is free
    bool loops, finished;
    Ogg *stream;
    int16_t chunk[2 * VOICE_CHUNK_FRAMES];
    int next_frame, frame_count; // in the chunk
    int position;                // of the next frame, in the whole sound
    int loop_start, loop_end;    // in frames; an end of 0 is the sound's own
    float from[2], to[2];        // the two frames that the output lies between
    double phase, step;
} Voice;

// Takes a reference to the sound. Leaves the voice free when memory runs out.
void voice_start(Voice *voice, Sound *sound, double pitch, bool loops);
void voice_set_pitch(Voice *voice, double pitch);
// Makes a looping voice go back to `start` at `end`, in seconds, with silence after a sound that is
// shorter. An end of 0 is the sound's own.
void voice_set_loop(Voice *voice, double start, double end);
// A free voice is ignored.
void voice_stop(Voice *voice);
// Gives left and right, from -1 to 1.
void voice_next(Voice *voice, float frame[2]);
