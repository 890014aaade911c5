#include "player/fault_screen.h"

#include "gfx/raster.h"
#include "gfx/text.h"
#include "os/clock.h"
#include "os/interrupt.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 270, MARGIN = 12 };

static const Color PAPER = 0xFF1C1424, HEADING = 0xFFFFB464, INK = 0xFFF0F0F5, FAINT = 0xFFA8A0B8;

// The game's folder is the same on every line, and would crowd out the rest.
static void describe_fault(const Session *session, Buffer *text) {
    const char *folder = session->location.game.text;
    size_t length = strlen(folder);
    for (const char *rest = session->fault.text; *rest; rest++) {
        if (length > 1 && strncmp(rest, folder, length) == 0 && rest[length] == '/') {
            rest += length;
        } else {
            buffer_append(text, *rest == '\t' ? " " : rest, 1);
        }
    }
}

static void describe_next_steps(const Session *session, Buffer *text) {
    if (session->report.text[0]) {
        buffer_printf(text, "Please send this recording to the game's maker:\n%s\n\n",
                      session->report.text);
    }
    buffer_printf(text, "Press Escape to quit.");
}

static void paint(const Session *session, Font *font, Image *picture) {
    static const char TITLE[] = "The game has stopped because of an error.";
    Buffer fault = {0}, steps = {0};
    describe_fault(session, &fault);
    describe_next_steps(session, &steps);

    DrawList list = {0};
    draw_list_begin(&list, WIDTH, HEIGHT);
    TextStyle style = {.color = HEADING, .wrap = WIDTH - 2 * MARGIN};
    draw_text(&list, font, TITLE, strlen(TITLE), MARGIN, MARGIN, &style);
    style.color = FAINT;
    int steps_top = HEIGHT - MARGIN - text_measure(font, steps.data, steps.size, &style).h;
    draw_text(&list, font, steps.data, steps.size, MARGIN, steps_top, &style);
    style.color = INK;
    int line = font_line_height(font), top = MARGIN + 2 * line;
    draw_list_clip_to(&list, (Rect){0, top, WIDTH, floor_div(steps_top - top, line) * line - line});
    draw_text(&list, font, fault.data, fault.size, MARGIN, top, &style);

    image_clear(picture, PAPER);
    raster_draw(&list, picture, simd_best());
    draw_list_free(&list);
    buffer_free(&fault);
    buffer_free(&steps);
}

// Only Escape counts, because the player may still be pressing the game's own keys.
static bool is_dismissed(Window *window) {
    const Events *events = window_poll(window);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_PRESS && event->control == KEY_ESCAPE && !event->repeat) {
            return true;
        }
    }
    return window_quit_requested(window) || interrupt_requested();
}

static double seconds_left(const Session *session) {
    if (session->options.ticks < 0) {
        return INFINITY;
    }
    return (double)(session->options.ticks - script_ticks_done(session->script)) / TICKS_PER_SECOND;
}

void fault_screen_show(const Session *session, Window *window) {
    Window *own = NULL;
    if (!window) {
        WindowDef def = {.title = "Error", .width = WIDTH, .height = HEIGHT};
        window = own = window_open(def, &(Error){0});
    }
    Font *font = font_create();
    Image picture = {0};
    if (window && window_is_on_a_display() && font && image_resize(&picture, WIDTH, HEIGHT)) {
        paint(session, font, &picture);
        double end = clock_now() + seconds_left(session);
        while (!is_dismissed(window) && clock_now() < end) {
            window_present(window, window_visible(window) ? &picture : NULL);
        }
    }
    image_free(&picture);
    font_destroy(font);
    window_close(own);
}
