// The overlay's view of the profiler: a bar for the time of each recent tick, and under it the
// kinds and functions that cost most. A click on a bar pauses the game and goes back to that tick.
#pragma once

#include "devtools/tool_screen.h"
#include "devtools/transport.h"

// `mouse` is in the window's pixels. Returns false if the click was not on the graph.
bool tick_graph_click(Transport *transport, const ToolScreen *screen, Vec2 mouse);
void tick_graph_draw(const Transport *transport, ToolScreen *screen, Vec2 mouse);
