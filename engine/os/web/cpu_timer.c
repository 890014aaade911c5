// A page has no signals, so the timer is polled. The web's build of Lua counts down wherever a
// script can loop (tools/lib/players/web_lua.cmake), and calls cpu_timer_poll at zero. A page
// cannot read its processor time either, so this counts real time, but at most one period for each
// poll: a tab that was suspended is not taken for a script that hangs.
#include "os/cpu_timer.h"

#include "os/clock.h"

#include <setjmp.h>
#include <stdlib.h>

// Reading the clock costs as much as some tens of turns of a loop. A loop whose turns are slow
// gets the shorter count, or it would take minutes to use up its periods.
enum { USUAL_COUNTDOWN = 2000, SHORT_COUNTDOWN = 8 };

struct CpuTimer {
    double period, due, last_poll;
    CpuTimerCallback *callback;
    void *user;
    jmp_buf *escape; // NULL outside cpu_timer_run
    CpuTimer *next;
};

// Lua has no way to pass a context to the poll, so these are global.
int cpu_timer_countdown = USUAL_COUNTDOWN;
static CpuTimer *running, *first_timer;

void cpu_timer_poll(void);
void cpu_timer_poll(void) {
    cpu_timer_countdown = USUAL_COUNTDOWN;
    CpuTimer *timer = running;
    if (!timer) {
        return;
    }
    double now = clock_now();
    if (now - timer->last_poll > timer->period / 100) {
        cpu_timer_countdown = SHORT_COUNTDOWN;
    }
    timer->last_poll = now;
    for (timer = first_timer; timer; timer = timer->next) {
        if (now >= timer->due) {
            timer->due = now + timer->period;
            if (timer->callback(timer->user) && timer->escape) {
                longjmp(*timer->escape, 1);
            }
        }
    }
}

CpuTimer *cpu_timer_start(double period, CpuTimerCallback *callback, void *user) {
    CpuTimer *timer = malloc(sizeof *timer);
    if (timer) {
        *timer =
            (CpuTimer){.period = period, .callback = callback, .user = user, .next = first_timer};
        first_timer = timer;
    }
    return timer;
}

void cpu_timer_stop(CpuTimer *timer) {
    for (CpuTimer **link = &first_timer; *link; link = &(*link)->next) {
        if (*link == timer) {
            *link = timer->next;
            break;
        }
    }
    free(timer);
}

bool cpu_timer_run(CpuTimer *timer, void (*work)(void *user), void *user) {
    jmp_buf escape, *outer_escape = timer->escape;
    CpuTimer *outer = running;
    volatile bool finished = false;
    if (!setjmp(escape)) {
        timer->escape = &escape;
        running = timer;
        work(user);
        finished = true;
    }
    timer->escape = outer_escape;
    running = outer;
    return finished;
}
