#include "os/cpu_timer.h"

#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// Linux documents this name, but not every C library defines it.
#ifndef sigev_notify_thread_id
#define sigev_notify_thread_id _sigev_un._tid
#endif

struct CpuTimer {
    timer_t handle;
    CpuTimerCallback *callback;
    void *user;
    sigjmp_buf *volatile escape; // NULL outside cpu_timer_run
};

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)number, (void)context;
    CpuTimer *timer = info->si_code == SI_TIMER ? info->si_value.sival_ptr : NULL;
    if (timer && timer->callback(timer->user) && timer->escape) {
        siglongjmp(*timer->escape, 1);
    }
}

CpuTimer *cpu_timer_start(double period, CpuTimerCallback *callback, void *user) {
    CpuTimer *timer = malloc(sizeof *timer);
    if (!timer) {
        return NULL;
    }
    *timer = (CpuTimer){.callback = callback, .user = user};
    // Saving the signal mask would cost each cpu_timer_run a system call. SA_NODEFER never blocks
    // the signal, so the jump out of the handler has no mask to restore.
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER};
    // The signal must reach the thread that it measures, since the handler may jump into its stack.
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
    event.sigev_notify_thread_id = (pid_t)syscall(SYS_gettid); // glibc 2.17 has no gettid
    event.sigev_value.sival_ptr = timer;
    if (sigaction(SIGVTALRM, &action, NULL) != 0 ||
        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer->handle) != 0) {
        free(timer);
        return NULL;
    }
    struct timespec span = {.tv_sec = (time_t)period};
    span.tv_nsec = (long)((period - (double)span.tv_sec) * 1e9);
    if (timer_settime(timer->handle, 0, &(struct itimerspec){span, span}, NULL) != 0) {
        cpu_timer_stop(timer);
        return NULL;
    }
    return timer;
}

void cpu_timer_stop(CpuTimer *timer) {
    if (timer) {
        timer_delete(timer->handle);
        free(timer);
    }
}

bool cpu_timer_run(CpuTimer *timer, void (*work)(void *user), void *user) {
    sigjmp_buf escape, *outer = timer->escape;
    if (sigsetjmp(escape, 0)) {
        timer->escape = outer;
        return false;
    }
    timer->escape = &escape;
    work(user);
    timer->escape = outer;
    return true;
}
