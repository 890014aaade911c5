// Real time, in seconds. Needs no window.
#pragma once

// Never goes back; counted from an arbitrary moment.
double clock_now(void);
// Returns early when a signal arrives.
void clock_sleep_until(double moment);
