// Sounds are effects of a tick, let out once it has succeeded. The music is state.
#include "assets/media.h"
#include "script/bind.h"
#include "script/peripherals.h"

#include <stdlib.h>

typedef struct WantedMusic {
    AssetId sound;
    double volume, fade;
} WantedMusic;

typedef struct Cue {
    Sound *sound; // held
    Playback playback;
} Cue;

typedef struct ScriptAudio {
    WantedMusic *music; // in the arena
    Cue cues[MIXER_EFFECT_LIMIT];
    int cue_count;
} ScriptAudio;

static const double LOUDEST = 4;

static AssetId sound_argument(lua_State *L) {
    Path path = bind_path(L, 1, "the sound's file");
    return bind_asset(L, &SOUND_ASSET, path.text, "");
}

// Copies of a sound that start together only add up to a louder one, so the loudest stands for all.
static void add_cue(ScriptAudio *audio, Sound *sound, Playback playback) {
    for (Cue *cue = audio->cues; cue < audio->cues + audio->cue_count; cue++) {
        if (cue->sound == sound && cue->playback.pitch == playback.pitch) {
            cue->playback = playback.volume > cue->playback.volume ? playback : cue->playback;
            return;
        }
    }
    if (audio->cue_count < COUNT_OF(audio->cues)) {
        audio->cues[audio->cue_count++] = (Cue){sound_hold(sound), playback};
    }
}

// native.play_sound(file, options)
static int play_sound(lua_State *L) {
    Script *script = bind_changing(L);
    bind_options(L, 2, "the options", (const char *const[]){"volume", "pitch", "pan", NULL});
    Playback playback;
    playback.volume = bind_number_field(L, 2, "volume", 0, LOUDEST, 1);
    playback.pitch = bind_number_field(L, 2, "pitch", 1.0 / 16, 16, 1);
    playback.pan = bind_number_field(L, 2, "pan", -1, 1, 0);
    AssetId sound = sound_argument(L);
    if (script->options.mixer && !script->muted) {
        add_cue(script->audio, assets_get(script->assets, &SOUND_ASSET, sound), playback);
    }
    return 0;
}

// native.set_music(file or nil, options)
static int set_music(lua_State *L) {
    Script *script = bind_changing(L);
    bind_options(L, 2, "the options", (const char *const[]){"volume", "fade", NULL});
    WantedMusic music;
    music.volume = bind_number_field(L, 2, "volume", 0, LOUDEST, 1);
    music.fade = bind_number_field(L, 2, "fade", 0, 3600, 1);
    music.sound = lua_isnil(L, 1) ? 0 : sound_argument(L);
    *script->audio->music = music;
    return 0;
}

// native.sound_problem(file): what is wrong with the file, or nil.
static int sound_problem(lua_State *L) {
    Path path = bind_path(L, 1, "the sound's file");
    Error error;
    bool good = assets_load(script_of(L)->assets, &SOUND_ASSET, path.text, "", &error);
    lua_pushstring(L, good ? NULL : error.text);
    return 1;
}

// The ear hears the square of a slider's position as an even slope.
static double gain_of(const Script *script, Setting setting) {
    double position = script_setting(script, SETTING_VOLUME) * script_setting(script, setting);
    return position * position;
}

void script_update_sound(Script *script) {
    const WantedMusic *music = script->audio->music;
    Mixer *mixer = script->options.mixer;
    mixer_set_volumes(mixer, gain_of(script, SETTING_SOUND_VOLUME),
                      gain_of(script, SETTING_MUSIC_VOLUME));
    mixer_set_music(mixer, assets_get(script->assets, &SOUND_ASSET, music->sound), music->volume,
                    music->fade);
}

static void finish_cues(Script *script, bool commit) {
    ScriptAudio *audio = script->audio;
    for (Cue *cue = audio->cues; cue < audio->cues + audio->cue_count; cue++) {
        if (commit) {
            mixer_play(script->options.mixer, cue->sound, cue->playback);
        }
        sound_release(cue->sound);
    }
    audio->cue_count = 0;
}

static void open_audio(lua_State *L, Script *script) {
    script->audio = calloc(1, sizeof *script->audio);
    if (!script->audio) {
        bind_out_of_memory(L);
    }
    script->audio->music = bind_alloc(L, sizeof(WantedMusic));
    bind_native(L, (const luaL_Reg[]){{"play_sound", play_sound},
                                      {"set_music", set_music},
                                      {"sound_problem", sound_problem},
                                      {NULL, NULL}});
}

static void close_audio(Script *script) {
    if (script->audio) {
        finish_cues(script, false);
        free(script->audio);
    }
}

const Binding AUDIO_BINDING = {
    .open = open_audio, .close = close_audio, .finish_effects = finish_cues};
