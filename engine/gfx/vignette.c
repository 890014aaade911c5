#include "gfx/vignette.h"

// The square of the distance from the middle is counted in these steps, up to a corner.
enum { STEPS = 2048 };

static int squared_steps(int place, int size) {
    int64_t from_middle = 2 * place + 1 - size;
    return (int)(from_middle * from_middle * (STEPS / 2) / ((int64_t)size * size));
}

bool vignette_paint(VignettePicture *picture, Vignette vignette, int w, int h) {
    Image *image = &picture->image;
    Vignette shown = picture->shown;
    if (image->w == w && image->h == h && shown.strength == vignette.strength &&
        shown.radius == vignette.radius && shown.color == vignette.color) {
        return true;
    }
    if (!image_resize(image, w, h)) {
        return false;
    }
    picture->shown = vignette;
    Pixel shades[STEPS];
    for (int i = 0; i < STEPS; i++) {
        double past = sqrt((double)i / STEPS) - vignette.radius;
        double share = past > 0 ? past / (1 - vignette.radius) : 0;
        double eased = share * share * (3 - 2 * share);
        shades[i] = pixel_from_color(color_fade(vignette.color, eased * vignette.strength));
    }
    for (int x = 0; x < (w + 1) / 2; x++) {
        int across = squared_steps(x, w);
        for (int y = 0; y < (h + 1) / 2; y++) {
            Pixel *upper = image_row(image, y), *lower = image_row(image, h - 1 - y);
            Pixel shade = shades[across + squared_steps(y, h)];
            upper[x] = upper[w - 1 - x] = lower[x] = lower[w - 1 - x] = shade;
        }
    }
    return true;
}
