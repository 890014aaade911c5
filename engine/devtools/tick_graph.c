#include "devtools/tick_graph.h"

#include "script/profiler.h"

#include <inttypes.h>
#include <string.h>

enum { TOP = 28, HEIGHT = 32, MARGIN = 8, REACH = 4, LISTED_KINDS = 3, LONGEST_LIST = 5 };

static const Color BAR = 0xFF70C0F0, SLOW_BAR = 0xFFFF6040, CHOSEN_BAR = 0xFFFFD860;
static const Color DIM_INK = 0xFFA8A8B8, KIND_INK = 0xFFFF80D0;

static Rect graph_rect(const ToolScreen *screen) {
    return (Rect){screen->w - MARGIN - TIMED_TICKS, TOP, TIMED_TICKS, HEIGHT};
}

// Column 0 is the oldest. NULL if that tick was not timed.
static const TickTime *time_in(const Transport *transport, int column) {
    int64_t tick = transport->last_timed - (TIMED_TICKS - 1 - column);
    if (column < 0 || column >= TIMED_TICKS || tick < 1) {
        return NULL;
    }
    const TickTime *time = &transport->times[tick % TIMED_TICKS];
    return time->tick == tick ? time : NULL;
}

static const TickTime *slowest_in(const Transport *transport, int first, int last) {
    const TickTime *slowest = NULL;
    for (int column = first; column <= last; column++) {
        const TickTime *time = time_in(transport, column);
        if (time && (!slowest || time->seconds > slowest->seconds)) {
            slowest = time;
        }
    }
    return slowest;
}

// A bar is one point wide, so the mouse picks the tallest that is near it.
static const TickTime *pointed_at(const Transport *transport, const ToolScreen *screen,
                                  Vec2 mouse) {
    Rect rect = graph_rect(screen);
    double x = mouse.x / screen->scale - rect.x, y = mouse.y / screen->scale - rect.y;
    if (x < 0 || x >= rect.w || y < 0 || y >= rect.h) {
        return NULL;
    }
    return slowest_in(transport, (int)x - REACH, (int)x + REACH);
}

bool tick_graph_click(Transport *transport, const ToolScreen *screen, Vec2 mouse) {
    const TickTime *time = pointed_at(transport, screen, mouse);
    if (time) {
        transport_go_to(transport, time->tick);
    }
    return time != NULL;
}

// Fills `best`, costliest first, and returns how many it found.
static int find_costliest(const Tallies *tallies, const Tally **best, int wanted) {
    int count = 0;
    for (int i = 0; i < tallies->count; i++) {
        const Tally *tally = &tallies->items[i];
        for (int place = 0; place < count; place++) {
            if (tally->recent > best[place]->recent) {
                const Tally *displaced = best[place];
                best[place] = tally;
                tally = displaced;
            }
        }
        if (count < wanted && tally->recent > 0) {
            best[count++] = tally;
        }
    }
    return count;
}

static bool fits(const ToolScreen *screen, const char *text, int width) {
    return text_measure(screen->font, text, strlen(text), &(TextStyle){0}).w <= width;
}

// A function's folders go first, and then the start of the name.
static void shorten(const ToolScreen *screen, const char *name, int width, Error *text) {
    error_set(text, "%s", name);
    const char *bracket = strchr(name, '('), *slash = strrchr(name, '/');
    if (!fits(screen, name, width) && bracket && slash && bracket < slash) {
        error_set(text, "%.*s(%s", (int)(bracket - name), name, slash + 1);
    }
    while (!fits(screen, text->text, width)) {
        memmove(text->text, text->text + 1, strlen(text->text));
    }
}

// One of the two lists under the graph.
typedef struct CostList {
    const char *heading;
    Color color;
    const Tally *rows[LONGEST_LIST]; // costliest first
    int count;
} CostList;

// Returns the y of the line after it.
static double draw_cost_list(ToolScreen *screen, const CostList *list, double total, Vec2 at) {
    enum { SHARE_WIDTH = 24 };
    int line = font_line_height(screen->font);
    tool_screen_label(screen, list->heading, at, TEXT_LEFT, DIM_INK);
    for (int i = 0; i < list->count; i++) {
        at.y += line;
        Error text;
        error_set(&text, "%.0f%%", 100 * list->rows[i]->recent / total);
        tool_screen_label(screen, text.text, (Vec2){at.x + SHARE_WIDTH, at.y}, TEXT_RIGHT, DIM_INK);
        shorten(screen, list->rows[i]->name, TIMED_TICKS - SHARE_WIDTH - 5, &text);
        tool_screen_label(screen, text.text, (Vec2){at.x + SHARE_WIDTH + 5, at.y}, TEXT_LEFT,
                          list->color);
    }
    return at.y + line;
}

void tick_graph_draw(const Transport *transport, ToolScreen *screen, Vec2 mouse) {
    Rect rect = graph_rect(screen);
    int line = font_line_height(screen->font);
    const Profiler *profiler = script_profiler(transport->session->script);
    CostList kinds = {.heading = "costliest kinds", .color = KIND_INK};
    CostList functions = {.heading = "costliest functions", .color = TOOL_INK};
    kinds.count = find_costliest(&profiler->kinds, kinds.rows, LISTED_KINDS);
    functions.count = find_costliest(&profiler->functions, functions.rows, LONGEST_LIST);
    int lines = 3 + kinds.count + functions.count;
    draw_rect(&screen->list, (Rect){rect.x - 4, rect.y - 3, rect.w + 8, rect.h + lines * line + 10},
              TOOL_PAPER, SHAPE_FILLED);
    const TickTime *slowest = slowest_in(transport, 0, TIMED_TICKS - 1);
    const TickTime *pointed = pointed_at(transport, screen, mouse);
    double full = fmax(slowest ? slowest->seconds : 0, 0.001);
    int64_t now = script_ticks_done(transport->session->script);
    for (int column = 0; column < TIMED_TICKS; column++) {
        const TickTime *time = time_in(transport, column);
        if (time) {
            double h = ceil(rect.h * time->seconds / full);
            Color color = time->seconds > 1.0 / TICKS_PER_SECOND ? SLOW_BAR : BAR;
            draw_rect(&screen->list, (Rect){rect.x + column, rect.y + rect.h - h, 1, h},
                      time == pointed || time->tick == now ? CHOSEN_BAR : color, SHAPE_FILLED);
        }
    }
    Vec2 at = {rect.x, rect.y + rect.h + 3};
    const TickTime *told = pointed ? pointed : slowest;
    if (told) {
        Error text;
        error_set(&text, "%stick %" PRId64 ", %.2f ms", pointed ? "" : "slowest: ", told->tick,
                  told->seconds * 1e3);
        tool_screen_label(screen, text.text, at, TEXT_LEFT, pointed ? CHOSEN_BAR : DIM_INK);
    }
    at.y += line + 1;
    at.y = draw_cost_list(screen, &kinds, profiler->recent, at);
    draw_cost_list(screen, &functions, profiler->recent, at);
}
