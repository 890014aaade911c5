#include "devtools/tools.h"

#include "devtools/tick_graph.h"
#include "devtools/why.h"
#include "os/clock.h"
#include "script/probes.h"
#include "script/profiler.h"
#include "session/session_edit.h"

#include <stdlib.h>
#include <string.h>

enum { SLOWEST = 3, NOTICE_SECONDS = 2, LOGGED_NOTICE_SECONDS = 6 };

static const Color CONSOLE_FAULT = 0xFFFF8878;

void tools_close(Tools *tools) {
    live_search_free(&tools->search);
    Error error;
    if (session_describe_unsaved_zones(tools->transport.session, &tools->text, &error) &&
        tools->text.size > 0) {
        fputs(tools->text.data, stderr);
    }
    tool_screen_close(&tools->screen);
    overlay_scene_free(&tools->scene);
    buffer_free(&tools->inspection.text);
    buffer_free(&tools->text);
}

void tools_notify(Tools *tools, const char *text, bool logged) {
    error_set(&tools->notice, "%s", text);
    tools->notice_until = clock_now() + (logged ? LOGGED_NOTICE_SECONDS : NOTICE_SECONDS);
    if (logged) {
        fprintf(stderr, "%s\n", text);
    }
}

// The traceback of a line that was just typed adds nothing.
static const char *first_line(Error *error) {
    error->text[strcspn(error->text, "\n")] = '\0';
    return error->text;
}

static void run_console_line(Tools *tools) {
    Error error;
    const char *line = console_take_line(&tools->console);
    if (why_is_asked(line)
            ? why_answer(&tools->transport, line, &tools->text, &error)
            : session_evaluate(tools->transport.session, line, &tools->text, &error)) {
        console_print(&tools->console, tools->text.data, TOOL_INK);
    } else {
        console_print(&tools->console, first_line(&error), CONSOLE_FAULT);
    }
}

static void complete_console_line(Tools *tools) {
    Console *console = &tools->console;
    Session *session = tools->transport.session;
    char typed[CONSOLE_LINE_SIZE];
    snprintf(typed, sizeof typed, "%.*s", console->cursor, console->line);
    Error error;
    Completion completion = {0};
    if (session->state != SESSION_UNSTARTED &&
        script_complete(session->script, typed, &completion, &error)) {
        console_insert(console, completion.insertion.data);
        console_print(console, completion.choices.data, TOOL_INK);
    }
    buffer_free(&completion.insertion);
    buffer_free(&completion.choices);
}

static void handle_console(Tools *tools, Window *window, const Event *event) {
    if (event->kind == EVENT_PRESS && event->letter == 'v' && (event->modifiers & MODIFIER_CTRL)) {
        char *pasted = window_clipboard_text(window);
        console_insert(&tools->console, pasted ? pasted : "");
        free(pasted);
        return;
    }
    ConsoleRequest request = console_handle(&tools->console, event);
    if (request == CONSOLE_RUN) {
        run_console_line(tools);
    } else if (request == CONSOLE_COMPLETE) {
        complete_console_line(tools);
    }
}

static void change_zone(Tools *tools, const ZoneChange *change) {
    Error error;
    if (session_move_zone(tools->transport.session, &change->zone, change->to, &error)) {
        zone_editor_confirm(&tools->editor);
    } else {
        tools_notify(tools, first_line(&error), false);
    }
}

static void save_zones(Tools *tools) {
    Error error;
    bool ok = session_save_zones(tools->transport.session, &tools->text, &error);
    tools_notify(tools, ok ? tools->text.data : first_line(&error), true);
}

// For a click that is on no handle.
static void click(Tools *tools, Vec2 mouse) {
    Error error;
    if (!tick_graph_click(&tools->transport, &tools->screen, mouse) &&
        !script_pick_entity(tools->transport.session->script,
                            tool_screen_pixel_to_room(&tools->screen, mouse), &tools->inspection,
                            &error)) {
        tools_notify(tools, first_line(&error), false);
    }
}

// A drag may move many times in a frame, and only the last of them is worth a new layout.
static void handle_zones(Tools *tools, const Events *events) {
    ZoneChange change;
    bool pending = false;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (pending && event->kind != EVENT_MOUSE_MOVE) {
            change_zone(tools, &change);
            pending = false;
        }
        pending |=
            zone_editor_handle(&tools->editor, &tools->scene, &tools->screen, event, &change);
        if (event->kind == EVENT_PRESS && event->control == MOUSE_LEFT && !tools->editor.dragging) {
            click(tools, event->mouse);
        }
        if (event->kind == EVENT_PRESS && event->letter == 's' && !event->repeat &&
            (event->modifiers & MODIFIER_CTRL)) {
            save_zones(tools);
        }
    }
    if (pending) {
        change_zone(tools, &change);
    }
}

static void press_tool_key(Tools *tools, Control key) {
    Transport *transport = &tools->transport;
    switch (key) {
    case KEY_F1:
        tools->help = !tools->help;
        break;
    case KEY_F3:
        tools->overlay = !tools->overlay;
        tools->whole_room = false;
        break;
    case KEY_F4:
        tools->whole_room = !tools->whole_room;
        tools->overlay = true;
        break;
    case KEY_F5:
        transport->paused = !transport->paused;
        break;
    case KEY_F8:
        transport->slowness = (transport->slowness + 1) % (SLOWEST + 1);
        break;
    case KEY_F9:
        transport_toggle_loop(transport);
        break;
    case KEY_F10:
        tools->search.on = !tools->search.on;
        break;
    case KEY_F12:
        tools->screenshot_wanted = true;
        break;
    default:
        break;
    }
}

// In an open console the key under Escape types, as it must for ~ or a German ^. It closes the
// console only where it would put a backquote on an empty line, which starts no line of Lua.
static bool toggles_console(const Console *console, const Event *event) {
    if (event->kind != EVENT_PRESS) {
        return false;
    }
    if (event->control == KEY_GRAVE && console->open) {
        return event->letter == '`' && !event->modifiers && !console->line[0];
    }
    return event->control == KEY_GRAVE || event->control == KEY_F2 ||
           (event->control == KEY_ESCAPE && console->open);
}

static void keep_from_game(Devices *devices, Control control) {
    devices_release(devices, control);
    devices->unseen_presses[control] = 0;
}

static void measure_for_overlay(Tools *tools) {
    // By the frame, so a sample's weight halves in about four seconds of play.
    static const double FADE = 0.997;
    Session *session = tools->transport.session;
    Profiler *profiler = script_profiler(session->script);
    script_probes(session->script)->on = tools->overlay;
    if (tools->overlay && !tools->transport.paused) {
        profiler_start(session->script);
    } else if (!session->options.profile) {
        profiler_stop(profiler);
    }
    if (!tools->transport.paused) {
        profiler_fade(profiler, FADE);
    }
}

void tools_handle(Tools *tools, Window *window, const Events *events, const ActionMap *action_map) {
    Devices *devices = window_devices(window);
    static const Control CONSOLE_KEYS[] = {KEY_F2, KEY_GRAVE, CONTROL_NONE};
    window_start_text_input_on(window, CONSOLE_KEYS);
    bool typing = tools->console.open;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->rebinds) {
            continue;
        }
        Control key = event->kind == EVENT_PRESS ? event->control : CONTROL_NONE;
        if (key == KEY_F6 || key == KEY_F7) {
            transport_step(&tools->transport, key == KEY_F6 ? -1 : 1,
                           devices_take_input(devices, action_map));
        } else if (toggles_console(&tools->console, event)) {
            tools->console.open ^= !event->repeat;
            typing = true;
            // The key's own character is no part of the line.
            i += i + 1 < events->count && event[1].kind == EVENT_TEXT && key == KEY_GRAVE;
            continue;
        } else if (!event->repeat) {
            press_tool_key(tools, key);
        }
        if (tools->console.open) {
            handle_console(tools, window, event);
        }
    }
    // A handle that lies under the bar can still be dragged.
    bool on_handle =
        tools->scene_shown && !tools->time_bar.dragging &&
        zone_editor_has_mouse(&tools->editor, &tools->scene, &tools->screen, events->mouse);
    if (!on_handle &&
        time_bar_handle(&tools->time_bar, &tools->transport, &tools->screen, events)) {
        keep_from_game(devices, MOUSE_LEFT);
    } else if (tools->overlay && tools->scene_shown && !typing) {
        handle_zones(tools, events);
    }
    if (tools->editor.dragging && (!tools->overlay || typing)) {
        zone_editor_end_drag(&tools->editor);
    }
    tools->mouse = events->mouse;
    tools->transport.rewinding =
        events->held[KEY_BACKSPACE] && !typing && !devices->spent[KEY_BACKSPACE];
    bool shortcut = tools->overlay && (events->modifiers & MODIFIER_CTRL);
    if (typing || shortcut) {
        devices_release_all(devices);
    } else if (tools->overlay) {
        keep_from_game(devices, MOUSE_LEFT);
        if (zone_editor_has_mouse(&tools->editor, &tools->scene, &tools->screen, tools->mouse)) {
            keep_from_game(devices,
                           KEY_LEFT_SHIFT); // it turns snapping off, and is also the kit's dash
        }
    }
    window_set_text_input(window, tools->console.open);
    measure_for_overlay(tools);
}
