// short.ogg is 0.5 s of 440 Hz, mono, at 22,050 Hz. long.ogg is 4 s of 200 Hz on the left and
// 300 Hz on the right, at 8,000 Hz. Both are sines of amplitude 0.5 from sox, encoded by oggenc.
#include "testing.h"

#include "audio/mixer.h"
#include "base/file.h"
#include "base/maths.h"
#include "base/rng.h"

#include <stdio.h>
#include <stdlib.h>

#define FIXTURES SOURCE_ROOT "/tests/core/audio/"

static const Playback PLAIN = {.volume = 1, .pitch = 1};

static int set_up(void **state) {
    *state = mixer_create();
    return 0;
}

static int tear_down(void **state) {
    mixer_destroy(*state);
    return 0;
}

// Reads "RIFF 0.25" as a tenth of a second of that level.
static bool decode_level(const void *bytes, size_t size, Samples *samples, Error *error) {
    (void)size, (void)error;
    *samples = (Samples){calloc(2400, sizeof(int16_t)), 2400, 1, 24000};
    for (int i = 0; i < samples->frame_count; i++) {
        samples->values[i] = (int16_t)(strtod((const char *)bytes + 4, NULL) * 32768);
    }
    return true;
}

static Sound *load(const char *path) {
    Error error;
    Sound *sound = sound_load(path, decode_level, NULL, &error);
    assert_non_null(sound);
    return sound;
}

static Sound *level(double value) {
    char text[32];
    snprintf(text, sizeof text, "RIFF %g", value);
    Path path = scratch_file("level.wav", text);
    return load(path.text);
}

static void play_once(Mixer *mixer, Sound *sound, Playback playback) {
    mixer_play(mixer, sound, playback);
    sound_release(sound);
}

static void set_music(Mixer *mixer, Sound *sound, double volume, double fade) {
    mixer_set_music(mixer, &(Music){.layers = {{sound, 1, 0}}, .volume = volume, .fade = fade});
}

typedef struct Heard {
    double last[2], largest_step;
    int cycles[2];
} Heard;

static Heard listen(Mixer *mixer, double seconds) {
    Heard heard = {0};
    for (int i = 0; i < (int)(seconds * MIXER_RATE); i++) {
        float frame[2];
        mixer_render(mixer, frame, 1);
        heard.largest_step = i ? fmax(heard.largest_step, fabs(frame[0] - heard.last[0])) : 0;
        for (int side = 0; side < 2; side++) {
            heard.cycles[side] += heard.last[side] < 0.2 && frame[side] >= 0.2;
            heard.last[side] = frame[side];
        }
    }
    return heard;
}

static void effects_overlap_and_end_on_time(void **state) {
    play_once(*state, level(0.25), PLAIN);
    assert_near(listen(*state, 0.05).last[0], 0.25, 1e-6);
    play_once(*state, level(0.125), PLAIN);
    assert_near(listen(*state, 0.049).last[0], 0.375, 1e-6);
    assert_near(listen(*state, 0.002).last[0], 0.125, 1e-6);
    assert_near(listen(*state, 0.05).last[0], 0, 0);
}

static void volume_pan_and_pitch_apply(void **state) {
    play_once(*state, level(0.5), (Playback){.volume = 0.5, .pitch = 2, .pan = 0.5});
    Heard heard = listen(*state, 0.049);
    assert_near(heard.last[0], 0.125, 1e-6);
    assert_near(heard.last[1], 0.25, 1e-6);
    assert_near(listen(*state, 0.002).last[1], 0, 0);
}

static void a_crowd_of_effects_drops_the_oldest_and_stays_in_range(void **state) {
    play_once(*state, level(0.5), PLAIN);
    for (int i = 0; i < MIXER_EFFECT_LIMIT; i++) {
        play_once(*state, level(1.0 / 128), PLAIN);
    }
    assert_near(listen(*state, 0.01).last[0], 0.25, 1e-6);
    for (int i = 0; i < MIXER_EFFECT_LIMIT; i++) {
        play_once(*state, level(-0.9), PLAIN);
    }
    assert_near(listen(*state, 0.01).last[0], -0.99, 0.01);
}

static void music_loops_without_a_gap_and_cross_fades_without_a_click(void **state) {
    Sound *first = level(0.5), *second = level(-0.25);
    set_music(*state, first, 1, 0);
    listen(*state, 0.01);
    assert_near(listen(*state, 0.35).largest_step, 0, 0);
    set_music(*state, second, 1, 0.4);
    assert_near(listen(*state, 0.2).last[0], (0.5 - 0.25) * sqrt(0.5), 1e-3);
    set_music(*state, second, 1, 9);
    Heard heard = listen(*state, 0.21);
    assert_near(heard.last[0], -0.25, 1e-6);
    assert_true(heard.largest_step < 0.01);
    set_music(*state, NULL, 1, 0.1);
    sound_release(first);
    sound_release(second);
    assert_near(listen(*state, 0.11).last[0], 0, 0);
}

static void music_that_is_fading_out_comes_back_from_where_it_is(void **state) {
    Sound *music = level(0.5);
    set_music(*state, music, 1, 0);
    listen(*state, 0.01);
    set_music(*state, NULL, 1, 0.2);
    double faded = listen(*state, 0.1).last[0];
    set_music(*state, music, 1, 0.2);
    assert_near(listen(*state, 0.001).last[0], faded, 0.01);
    assert_near(listen(*state, 0.2).last[0], 0.5, 1e-6);
    sound_release(music);
}

static void the_two_volumes_are_apart(void **state) {
    Sound *music = level(0.5);
    set_music(*state, music, 0.5, 0);
    play_once(*state, level(0.25), PLAIN);
    mixer_set_volumes(*state, 0.5, 0);
    assert_near(listen(*state, 0.01).last[0], 0.125, 1e-6);
    mixer_set_volumes(*state, 0, 1);
    assert_near(listen(*state, 0.01).last[0], 0.25, 1e-6);
    sound_release(music);
}

static void a_short_ogg_plays_at_its_own_pitch(void **state) {
    Sound *sound = load(FIXTURES "short.ogg");
    assert_near(sound_seconds(sound), 0.5, 1e-4);
    play_once(*state, sound, PLAIN);
    assert_near(listen(*state, 0.6).cycles[1], 220, 1);
}

static void a_long_ogg_streams_in_stereo_and_loops(void **state) {
    Sound *sound = load(FIXTURES "long.ogg");
    set_music(*state, sound, 1, 0);
    sound_release(sound);
    Heard heard = listen(*state, 5);
    assert_near(heard.cycles[0], 1000, 2);
    assert_near(heard.cycles[1], 1500, 2);
}

static void expect_refusal(const void *bytes, size_t size, const char *cause) {
    Path path = scratch_path("bad.ogg");
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fwrite(bytes, 1, size, file);
    fclose(file);
    Error error;
    assert_null(sound_load(path.text, decode_level, NULL, &error));
    assert_contains(error.text, "bad.ogg: cannot read the sound: ");
    assert_contains(error.text, cause);
}

static void damaged_files_are_refused_with_the_cause(void **state) {
    (void)state;
    expect_refusal("", 0, "empty");
    expect_refusal("ID3 tag", 7, "neither WAV nor Ogg");
    Buffer file = {0};
    assert_true(file_read(FIXTURES "short.ogg", &file, &(Error){0}));
    expect_refusal(file.data, file.size - 1, "cut short");
    Rng rng = {1};
    for (int i = 0; i < 200; i++) {
        char *byte = file.data + rng_int(&rng, 4, (int64_t)file.size - 1);
        *byte ^= 0x40;
        expect_refusal(file.data, file.size, "damaged");
        *byte ^= 0x40;
    }
    buffer_free(&file);
}

static void an_effect_is_changed_and_stopped_by_its_id(void **state) {
    play_once(*state, level(0.25), (Playback){.volume = 1, .pitch = 0.25, .id = 1});
    play_once(*state, level(0.125), (Playback){.volume = 1, .pitch = 0.25, .id = 2});
    mixer_stop(*state, 1);
    mixer_adjust(*state, (Playback){.volume = 2, .pitch = 0.25, .pan = 1, .id = 2});
    Heard heard = listen(*state, 0.05);
    assert_near(heard.last[0], 0, 1e-6);
    assert_near(heard.last[1], 0.25, 1e-6);
    assert_true(heard.largest_step < 0.001);
}

static void a_paused_loop_keeps_its_place_and_one_left_out_ends(void **state) {
    Loop loop = {load(FIXTURES "long.ogg"), PLAIN};
    Mixer *unpaused = mixer_create();
    mixer_set_loops(unpaused, &loop, 1, false);
    mixer_set_loops(*state, &loop, 1, true);
    assert_int_equal(listen(*state, 0.1234).cycles[0], 0);
    mixer_set_loops(*state, &loop, 1, false);
    assert_near(listen(*state, 4.5).last[0], listen(unpaused, 4.5).last[0], 1e-6);
    assert_near(listen(*state, 1).cycles[0], 200, 1);
    mixer_set_loops(*state, NULL, 0, false);
    assert_near(listen(*state, 0.05).last[0], 0, 0);
    mixer_destroy(unpaused);
    sound_release(loop.sound);
}

static void streamed_music_goes_back_to_the_very_frame_of_its_loop_point(void **state) {
    enum { FROM = 10007 * 6, LENGTH = 4 * MIXER_RATE, COMPARED = 4800 };
    Sound *sound = load(FIXTURES "long.ogg");
    mixer_set_music(
        *state,
        &(Music){.layers = {{sound, 1, 0}}, .volume = 1, .loop_from = (double)FROM / MIXER_RATE});
    float *output = calloc(2 * (LENGTH + COMPARED), sizeof *output);
    mixer_render(*state, output, LENGTH + COMPARED);
    for (int i = 2; i < 2 * COMPARED; i++) {
        assert_near(output[2 * LENGTH + i], output[2 * FROM + i], 1e-4);
    }
    free(output);
    sound_release(sound);
}

static void a_layer_of_another_length_stays_in_step(void **state) {
    Sound *first = load(FIXTURES "short.ogg"), *layer = level(0.25);
    Music music = {.layers = {{first, 0, 0}, {layer, 0, 0}}, .volume = 1};
    mixer_set_music(*state, &music);
    assert_near(listen(*state, 1.05).last[0], 0, 0);
    music.layers[1].volume = 1;
    mixer_set_music(*state, &music);
    // The layer fills the first tenth of each half second.
    assert_near(listen(*state, 0.049).last[0], 0.25, 1e-6);
    assert_near(listen(*state, 0.002).last[0], 0, 0);
    assert_near(listen(*state, 0.398).last[0], 0, 0);
    assert_near(listen(*state, 0.002).last[0], 0.25, 1e-6);
    sound_release(first);
    sound_release(layer);
}

static void the_muffle_dulls_music_and_not_effects(void **state) {
    Sound *sound = load(FIXTURES "short.ogg");
    Music music = {.layers = {{sound, 1, 0}}, .volume = 1};
    mixer_set_music(*state, &music);
    listen(*state, 0.1);
    double clear = listen(*state, 0.1).largest_step;
    music.muffle = 1;
    mixer_set_music(*state, &music);
    listen(*state, 0.1);
    assert_near(listen(*state, 0.1).largest_step / clear, 0.45, 0.05);
    mixer_set_music(*state, &(Music){.muffle = 1});
    play_once(*state, sound, PLAIN);
    listen(*state, 0.1);
    assert_near(listen(*state, 0.1).largest_step, clear, 0.002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(effects_overlap_and_end_on_time, set_up, tear_down),
        cmocka_unit_test_setup_teardown(volume_pan_and_pitch_apply, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_crowd_of_effects_drops_the_oldest_and_stays_in_range,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(music_loops_without_a_gap_and_cross_fades_without_a_click,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(music_that_is_fading_out_comes_back_from_where_it_is,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_effect_is_changed_and_stopped_by_its_id, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_paused_loop_keeps_its_place_and_one_left_out_ends, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            streamed_music_goes_back_to_the_very_frame_of_its_loop_point, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_layer_of_another_length_stays_in_step, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_muffle_dulls_music_and_not_effects, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_two_volumes_are_apart, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_short_ogg_plays_at_its_own_pitch, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_long_ogg_streams_in_stereo_and_loops, set_up, tear_down),
        cmocka_unit_test_setup_teardown(damaged_files_are_refused_with_the_cause, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
