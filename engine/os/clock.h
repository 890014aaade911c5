// Real time in seconds, for pacing frames and measuring work. The simulation never reads it,
// because a tick must give the same result whenever it runs.
#pragma once

// Seconds since an arbitrary moment. The value never decreases.
double clock_now(void);
// Sleeps until clock_now() reaches `moment`. It may return early, for instance on Ctrl-C.
void clock_sleep_until(double moment);
