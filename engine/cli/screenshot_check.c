#include "cli/screenshot_check.h"

#include "base/file.h"
#include "base/path.h"

#include <stdio.h>
#include <string.h>

static bool compare(const Image *frame, const Image *expected, Error *difference) {
    if (expected->w != frame->w || expected->h != frame->h) {
        return error_set(difference, "the picture is %dx%d and the screen %dx%d", expected->w,
                         expected->h, frame->w, frame->h);
    }
    int count = 0;
    int first = 0;
    for (int i = 0; i < frame->w * frame->h; i++) {
        if (image_row(frame, i / frame->w)[i % frame->w] != expected->pixels[i] && count++ == 0) {
            first = i;
        }
    }
    if (count > 0) {
        return error_set(difference, "%d pixels differ, the first at %d, %d", count,
                         first % frame->w, first / frame->w);
    }
    return true;
}

bool screenshot_check(const Image *frame, const char *reference, Error *difference) {
    Image *expected = image_load(reference, NULL, difference);
    bool same = expected && compare(frame, expected, difference);
    image_destroy(expected);
    if (same) {
        return true;
    }
    Path candidate;
    int stem = (int)strlen(reference) - (path_ends_with(reference, ".png") ? 4 : 0);
    snprintf(candidate.text, sizeof candidate.text, "%.*s.new.png", stem, reference);
    Path folder = path_folder(reference);
    Error unwritten;
    if (folder_make(folder.text, &unwritten) &&
        image_write_png(frame, candidate.text, &unwritten)) {
        return error_append(difference, "; if %s is right, rename it to %s", candidate.text,
                            path_base_name(reference));
    }
    return error_append(difference, "; %s", unwritten.text);
}
