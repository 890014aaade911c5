// Where the canvas lies in the window, which is the same on a desktop and in a web page.
#include "platform/screen.h"

Box screen_placement(const Screen *screen, int width, int height) {
    double scale = fmin((double)width / screen->canvas_w, (double)height / screen->canvas_h);
    scale = scale < 1 ? scale : floor(scale);
    int w = max_int(1, (int)(screen->canvas_w * scale));
    int h = max_int(1, (int)(screen->canvas_h * scale));
    return (Box){(width - w) / 2, (height - h) / 2, w, h};
}

Vec2 screen_to_canvas(const Screen *screen, int x, int y) {
    int width, height, units_wide, units_high;
    screen_pixel_size(screen, &width, &height);
    SDL_GetWindowSize(screen->window, &units_wide, &units_high);
    Box place = screen_placement(screen, width, height);
    double density = (double)width / max_int(1, units_wide);
    return (Vec2){(x * density - place.x) * screen->canvas_w / place.w,
                  (y * density - place.y) * screen->canvas_h / place.h};
}
