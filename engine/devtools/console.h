// The console's line editor, history and scrollback, and their drawing. It knows no Lua:
// console_handle says when a line is to be run or completed, and the caller prints the result.
#pragma once

#include "devtools/tool_screen.h"
#include "input/events.h"

enum { CONSOLE_LINE_SIZE = 512, CONSOLE_HISTORY = 64, CONSOLE_SCROLLBACK = 256 };

typedef struct ConsoleLine {
    char text[CONSOLE_LINE_SIZE];
    Color color;
} ConsoleLine;

// Starts zeroed. The two lists are rings, indexed by their counts.
typedef struct Console {
    bool open;
    char line[CONSOLE_LINE_SIZE];
    int cursor; // in bytes
    char history[CONSOLE_HISTORY][CONSOLE_LINE_SIZE];
    int history_count, steps_back;
    ConsoleLine output[CONSOLE_SCROLLBACK];
    int output_count, scrolled;
} Console;

typedef enum ConsoleRequest { CONSOLE_NOTHING, CONSOLE_RUN, CONSOLE_COMPLETE } ConsoleRequest;

ConsoleRequest console_handle(Console *console, const Event *event);
// Inserts at the cursor, up to the first line break; nothing if it does not fit.
void console_insert(Console *console, const char *text);
// Moves the line into the history and the output, and returns it.
const char *console_take_line(Console *console);
void console_print(Console *console, const char *text, Color color);
void console_draw(const Console *console, ToolScreen *screen);
