// A sound that plays once is an effect of a tick, let out when the tick has succeeded. The loops
// and the music are state: they are kept in the arena, and the mixer is made to follow them each
// frame.
#include "assets/media.h"
#include "script/bind.h"
#include "script/peripherals.h"

#include <stdlib.h>

// The mixer's own descriptions, with an asset's id in place of each pointer.
typedef struct Wanted {
    Music music;
    AssetId layers[MIXER_LAYER_LIMIT];
    Playback loops[MIXER_LOOP_LIMIT];
    AssetId loop_sounds[MIXER_LOOP_LIMIT];
    int loop_count;
    bool paused;
} Wanted;

typedef struct Cue {
    Sound *sound; // held; NULL if this changes a sound that an earlier tick started
    Playback playback;
    bool stops;
} Cue;

typedef struct ScriptAudio {
    Wanted *wanted; // in the arena
    Cue cues[4 * MIXER_EFFECT_LIMIT];
    int cue_count;
} ScriptAudio;

static const double LOUDEST = 4, LONGEST_FADE = 3600;

static AssetId sound_argument(lua_State *L, int index) {
    Path path = bind_path(L, index, "the sound's file");
    return bind_asset(L, &SOUND_ASSET, path.text, "");
}

static Sound *sound_of(Script *script, AssetId id) {
    return id ? assets_get(script->assets, &SOUND_ASSET, id) : NULL;
}

// The id, the volume, the pitch and the pan, from `index` on.
static Playback playback_arguments(lua_State *L, int index) {
    Playback playback = {.id = luaL_checkinteger(L, index)};
    playback.volume = bind_number(L, index + 1, "volume", 0, LOUDEST);
    playback.pitch = bind_number(L, index + 2, "pitch", 1.0 / 16, 16);
    playback.pan = bind_number(L, index + 3, "pan", -1, 1);
    return playback;
}

static bool is_heard(const Script *script) {
    return script->options.mixer && !script->muted;
}

// A change to a sound that has a cue already is made to that cue.
static void add_cue(ScriptAudio *audio, Cue added) {
    for (Cue *cue = audio->cues; cue < audio->cues + audio->cue_count; cue++) {
        if (!added.sound && cue->playback.id == added.playback.id) {
            cue->playback = added.playback;
            cue->stops |= added.stops;
            return;
        }
    }
    if (audio->cue_count < COUNT_OF(audio->cues)) {
        added.sound = added.sound ? sound_hold(added.sound) : NULL;
        audio->cues[audio->cue_count++] = added;
    }
}

// native.sound_play(file, id, volume, pitch, pan)
static int play(lua_State *L) {
    Script *script = bind_changing(L);
    Playback playback = playback_arguments(L, 2);
    AssetId sound = sound_argument(L, 1);
    if (is_heard(script)) {
        add_cue(script->audio, (Cue){.sound = sound_of(script, sound), .playback = playback});
    }
    return 0;
}

// native.sound_adjust(id, volume, pitch, pan, stops)
static int adjust(lua_State *L) {
    Script *script = bind_changing(L);
    Playback playback = playback_arguments(L, 1);
    if (is_heard(script)) {
        add_cue(script->audio, (Cue){.playback = playback, .stops = lua_toboolean(L, 5)});
    }
    return 0;
}

// native.sound_forget_loops(paused)
static int forget_loops(lua_State *L) {
    Wanted *wanted = bind_changing(L)->audio->wanted;
    wanted->loop_count = 0;
    wanted->paused = lua_toboolean(L, 1);
    return 0;
}

// native.sound_add_loop(file, id, volume, pitch, pan): when there are too many, the loudest stay.
static int add_loop(lua_State *L) {
    Wanted *wanted = bind_changing(L)->audio->wanted;
    Playback playback = playback_arguments(L, 2);
    AssetId sound = sound_argument(L, 1);
    int slot = wanted->loop_count;
    if (slot < MIXER_LOOP_LIMIT) {
        wanted->loop_count++;
    } else {
        slot = 0;
        for (int i = 1; i < MIXER_LOOP_LIMIT; i++) {
            slot = wanted->loops[i].volume < wanted->loops[slot].volume ? i : slot;
        }
        if (playback.volume <= wanted->loops[slot].volume) {
            return 0;
        }
    }
    wanted->loops[slot] = playback;
    wanted->loop_sounds[slot] = sound;
    return 0;
}

// native.set_music({ volume, fade, loop_from, muffle, muffle_fade, { file, volume, fade }, ... })
static int set_music(lua_State *L) {
    Wanted *wanted = bind_changing(L)->audio->wanted;
    bind_table(L, 1, "the music");
    Music music = {0};
    AssetId layers[MIXER_LAYER_LIMIT] = {0};
    music.volume = bind_number_field(L, 1, "volume", 0, LOUDEST, 1);
    music.fade = bind_number_field(L, 1, "fade", 0, LONGEST_FADE, 1);
    music.loop_from = bind_number_field(L, 1, "loop_from", 0, 1e6, 0);
    music.muffle = bind_number_field(L, 1, "muffle", 0, 1, 0);
    music.muffle_fade = bind_number_field(L, 1, "muffle_fade", 0, LONGEST_FADE, 0);
    for (int i = 0; i < MIXER_LAYER_LIMIT && lua_rawgeti(L, 1, i + 1) == LUA_TTABLE; i++) {
        int layer = lua_gettop(L);
        music.layers[i].volume = bind_number_field(L, layer, "volume", 0, LOUDEST, 1);
        music.layers[i].fade = bind_number_field(L, layer, "fade", 0, LONGEST_FADE, 0);
        lua_getfield(L, layer, "file");
        layers[i] = sound_argument(L, -1);
        lua_settop(L, 1);
    }
    wanted->music = music;
    memcpy(wanted->layers, layers, sizeof layers);
    return 0;
}

// native.sound_seconds(file)
static int seconds(lua_State *L) {
    lua_pushnumber(L, sound_seconds(sound_of(script_of(L), sound_argument(L, 1))));
    return 1;
}

// native.sound_expect(file): the sound will soon be played.
static int expect_sound(lua_State *L) {
    Path path = bind_path(L, 1, "the sound's file");
    assets_expect(script_of(L)->assets, &SOUND_ASSET, path.text, "");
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
    const Wanted *wanted = script->audio->wanted;
    Mixer *mixer = script->options.mixer;
    mixer_set_volumes(mixer, gain_of(script, SETTING_SOUND_VOLUME),
                      gain_of(script, SETTING_MUSIC_VOLUME));
    Music music = wanted->music;
    for (int i = 0; i < MIXER_LAYER_LIMIT; i++) {
        music.layers[i].sound = sound_of(script, wanted->layers[i]);
    }
    mixer_set_music(mixer, &music);
    Loop loops[MIXER_LOOP_LIMIT];
    for (int i = 0; i < wanted->loop_count; i++) {
        loops[i] = (Loop){sound_of(script, wanted->loop_sounds[i]), wanted->loops[i]};
    }
    mixer_set_loops(mixer, loops, wanted->loop_count, wanted->paused);
}

// Copies of a sound that start together only add up to a louder one, so the loudest stands for all.
static bool has_louder_copy(const ScriptAudio *audio, const Cue *cue) {
    for (const Cue *other = audio->cues; other < audio->cues + audio->cue_count; other++) {
        double excess = other->playback.volume - cue->playback.volume;
        if (other->sound == cue->sound && other->playback.pitch == cue->playback.pitch &&
            !other->stops && (excess > 0 || (excess == 0 && other < cue))) {
            return true;
        }
    }
    return false;
}

static void carry_out(Script *script, const Cue *cue) {
    Mixer *mixer = script->options.mixer;
    if (cue->stops) {
        mixer_stop(mixer, cue->playback.id);
    } else if (!cue->sound) {
        mixer_adjust(mixer, cue->playback);
    } else if (!has_louder_copy(script->audio, cue)) {
        mixer_play(mixer, cue->sound, cue->playback);
    }
}

static void finish_cues(Script *script, bool commit) {
    ScriptAudio *audio = script->audio;
    for (int i = 0; commit && i < audio->cue_count; i++) {
        carry_out(script, &audio->cues[i]);
    }
    for (int i = 0; i < audio->cue_count; i++) {
        sound_release(audio->cues[i].sound);
    }
    audio->cue_count = 0;
}

static void open_audio(lua_State *L, Script *script) {
    script->audio = calloc(1, sizeof *script->audio);
    if (!script->audio) {
        bind_out_of_memory(L);
    }
    script->audio->wanted = bind_alloc(L, sizeof(Wanted));
    bind_native(L, (const luaL_Reg[]){{"sound_play", play},
                                      {"sound_adjust", adjust},
                                      {"sound_forget_loops", forget_loops},
                                      {"sound_add_loop", add_loop},
                                      {"set_music", set_music},
                                      {"sound_seconds", seconds},
                                      {"sound_problem", sound_problem},
                                      {"sound_expect", expect_sound},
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
