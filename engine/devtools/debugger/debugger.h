// `corbel debug`: a debug adapter that is also the game. While the game is stopped, requests are
// served from inside Lua's hook. To go back, it abandons the tick, simulates earlier ones again to
// find the place, and runs up to it. The session sees none of that: only its own tick, once.
#pragma once

// Serves one editor on standard input and output, and returns the exit status.
int debugger_serve(void);
