// The screen of a web page. The picture goes to the page at its own size, and the browser scales
// it. SDL's window is only where the mouse and the keys come from.
#include "platform/screen.h"

#include "os/page.h"

// SDL's own fullscreen would restyle the page, and forget a wish that came before any press.
bool screen_open(Screen *screen, const char *title, int width, int height, Uint32 flags) {
    page_set_fullscreen(flags & SDL_WINDOW_FULLSCREEN);
    screen->window = SDL_CreateWindow(title, 0, 0, width, height, SDL_WINDOW_RESIZABLE);
    return screen->window != NULL;
}

void screen_pixel_size(const Screen *screen, int *width, int *height) {
    (void)screen;
    *width = max_int(1, page_width());
    *height = max_int(1, page_height());
}

bool screen_show(Screen *screen, const Image *canvas, const Frame *layers) {
    assert(!layers);
    (void)layers;
    screen->canvas_w = canvas->w;
    screen->canvas_h = canvas->h;
    Image *shown = &screen->shown;
    if (!image_resize(shown, canvas->w, canvas->h)) {
        return false;
    }
    // The page wants red first, and no gaps between the rows.
    Pixel *to = shown->pixels;
    for (int y = 0, w = canvas->w; y < canvas->h; y++, to += w) {
        const Pixel *from = image_row(canvas, y);
        for (int x = 0; x < w; x++) {
            to[x] =
                0xFF000000 | (from[x] & 0xFF) << 16 | (from[x] & 0xFF00) | (from[x] >> 16 & 0xFF);
        }
    }
    int width, height;
    screen_pixel_size(screen, &width, &height);
    Box place = screen_placement(screen, width, height);
    page_show(shown->pixels, shown->w, shown->h, place.x, place.y, place.w, place.h);
    return true;
}

void screen_release(Screen *screen) {
    image_free(&screen->shown);
}

void screen_set_fullscreen(Screen *screen, bool fullscreen) {
    (void)screen;
    page_set_fullscreen(fullscreen);
}

bool screen_fullscreen(const Screen *screen) {
    (void)screen;
    return page_fullscreen();
}
