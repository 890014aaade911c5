// Loads images, sounds and fonts cut short, with their ends blanked, and with bytes changed. Each
// must load and be usable, or be refused by name.
//
//   damage ROUNDS SEED FILE...
#include "support.h"

#include "audio/mixer.h"
#include "base/file.h"
#include "base/rng.h"
#include "gfx/text.h"
#include "platform/wav.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 512, MOST_CHANGES = 4, MIXED_FRAMES = 2048 };

typedef bool Use(const char *path, Error *error);

static bool use_image(const char *path, Error *error) {
    Image *image = image_load(path, NULL, error);
    bool loaded = image;
    REQUIRE(!image || image_holds(image, (Box){0, 0, 1, 1}));
    image_destroy(image);
    return loaded;
}

static bool use_sound(const char *path, Error *error) {
    Sound *sound = sound_load(path, wav_decode, NULL, error);
    if (!sound) {
        return false;
    }
    REQUIRE(sound_seconds(sound) > 0);
    Mixer *mixer = mixer_create();
    float frames[2 * MIXED_FRAMES];
    mixer_set_music(mixer, &(Music){.layers = {{sound, 1, 0}}, .volume = 1, .fade = 0});
    mixer_render(mixer, frames, MIXED_FRAMES);
    mixer_destroy(mixer);
    sound_release(sound);
    return true;
}

static bool use_font(const char *path, Error *error) {
    Font *font = font_load(path, 12, true, &(ImageSource){0}, error);
    if (!font) {
        return false;
    }
    const char text[] = "Aé Ж 字";
    REQUIRE(text_measure(font, text, strlen(text), &(TextStyle){0}).h > 0);
    font_destroy(font);
    return true;
}

static Use *use_of(const char *path) {
    if (path_ends_with(path, ".wav") || path_ends_with(path, ".ogg")) {
        return use_sound;
    }
    bool is_font = path_ends_with(path, "tf") || path_ends_with(path, ".ttc");
    return is_font ? use_font : use_image;
}

// Half of the places are in the header, where a byte matters most.
static size_t pick_place(Rng *rng, size_t size) {
    size_t span = rng_next(rng) % 2 && size > HEADER_SIZE ? HEADER_SIZE : size;
    return rng_next(rng) % span;
}

static void spoil(Buffer *file, int round, Rng *rng) {
    size_t place = pick_place(rng, file->size);
    if (round % 4 == 0) {
        file->size = place;
    } else if (round % 8 == 1) {
        memset(file->data + place, 0, file->size - place);
    } else {
        for (int64_t left = rng_int(rng, 1, MOST_CHANGES); left > 0; left--) {
            const uint64_t values[] = {0, 255, rng_next(rng), rng_next(rng)};
            file->data[pick_place(rng, file->size)] = (char)values[rng_next(rng) % 4];
        }
    }
}

static bool loads_when_spoiled(const char *name, const Buffer *whole, int round, Rng rng) {
    Buffer file = {0};
    buffer_append(&file, whole->data, whole->size);
    spoil(&file, round, &rng);
    Path path = fuzz_write(name, file.data, file.size);
    buffer_free(&file);
    Error error = {""};
    bool loaded = use_of(name)(path.text, &error);
    size_t length = strlen(path.text);
    REQUIRE(loaded || (strncmp(error.text, path.text, length) == 0 &&
                       strlen(error.text) > length + strlen(": ")));
    return loaded;
}

int main(int argc, char **argv) {
    REQUIRE(argc > 3);
    int rounds = (int)strtol(argv[1], NULL, 10);
    for (int i = 3; i < argc; i++) {
        const char *name = path_base_name(argv[i]);
        Buffer whole = {0};
        Error error;
        fprintf(stderr, "%s: ", name);
        REQUIRE(file_read(argv[i], &whole, &error) && use_of(name)(argv[i], &error));
        Rng seeds = {strtoull(argv[2], NULL, 10)};
        int loaded = 0;
        for (int round = 0; round < rounds; round++) {
            loaded += loads_when_spoiled(name, &whole, round, (Rng){rng_next(&seeds)});
        }
        fprintf(stderr, "%d loaded, %d refused\n", loaded, rounds - loaded);
        buffer_free(&whole);
    }
    return 0;
}
