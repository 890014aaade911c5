#include "devtools/console.h"

#include <stdio.h>
#include <string.h>

static const char PROMPT[] = "> ";
static const Color ECHO_COLOR = 0xFF8FA0C0;

enum { PAGE = 8, INSET = 6 };

// The start of the character before or after the cursor.
static int neighbour(const Console *console, int step) {
    int at = console->cursor;
    if (step < 0 ? at == 0 : !console->line[at]) {
        return at;
    }
    do {
        at += step;
    } while (at > 0 && (console->line[at] & 0xC0) == 0x80);
    return at;
}

static void erase(Console *console, int from, int to) {
    memmove(console->line + from, console->line + to, strlen(console->line + to) + 1);
    console->cursor = from;
}

void console_insert(Console *console, const char *text) {
    size_t length = strcspn(text, "\r\n");
    if (strlen(console->line) + length < sizeof console->line) {
        char *at = console->line + console->cursor;
        memmove(at + length, at, strlen(at) + 1);
        memmove(at, text, length);
        console->cursor += (int)length;
    }
}

static void recall(Console *console, int step) {
    int reach = min_int(console->history_count, CONSOLE_HISTORY);
    console->steps_back = clamp_int(console->steps_back + step, 0, reach);
    erase(console, 0, (int)strlen(console->line));
    if (console->steps_back > 0) {
        int index = (console->history_count - console->steps_back) % CONSOLE_HISTORY;
        console_insert(console, console->history[index]);
    }
}

static void scroll(Console *console, int lines) {
    int reach = min_int(console->output_count, CONSOLE_SCROLLBACK);
    console->scrolled = clamp_int(console->scrolled + lines, 0, max_int(reach - 1, 0));
}

static void edit(Console *console, Control key) {
    switch (key) {
    case KEY_BACKSPACE:
        erase(console, neighbour(console, -1), console->cursor);
        break;
    case KEY_DELETE:
        erase(console, console->cursor, neighbour(console, 1));
        break;
    case KEY_LEFT:
    case KEY_RIGHT:
        console->cursor = neighbour(console, key == KEY_LEFT ? -1 : 1);
        break;
    case KEY_HOME:
    case KEY_END:
        console->cursor = key == KEY_HOME ? 0 : (int)strlen(console->line);
        break;
    case KEY_UP:
    case KEY_DOWN:
        recall(console, key == KEY_UP ? 1 : -1);
        break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        scroll(console, key == KEY_PAGE_UP ? PAGE : -PAGE);
        break;
    default:
        break;
    }
}

ConsoleRequest console_handle(Console *console, const Event *event) {
    if (event->kind == EVENT_TEXT) {
        // X11 sends the letter of a shortcut as text too, if it is not a Latin one. Ctrl with Alt
        // is AltGr on Windows.
        if ((event->modifiers & (MODIFIER_CTRL | MODIFIER_ALT)) != MODIFIER_CTRL) {
            console_insert(console, event->text);
        }
    } else if (event->kind == EVENT_WHEEL) {
        scroll(console, event->wheel > 0 ? 2 : -2);
    } else if (event->kind == EVENT_PRESS) {
        if (event->control == KEY_RETURN || event->control == KEY_KEYPAD_ENTER) {
            return console->line[0] ? CONSOLE_RUN : CONSOLE_NOTHING;
        }
        if (event->control == KEY_TAB) {
            return CONSOLE_COMPLETE;
        }
        edit(console, event->control);
    }
    return CONSOLE_NOTHING;
}

void console_print(Console *console, const char *text, Color color) {
    while (*text) {
        int length = (int)strcspn(text, "\n");
        ConsoleLine *line = &console->output[console->output_count++ % CONSOLE_SCROLLBACK];
        snprintf(line->text, sizeof line->text, "%.*s", length, text);
        line->color = color;
        text += length + (text[length] != '\0');
    }
    console->scrolled = 0;
}

const char *console_take_line(Console *console) {
    char *kept = console->history[console->history_count++ % CONSOLE_HISTORY];
    memcpy(kept, console->line, sizeof console->line);
    char echo[sizeof PROMPT + sizeof console->line];
    snprintf(echo, sizeof echo, "%s%s", PROMPT, console->line);
    console_print(console, echo, ECHO_COLOR);
    console->line[0] = '\0';
    console->cursor = console->steps_back = 0;
    return kept;
}

static void draw_prompt(const Console *console, ToolScreen *screen, int y) {
    char text[sizeof PROMPT + sizeof console->line];
    snprintf(text, sizeof text, "%s%s", PROMPT, console->line);
    TextStyle style = {.color = TOOL_INK};
    int before =
        text_measure(screen->font, text, sizeof PROMPT - 1 + (size_t)console->cursor, &style).w;
    int x = min_int(INSET, screen->w - INSET - before);
    draw_text(&screen->list, screen->font, text, strlen(text), x, y, &style);
    draw_rect(&screen->list, (Rect){x + before, y, 1, font_line_height(screen->font)}, TOOL_INK,
              SHAPE_FILLED);
}

void console_draw(const Console *console, ToolScreen *screen) {
    int height = screen->h * 45 / 100;
    draw_rect(&screen->list, (Rect){0, 0, screen->w + 1, height}, TOOL_PAPER, SHAPE_FILLED);
    draw_rect(&screen->list, (Rect){0, height, screen->w + 1, 1}, ECHO_COLOR, SHAPE_FILLED);
    int y = height - font_line_height(screen->font) - 3;
    draw_prompt(console, screen, y);
    int oldest = max_int(console->output_count - CONSOLE_SCROLLBACK, 0);
    for (int i = console->output_count - 1 - console->scrolled; i >= oldest && y > 0; i--) {
        const ConsoleLine *line = &console->output[i % CONSOLE_SCROLLBACK];
        TextStyle style = {.color = line->color, .wrap = max_int(screen->w - 2 * INSET, 1)};
        size_t size = strlen(line->text);
        y -= text_measure(screen->font, line->text, size, &style).h;
        draw_text(&screen->list, screen->font, line->text, size, INSET, y, &style);
    }
}
