// Windows has no signals. A second thread reads the measured thread's processor time, and suspends
// that thread for each call of the callback.
#include "os/cpu_timer.h"

#include "os/windows/win32.h"

#include <setjmp.h>
#include <stdlib.h>

struct CpuTimer {
    HANDLE measured, monitor, stop;
    double period;
    CpuTimerCallback *callback;
    void *user;
    jmp_buf *volatile escape; // NULL outside cpu_timer_run
};

static double seconds_in(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * 1e-7;
}

static double processor_seconds(HANDLE thread) {
    FILETIME created, ended, kernel = {0}, user = {0};
    GetThreadTimes(thread, &created, &ended, &kernel, &user);
    return seconds_in(kernel) + seconds_in(user);
}

static void abandon_work(CpuTimer *timer) {
    longjmp(*timer->escape, 1);
}

static void beat(CpuTimer *timer) {
    if (SuspendThread(timer->measured) == (DWORD)-1) {
        return;
    }
    // SuspendThread only asks. Reading the registers waits until the thread has stopped.
    // NOLINTNEXTLINE(misc-redundant-expression): both flags hold the processor's bit.
    CONTEXT context = {.ContextFlags = CONTEXT_CONTROL | CONTEXT_INTEGER};
    if (GetThreadContext(timer->measured, &context) && timer->callback(timer->user) &&
        timer->escape) {
        // Enters abandon_work(timer) as a call would: with the argument in RCX, and an aligned
        // stack that has room for four arguments and the return address.
        context.Rip = (uintptr_t)abandon_work;
        context.Rcx = (uintptr_t)timer;
        context.Rsp = (context.Rsp & ~(DWORD64)15) - 5 * sizeof(DWORD64);
        SetThreadContext(timer->measured, &context);
    }
    ResumeThread(timer->measured);
}

static DWORD WINAPI monitor(void *argument) {
    CpuTimer *timer = argument;
    double now = processor_seconds(timer->measured), due = now + timer->period;
    // Processor time cannot pass faster than real time, so this never sleeps through a beat.
    while (WaitForSingleObject(timer->stop, 1 + (DWORD)((due - now) * 1000)) == WAIT_TIMEOUT) {
        now = processor_seconds(timer->measured);
        if (now >= due) {
            beat(timer);
            due = due + timer->period > now ? due + timer->period : now + timer->period;
        }
    }
    return 0;
}

CpuTimer *cpu_timer_start(double period, CpuTimerCallback *callback, void *user) {
    CpuTimer *timer = malloc(sizeof *timer);
    if (!timer) {
        return NULL;
    }
    *timer = (CpuTimer){.period = period, .callback = callback, .user = user};
    timer->measured = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    timer->stop = CreateEventW(NULL, TRUE, FALSE, NULL);
    if (timer->measured && timer->stop) {
        timer->monitor = CreateThread(NULL, 0, monitor, timer, 0, NULL);
    }
    if (!timer->monitor) {
        cpu_timer_stop(timer);
        return NULL;
    }
    return timer;
}

void cpu_timer_stop(CpuTimer *timer) {
    if (!timer) {
        return;
    }
    if (timer->monitor) {
        SetEvent(timer->stop);
        WaitForSingleObject(timer->monitor, INFINITE);
        CloseHandle(timer->monitor);
    }
    CloseHandle(timer->stop);
    CloseHandle(timer->measured);
    free(timer);
}

bool cpu_timer_run(CpuTimer *timer, void (*work)(void *user), void *user) {
    jmp_buf escape, *outer = timer->escape;
    // With no frame given, longjmp does not unwind the stack, which it could not do from a call
    // that was never made.
    if (_setjmp(escape, NULL)) {
        timer->escape = outer;
        return false;
    }
    timer->escape = &escape;
    work(user);
    timer->escape = outer;
    return true;
}
