// Draws the live-editing tools over the game's picture.
#include "devtools/overlay.h"
#include "devtools/tick_graph.h"
#include "devtools/tools.h"
#include "os/clock.h"
#include "script/probes.h"

#include <inttypes.h>
#include <string.h>

static const char *const KEYS[][2] = {
    {"F1", "this list"},
    {"F2 or `", "console: Tab completes, Up recalls, go \"room\" jumps"},
    {"F3", "overlay: bodies, cameras, areas and triggers"},
    {"F4", "overlay, on the whole room"},
    {"click an entity", "its fields and last states"},
    {"click a spike", "go back to that tick"},
    {"drag a handle", "resize or move; with Shift, by pixels"},
    {"Ctrl-Z, Ctrl-Y", "undo and redo a drag"},
    {"Ctrl-S", "write the drags to their files"},
    {"hold Backspace", "rewind"},
    {"F5", "pause, with a timeline to drag"},
    {"F6, F7", "step a tick back or on"},
    {"F8", "slow motion"},
    {"F9", "loop the last five seconds against each save"},
    {"F10", "explore the room from here, and again after each save"},
    {"F11, Alt-Return", "fullscreen"},
    {"F12", "screenshot"},
};

static const Color ACCENT = 0xFFFFD860;
static const Color GHOST = 0xFF90C8FF;
static const Color FAULT_PAPER = 0xE8501018;

Rect tools_prepare_view(Tools *tools) {
    Session *session = tools->transport.session;
    tools->scene_shown = false;
    Error error;
    if (!tools->overlay || session->state == SESSION_UNSTARTED) {
        return (Rect){0};
    }
    if (!script_describe_overlay(session->script, &tools->scene, &error)) {
        tools->overlay = false;
        tools_notify(tools, error.text, true);
        return (Rect){0};
    }
    if (!script_inspect_entity(session->script, &tools->inspection, &error)) {
        tools->inspection.entity = 0;
        tools_notify(tools, error.text, true);
    }
    tools->scene_shown = true;
    if (!tools->editor.dragging && tools->usual_view.w > 0) {
        tools->room_view = tools->whole_room ? overlay_whole_room(&tools->scene, tools->usual_view)
                                             : tools->usual_view;
    }
    // The camera may follow the zone that is being dragged, which would move it under the mouse.
    return tools->whole_room || tools->editor.dragging ? tools->room_view : (Rect){0};
}

static void draw_keys(ToolScreen *screen) {
    enum { WIDTH = 400, KEY_COLUMN = 104 };
    int line = font_line_height(screen->font) + 2;
    int height = line * COUNT_OF(KEYS) + 16;
    Vec2 corner = {(screen->w - WIDTH) / 2.0, (screen->h - height) / 2.0};
    draw_rect(&screen->list, (Rect){corner.x, corner.y, WIDTH, height}, TOOL_PAPER, SHAPE_FILLED);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        double y = corner.y + 9 + i * line;
        tool_screen_label(screen, KEYS[i][0], (Vec2){corner.x + KEY_COLUMN, y}, TEXT_RIGHT, ACCENT);
        tool_screen_label(screen, KEYS[i][1], (Vec2){corner.x + KEY_COLUMN + 10, y}, TEXT_LEFT,
                          TOOL_INK);
    }
}

static void draw_probes(ToolScreen *screen, const Probes *probes) {
    for (int i = 0; i < probes->count; i++) {
        const Probe *probe = &probes->items[i];
        Color color = probe->hit ? 0xFFFF6040 : 0xA0FFFFFF;
        Vec2 from = tool_screen_from_room(screen, (Vec2){probe->at.x, probe->at.y});
        Vec2 to = tool_screen_from_room(
            screen, (Vec2){probe->at.x + probe->at.w, probe->at.y + probe->at.h});
        if (probe->shape == PROBE_RAY) {
            draw_line(&screen->list, from, to, color);
        } else if (probe->shape == PROBE_CIRCLE) {
            draw_circle(&screen->list, from, to.x - from.x, color, SHAPE_OUTLINED);
        } else {
            draw_rect(&screen->list, tool_screen_rect_from_room(screen, probe->at), color,
                      SHAPE_OUTLINED);
        }
    }
}

static void draw_overlay(Tools *tools) {
    ToolScreen *screen = &tools->screen;
    const Probes *probes = script_probes(tools->transport.session->script);
    overlay_draw(&tools->scene, screen);
    draw_probes(screen, probes);
    zone_editor_draw(&tools->editor, &tools->scene, screen, tools->mouse);
    tick_graph_draw(&tools->transport, screen, tools->mouse);
    if (tools->inspection.text.size > 0) {
        draw_rect(&screen->list, tool_screen_rect_from_room(screen, tools->inspection.box), ACCENT,
                  SHAPE_OUTLINED);
        tool_screen_panel(screen, tools->inspection.text.data, (Vec2){0, 0}, TOOL_INK, TOOL_PAPER);
    }
    const double *part = probes->seconds;
    buffer_clear(&tools->text);
    buffer_printf(&tools->text,
                  "%s\nms: scripts %.2f, physics %.2f, events %.2f, camera %.2f, draw %.2f",
                  tools->scene.status.data, part[0] * 1e3, part[1] * 1e3, part[2] * 1e3,
                  part[3] * 1e3, tools->draw_seconds * 1e3);
    if (!tools->text.failed) {
        tool_screen_panel(screen, tools->text.data, (Vec2){1, 1}, TOOL_INK, 0xB0141420);
    }
}

static Vec2 feet_of(const ToolScreen *screen, const Footprint *print) {
    return tool_screen_from_room(
        screen, (Vec2){print->box.x + print->box.w / 2, print->box.y + print->box.h});
}

static void draw_path(ToolScreen *screen, const Footprint *path, int64_t from, int64_t to,
                      uint64_t room, Color color) {
    for (int64_t tick = from + 1; tick < to; tick++) {
        const Footprint *a = &path[footprint_index(tick)];
        const Footprint *b = &path[footprint_index(tick + 1)];
        if (a->room == room && b->room == room) {
            draw_line(&screen->list, feet_of(screen, a), feet_of(screen, b), color);
        }
    }
}

static void draw_ghost(ToolScreen *screen, const Transport *transport, int64_t now) {
    uint64_t room = transport->path[footprint_index(now)].room;
    const Footprint *ghost = &transport->ghost[footprint_index(now)];
    draw_path(screen, transport->ghost, transport->loop_start, transport->loop_end, room, GHOST);
    draw_path(screen, transport->path, transport->loop_start, now, room, ACCENT);
    if (ghost->room == room) {
        Rect box = tool_screen_rect_from_room(screen, ghost->box);
        draw_rect(&screen->list, box, color_fade(GHOST, 0.25), SHAPE_FILLED);
        draw_rect(&screen->list, box, GHOST, SHAPE_OUTLINED);
    }
}

static void describe_time(const Transport *transport, int64_t now, Error *text) {
    int64_t behind = recording_length(&transport->session->history) - now;
    error_set(text, "%s", "");
    if (transport->rewinding && transport->session->timeline.too_big) {
        error_set(text, "the game is too big to rewind");
    } else if (transport->rewinding) {
        error_set(text, "rewind: %.1f s back", (double)behind / TICKS_PER_SECOND);
    } else if (transport->paused) {
        error_set(text, "paused at tick %" PRId64, now);
    } else if (transport->looping) {
        error_set(text, "loop: %.1f s", (double)(now - transport->loop_start) / TICKS_PER_SECOND);
    }
    if (transport->slowness > 0) {
        error_append(text, "%s1/%d speed", text->text[0] ? ", " : "", 1 << transport->slowness);
    }
}

static void draw_fault(ToolScreen *screen, const Session *session) {
    Error text = session->fault;
    for (char *tab = text.text; (tab = strchr(tab, '\t'));) {
        *tab = ' ';
    }
    error_append(&text, "\n\n%s",
                 session->state == SESSION_PLAYING ? "The last good version is still playing."
                 : session->state == SESSION_WAITING
                     ? "That tick was undone. Save a fix, and the game goes on from here."
                     : "Save a fix, and the game starts.");
    tool_screen_panel(screen, text.text, (Vec2){0, 0}, TOOL_INK, FAULT_PAPER);
}

const Image *tools_draw(Tools *tools, const Image *picture, Rect view, int window_w, int window_h) {
    ToolScreen *screen = &tools->screen;
    const Transport *transport = &tools->transport;
    const Session *session = transport->session;
    int64_t now = script_ticks_done(session->script);
    Error time;
    describe_time(transport, now, &time);
    bool notice = clock_now() < tools->notice_until;
    bool anything = tools->help || tools->search.on || tools->scene_shown || tools->console.open ||
                    session->fault.text[0] || time.text[0] || notice || !picture;
    tools->time_bar.shown = false;
    if (!anything || (!screen->font && !tool_screen_open(screen)) ||
        !tool_screen_begin(screen, picture, view, window_w, window_h)) {
        return picture;
    }
    bool stopped = transport->paused || transport->rewinding || session->state == SESSION_WAITING;
    tools->time_bar.shown = (stopped || tools->scene_shown) && timeline_oldest(&session->timeline);
    if (tools->time_bar.shown) {
        time_bar_draw(transport, screen, tools->mouse);
    }
    screen->floor = tools->time_bar.shown ? TIME_BAR_HEIGHT : 0;
    if (transport->looping) {
        draw_ghost(screen, transport, now);
    }
    if (tools->search.on) {
        live_search_draw(&tools->search, screen);
    }
    if (tools->scene_shown) {
        draw_overlay(tools);
    }
    if (time.text[0]) {
        tool_screen_panel(screen, time.text, (Vec2){1, 0}, ACCENT, TOOL_PAPER);
    }
    if (notice) {
        tool_screen_panel(screen, tools->notice.text, (Vec2){0, 1}, TOOL_INK, TOOL_PAPER);
    }
    if (tools->console.open) {
        console_draw(&tools->console, screen);
    } else if (session->fault.text[0]) {
        draw_fault(screen, session);
    }
    if (tools->help) {
        draw_keys(screen);
    }
    tool_screen_finish(screen);
    return &screen->image;
}
