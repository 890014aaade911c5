#include "sheets.h"

#include <stdlib.h>

static const Image *load_image(void *user, const char *path, Error *error) {
    LoadedSheet *loaded = user;
    assert_null(loaded->second_image);
    return *(loaded->image ? &loaded->second_image : &loaded->image) =
               image_load(path, NULL, error);
}

static void keep_warning(void *user, const char *text) {
    error_append(user, "%s\n", text);
}

static char *with_double_quotes(const char *text) {
    char *copy = strdup(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

LoadedSheet sheet_from_file(const char *path, const char *settings) {
    LoadedSheet loaded = {0};
    char *text = with_double_quotes(settings);
    Warner warner = {keep_warning, &loaded.warnings};
    loaded.sheet =
        sheet_load(path, text, &(ImageSource){load_image, &loaded, &warner}, &loaded.error);
    free(text);
    return loaded;
}

LoadedSheet sheet_from_text(const char *rows, const char *json, const char *settings) {
    Image *image = picture(rows);
    Path path = scratch_path("art.png");
    Error error;
    assert_true(image_write_png(image, path.text, &error));
    image_destroy(image);
    if (json) {
        char *text = with_double_quotes(json);
        path = scratch_file("art.json", text);
        free(text);
    }
    return sheet_from_file(path.text, settings);
}

void loaded_sheet_free(LoadedSheet *loaded) {
    sheet_destroy(loaded->sheet);
    image_destroy(loaded->image);
    image_destroy(loaded->second_image);
}
