#include "testing.h"

#include "base/file.h"
#include "os/clock.h"
#include "platform/speaker.h"
#include "platform/wav.h"

#include <stdlib.h>

enum { PCM = 1, FLOATING = 3 };

static Buffer wav(uint32_t encoding, uint32_t channels, uint32_t bits, const void *data,
                  uint32_t size) {
    uint32_t block = channels * bits / 8, rest = 36 + size;
    uint32_t format[] = {16, encoding | channels << 16, 22050, 22050 * block, block | bits << 16};
    Buffer file = {0};
    buffer_printf(&file, "RIFF");
    buffer_append(&file, &rest, sizeof rest);
    buffer_printf(&file, "WAVEfmt ");
    buffer_append(&file, format, sizeof format);
    buffer_printf(&file, "data");
    buffer_append(&file, &size, sizeof size);
    buffer_append(&file, data, size);
    return file;
}

static void expect_half_up_then_half_down(Buffer file, int channels) {
    Samples samples;
    assert_true(wav_decode(file.data, file.size, &samples, &(Error){0}));
    assert_int_equal(samples.channels, channels);
    assert_int_equal(samples.frame_count, 2 / channels);
    assert_int_equal(samples.rate, 22050);
    assert_near(samples.values[0], 16384, 256);
    assert_near(samples.values[1], -16384, 256);
    free(samples.values);
    buffer_free(&file);
}

static void every_common_wav_encoding_gives_the_same_samples(void **state) {
    (void)state;
    expect_half_up_then_half_down(wav(PCM, 1, 8, (uint8_t[]){192, 64}, 2), 1);
    expect_half_up_then_half_down(wav(PCM, 2, 16, (int16_t[]){16384, -16384}, 4), 2);
    expect_half_up_then_half_down(wav(PCM, 1, 24, (uint8_t[]){0, 0, 64, 0, 0, 192}, 6), 1);
    expect_half_up_then_half_down(wav(FLOATING, 2, 32, (float[]){0.5F, -0.5F}, 8), 2);
}

static void a_wav_cut_anywhere_loads_or_is_refused_by_name(void **state) {
    (void)state;
    Buffer file = wav(PCM, 2, 16, (int16_t[]){1, 2, 3, 4}, 8);
    Path path = scratch_path("cut.wav");
    for (size_t size = 0; size <= file.size; size++) {
        Error error;
        assert_true(file_write_atomic(path.text, file.data, size, &error));
        Sound *sound = sound_load(path.text, wav_decode, NULL, &error);
        if (!sound) {
            assert_true(size < file.size);
            assert_contains(error.text, "cut.wav: cannot read the sound: ");
        }
        assert_true(!sound || size >= 48);
        sound_release(sound);
    }
    buffer_free(&file);
}

static void the_speaker_plays_once_there_is_a_device_and_again_after_losing_it(void **state) {
    (void)state;
    Mixer *mixer = mixer_create();
    Speaker *speaker = speaker_open(mixer);
    setenv("SDL_AUDIODRIVER", "none", 1);
    assert_false(speaker_update(speaker, 100));
    // SDL's disk driver reports its device as lost when a write fails.
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    assert_false(speaker_update(speaker, 100.5));
    assert_true(speaker_update(speaker, 120));
    double deadline = clock_now() + 30;
    while (speaker_update(speaker, 120)) {
        assert_true(clock_now() < deadline);
        clock_sleep_until(clock_now() + 0.005);
    }
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(speaker_update(speaker, 122));
    speaker_close(speaker);
    mixer_destroy(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_common_wav_encoding_gives_the_same_samples),
        cmocka_unit_test(a_wav_cut_anywhere_loads_or_is_refused_by_name),
        cmocka_unit_test(the_speaker_plays_once_there_is_a_device_and_again_after_losing_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
