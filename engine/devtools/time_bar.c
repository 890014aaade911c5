#include "devtools/time_bar.h"

#include <string.h>

enum { MARGIN = 10, TRACK_HEIGHT = 8, SNAP = 3 };

static const Color ROOM_SHADES[] = {0xFF4868A0, 0xFF6890C8};
static const Color PLAYHEAD = 0xFFFFD860;
static const struct {
    const char *name;
    Color color;
} MOMENTS[] = {
    [MOMENT_ROOM] = {"room", 0xFF90B8F0},
    [MOMENT_DEATH] = {"death", 0xFFFFFFFF},
    [MOMENT_ERROR] = {"error", 0xFFFF5040},
    [MOMENT_RELOAD] = {"reload", 0xFF50E070},
};

typedef struct Track {
    Rect rect;
    int64_t first, last;
} Track;

static Track track_of(const Transport *transport, const ToolScreen *screen) {
    const Session *session = transport->session;
    const Keyframe *oldest = timeline_oldest(&session->timeline);
    Track track = {.rect = {MARGIN, screen->h - TRACK_HEIGHT - 5,
                            max_int(screen->w - 2 * MARGIN, 1), TRACK_HEIGHT},
                   .first = oldest ? oldest->tick : 0,
                   .last = recording_length(&session->history)};
    track.last = track.last > track.first ? track.last : track.first + 1;
    return track;
}

static double x_of(const Track *track, int64_t tick) {
    double share = (double)(tick - track->first) / (double)(track->last - track->first);
    return floor(track->rect.x + track->rect.w * fmin(fmax(share, 0), 1));
}

// The mark that is nearest to `x`, if one is within reach.
static const Moment *moment_at(const Transport *transport, const Track *track, double x) {
    const Moment *nearest = NULL;
    double least = SNAP;
    for (int i = 0; i < transport->moment_count; i++) {
        const Moment *moment = &transport->moments[i];
        double distance = fabs(x_of(track, moment->tick) - x);
        if (moment->tick >= track->first && distance <= least) {
            nearest = moment;
            least = distance;
        }
    }
    return nearest;
}

static int64_t tick_at(const Track *track, double x) {
    double share = fmin(fmax((x - track->rect.x) / track->rect.w, 0), 1);
    return track->first + (int64_t)(share * (double)(track->last - track->first) + 0.5);
}

static bool is_over(const ToolScreen *screen, Vec2 mouse) {
    return mouse.y / screen->scale >= screen->h - TIME_BAR_HEIGHT;
}

bool time_bar_handle(TimeBar *bar, Transport *transport, const ToolScreen *screen,
                     const Events *events) {
    if (!bar->shown) {
        bar->dragging = false;
        return false;
    }
    Track track = track_of(transport, screen);
    bool taken = bar->dragging;
    int64_t wanted = -1;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        double x = event->mouse.x / screen->scale;
        if (event->kind == EVENT_PRESS && event->control == MOUSE_LEFT &&
            is_over(screen, event->mouse)) {
            const Moment *moment = moment_at(transport, &track, x);
            wanted = moment ? moment->tick : tick_at(&track, x);
            taken = bar->dragging = true;
        } else if (event->kind == EVENT_RELEASE && event->control == MOUSE_LEFT) {
            bar->dragging = false;
        } else if (event->kind == EVENT_MOUSE_MOVE && bar->dragging) {
            wanted = tick_at(&track, x);
        }
    }
    if (wanted >= 0) {
        transport_go_to(transport, wanted);
    }
    return taken;
}

static void draw_marks(const Transport *transport, ToolScreen *screen, const Track *track) {
    Rect rect = track->rect;
    draw_rect(&screen->list, rect, ROOM_SHADES[0], SHAPE_FILLED);
    int rooms = 0;
    for (int i = 0; i < transport->moment_count; i++) {
        if (transport->moments[i].kind == MOMENT_ROOM) {
            double x = x_of(track, transport->moments[i].tick);
            draw_rect(&screen->list, (Rect){x, rect.y, rect.x + rect.w - x, rect.h},
                      ROOM_SHADES[rooms++ % 2], SHAPE_FILLED);
        }
    }
    for (int i = 0; i < transport->moment_count; i++) {
        const Moment *moment = &transport->moments[i];
        if (moment->kind != MOMENT_ROOM && moment->tick >= track->first) {
            draw_rect(&screen->list, (Rect){x_of(track, moment->tick) - 1, rect.y, 2, rect.h},
                      MOMENTS[moment->kind].color, SHAPE_FILLED);
        }
    }
}

static void describe_tick(const Transport *transport, int64_t tick, Error *text) {
    int seconds = (int)(tick / TICKS_PER_SECOND);
    const char *room = "";
    for (int i = 0; i < transport->moment_count && transport->moments[i].tick <= tick; i++) {
        room = transport->moments[i].kind == MOMENT_ROOM ? transport->moments[i].room : room;
    }
    error_set(text, "%d:%02d  %s", seconds / 60, seconds % 60, room);
}

void time_bar_draw(const Transport *transport, ToolScreen *screen, Vec2 mouse) {
    Track track = track_of(transport, screen);
    double top = screen->h - TIME_BAR_HEIGHT;
    draw_rect(&screen->list, (Rect){0, top, screen->w + 1, TIME_BAR_HEIGHT + 1}, TOOL_PAPER,
              SHAPE_FILLED);
    draw_marks(transport, screen, &track);
    int64_t tick = script_ticks_done(transport->session->script);
    double x = x_of(&track, tick);
    draw_rect(&screen->list, (Rect){x - 1, track.rect.y - 2, 3, TRACK_HEIGHT + 4}, PLAYHEAD,
              SHAPE_FILLED);

    bool pointed = is_over(screen, mouse);
    const Moment *moment = pointed ? moment_at(transport, &track, mouse.x / screen->scale) : NULL;
    if (pointed) {
        x = mouse.x / screen->scale;
        tick = moment ? moment->tick : tick_at(&track, x);
    }
    Error text;
    describe_tick(transport, tick, &text);
    if (moment && moment->kind != MOMENT_ROOM) {
        error_append(&text, ": %s", MOMENTS[moment->kind].name);
    }
    double half = text_measure(screen->font, text.text, strlen(text.text), &(TextStyle){0}).w / 2.0;
    x = fmax(fmin(x + half, screen->w - MARGIN) - 2 * half, MARGIN);
    Color color = moment ? MOMENTS[moment->kind].color : pointed ? TOOL_INK : PLAYHEAD;
    tool_screen_label(screen, text.text, (Vec2){x, top + 3}, TEXT_LEFT, color);
}
