// Sound files as they really are: with other streams, tags and damage, or in another format.
// spanning.ogg is 0.5 s of 440 Hz with faint noise, encoded by oggenc and cut into pages of five
// segments, so that its packets run on from page to page. test_mixer.c describes the other two.
#include "testing.h"

#include "audio/mixer.h"
#include "audio/ogg.h"
#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 27, BEGINS_STREAM = 2, OTHER_SERIAL = 77 };

typedef struct Heard {
    double seconds, energy[5]; // the energy in each second of looping playback
    Error warning;
} Heard;

static Buffer fixture(const char *name) {
    Buffer file = {0};
    Path path = path_join(SOURCE_ROOT "/tests/core/audio", name);
    assert_true(file_read(path.text, &file, &(Error){0}));
    return file;
}

static size_t page_end(const Buffer *file, size_t start) {
    const uint8_t *page = (const uint8_t *)file->data + start;
    size_t end = start + HEADER_SIZE + page[26];
    for (int i = 0; i < page[26]; i++) {
        end += page[HEADER_SIZE + i];
    }
    return end;
}

static void seal_page(Buffer *file, size_t start) {
    uint32_t sum = 0;
    memset(file->data + start + 22, 0, 4);
    for (size_t i = start; i < file->size; i++) {
        sum ^= (uint32_t)(uint8_t)file->data[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31 ? 0x04c11db7U : 0);
        }
    }
    for (int i = 0; i < 4; i++) {
        file->data[start + 22 + i] = (char)(sum >> 8 * i);
    }
}

// A page of another stream, which holds one packet.
static void add_other_page(Buffer *file, int flags, const char *packet) {
    char header[HEADER_SIZE + 1] = {
        'O', 'g', 'g', 'S', 0, (char)flags, [14] = OTHER_SERIAL, [26] = 1, (char)strlen(packet)};
    size_t start = file->size;
    buffer_append(file, header, sizeof header);
    buffer_append(file, packet, strlen(packet));
    seal_page(file, start);
}

static void keep_warning(void *user, const char *text) {
    error_set(user, "%s", text);
}

static Sound *load(const void *bytes, size_t size, Error *warning, Error *error) {
    Path path = scratch_path("sound");
    assert_true(file_write_atomic(path.text, bytes, size, error));
    return sound_load(path.text, NULL, &(Warner){keep_warning, warning}, error);
}

// Frees the file.
static Heard hear(Buffer file) {
    Heard heard = {0};
    Error error;
    Sound *sound = load(file.data, file.size, &heard.warning, &error);
    if (!sound) {
        fail_msg("%s", error.text);
    }
    heard.seconds = sound_seconds(sound);
    Mixer *mixer = mixer_create();
    mixer_set_music(mixer, &(Music){.layers = {{sound, 1, 0}}, .volume = 1, .fade = 0});
    float *output = calloc(MIXER_RATE, 2 * sizeof *output);
    for (size_t second = 0; second < sizeof heard.energy / sizeof *heard.energy; second++) {
        mixer_render(mixer, output, MIXER_RATE);
        for (int i = 0; i < 2 * MIXER_RATE; i++) {
            heard.energy[second] += output[i] * output[i] / (2.0 * MIXER_RATE);
        }
    }
    free(output);
    mixer_destroy(mixer);
    sound_release(sound);
    buffer_free(&file);
    return heard;
}

static void expect_same_sound(Buffer file, const char *clean) {
    Heard heard = hear(file), wanted = hear(fixture(clean));
    assert_near(heard.seconds, wanted.seconds, 0);
    assert_memory_equal(heard.energy, wanted.energy, sizeof heard.energy);
    assert_string_equal(heard.warning.text, "");
}

// A sine of amplitude 0.5 has a mean square of 0.125.
static void expect_unbroken_tone(const Heard *heard) {
    for (size_t i = 0; i < sizeof heard->energy / sizeof *heard->energy; i++) {
        assert_near(heard->energy[i], 0.125, 0.02);
    }
}

static void other_streams_are_passed_over(void **state) {
    (void)state;
    const char *names[] = {"short.ogg", "long.ogg"};
    for (int i = 0; i < 2; i++) {
        Buffer clean = fixture(names[i]), file = {0};
        add_other_page(&file, BEGINS_STREAM, i ? "\x80theora" : "fishead");
        for (size_t at = 0; at < clean.size; at = page_end(&clean, at)) {
            buffer_append(&file, clean.data + at, page_end(&clean, at) - at);
            add_other_page(&file, 0, "a picture");
        }
        expect_same_sound(file, names[i]);
        buffer_free(&clean);
    }
}

static void tags_and_padding_are_passed_over(void **state) {
    (void)state;
    Buffer clean = fixture("short.ogg"), file = {0};
    buffer_append(&file, "ID3\4\0\0\0\0\0\5title", 15);
    for (size_t at = 0; at < clean.size; at = page_end(&clean, at)) {
        buffer_append(&file, clean.data + at, page_end(&clean, at) - at);
        buffer_append(&file, "TAG", 3);
    }
    expect_same_sound(file, "short.ogg");
    buffer_free(&clean);
}

static void the_links_of_a_chain_play_in_turn(void **state) {
    (void)state;
    Buffer link = fixture("short.ogg"), other_rate = fixture("long.ogg");
    for (int count = 2; count <= 7; count += 5) { // decoded ahead, then streamed
        Buffer file = {0};
        for (int i = 0; i < count; i++) {
            buffer_append(&file, link.data, link.size);
        }
        buffer_append(&file, other_rate.data, other_rate.size);
        Heard heard = hear(file);
        assert_near(heard.seconds, 0.5 * count, 0.001);
        expect_unbroken_tone(&heard);
        assert_contains(heard.warning.text, "another rate");
    }
    buffer_free(&link);
    buffer_free(&other_rate);
}

static void a_damaged_or_missing_page_is_left_out_with_a_warning(void **state) {
    (void)state;
    Buffer file = fixture("long.ogg");
    size_t first_sound = page_end(&file, page_end(&file, 0));
    file.data[page_end(&file, first_sound) - 1] ^= 1;
    Heard heard = hear(file);
    expect_unbroken_tone(&heard);
    assert_contains(heard.warning.text, "is damaged or cut short, and is left out");

    file = fixture("long.ogg");
    file.size--;
    heard = hear(file);
    assert_true(heard.seconds > 1 && heard.seconds < 4);
    expect_unbroken_tone(&heard);
    assert_contains(heard.warning.text, "is damaged or cut short, and is left out");
}

static void decoding_goes_on_after_a_lost_page_that_split_a_packet(void **state) {
    (void)state;
    enum { FRAMES = 11025, MOST_LOST = 4096 };
    Buffer clean = fixture("spanning.ogg");
    int16_t *values = calloc(FRAMES, 2 * sizeof *values);
    int pages = 0;
    for (size_t at = page_end(&clean, page_end(&clean, 0)); page_end(&clean, at) < clean.size;
         at = page_end(&clean, at), pages++) {
        Buffer file = fixture("spanning.ogg");
        file.data[at + HEADER_SIZE] ^= 1;
        Samples format;
        assert_true(ogg_prepare(&file, &format, &(Error){0}, &(Error){0}));
        Ogg *ogg = ogg_open(file.data, file.size);
        assert_in_range(ogg_read(ogg, 2, values, FRAMES), FRAMES - MOST_LOST, FRAMES);
        ogg_close(ogg);
        buffer_free(&file);
    }
    assert_true(pages > 5);
    free(values);
    buffer_free(&clean);
}

static void expect_named(const void *bytes, size_t size, const char *name, const char *advice) {
    Error error;
    assert_null(load(bytes, size, &(Error){0}, &error));
    assert_contains(error.text, name);
    assert_contains(error.text, advice);
}

static void other_formats_are_named_with_a_way_to_convert_them(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"\xff\xfb\x90", "it is MP3"},   {"\xff\xf1\x50", "it is AAC"},
        {"fLaC", "it is FLAC"},          {"FORM....AIFF", "it is AIFF"},
        {"....ftypM4A ", "M4A"},         {"Extended Module: ", "XM tracker"},
        {"hello", "neither WAV nor Ogg"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_named(cases[i][0], strlen(cases[i][0]), cases[i][1], "ffmpeg -i");
    }
    expect_named("ID3\4\0\0\0\0\0\1x\0\0", 13, "it is MP3", "ffmpeg -i");
    expect_named("ID3\4\0\0\0\0\0\1xfLaC", 15, "it is FLAC", "ffmpeg -i");
    expect_named("MThd", 4, "it is MIDI", "timidity");
    Buffer opus = {0};
    add_other_page(&opus, BEGINS_STREAM, "OpusHead");
    expect_named(opus.data, opus.size, "it is Opus", "ffmpeg -i");
    buffer_free(&opus);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_streams_are_passed_over),
        cmocka_unit_test(tags_and_padding_are_passed_over),
        cmocka_unit_test(the_links_of_a_chain_play_in_turn),
        cmocka_unit_test(a_damaged_or_missing_page_is_left_out_with_a_warning),
        cmocka_unit_test(decoding_goes_on_after_a_lost_page_that_split_a_packet),
        cmocka_unit_test(other_formats_are_named_with_a_way_to_convert_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
