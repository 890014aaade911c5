// A repeating timer that counts the processor time of the thread that started it, and can make
// that thread abandon work that never returns. The script watchdog is built on it. Time spent
// asleep, suspended or waiting for a busy machine does not count.
#pragma once

#include <stdbool.h>

typedef struct CpuTimer CpuTimer;

// Called once a period, between any two instructions of the measured thread. It must not allocate
// or take a lock, and what it shares with that thread must be volatile. Returning true asks for
// the work inside cpu_timer_run to be abandoned.
typedef bool CpuTimerCallback(void *user);

// `period` is in seconds. Returns NULL on failure.
CpuTimer *cpu_timer_start(double period, CpuTimerCallback *callback, void *user);
// Frees the timer, which may be NULL.
void cpu_timer_stop(CpuTimer *timer);

// Calls work(user), and returns false if it was abandoned. Abandoned work stops wherever it was,
// with nothing cleaned up. On a system that cannot break into running code, it runs to its end.
bool cpu_timer_run(CpuTimer *timer, void (*work)(void *user), void *user);
