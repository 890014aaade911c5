#include "script/watchdog.h"

#include "script/host.h"
#include "script/memory.h"

enum {
    BEATS_PER_SECOND = 10,
    OVERRUN_BEATS = WATCHDOG_SECONDS * BEATS_PER_SECOND,
    ESCAPE_BEATS = OVERRUN_BEATS + BEATS_PER_SECOND,
};

bool watchdog_overrun(const Watchdog *watchdog) {
    return watchdog->beats > OVERRUN_BEATS;
}

// After an overrun it stays armed and raises at every instruction, so pcall cannot swallow it.
static void hook(lua_State *L, lua_Debug *place) {
    Script *script = script_of(L);
    if (watchdog_overrun(&script->watchdog)) {
        char *first_seen = script->watchdog.first_seen;
        if (!*first_seen && lua_getinfo(L, "Sl", place)) {
            snprintf(first_seen, sizeof script->watchdog.first_seen, "%s:%d", place->short_src,
                     place->currentline);
        }
        lua_pushfstring(L, "%s: the script ran for too long (over %d s); an endless loop?",
                        first_seen, (int)WATCHDOG_SECONDS);
        lua_error(L);
    }
    lua_sethook(L, NULL, 0, 0);
    memory_collect_if_urgent(script, L);
}

void watchdog_interrupt(Watchdog *watchdog) {
    if (watchdog->running) {
        lua_sethook(watchdog->running, hook, LUA_MASKCOUNT, 1);
    }
}

static void beat(int number, siginfo_t *info, void *context) {
    (void)number, (void)context;
    Watchdog *watchdog = info->si_code == SI_TIMER ? info->si_value.sival_ptr : NULL;
    // Loaders have limits of their own, and may be inside malloc, which must not be left midway.
    if (!watchdog || !watchdog->running || assets_loading(watchdog->assets)) {
        return;
    }
    watchdog->beats++;
    if (watchdog->beats > ESCAPE_BEATS) {
        siglongjmp(watchdog->escape, 1);
    }
    if (watchdog_overrun(watchdog)) {
        watchdog_interrupt(watchdog);
    }
}

bool watchdog_start(Watchdog *watchdog, const Assets *assets) {
    watchdog->assets = assets;
    // SA_NODEFER leaves the signal unblocked after the escape, which restores no mask.
    struct sigaction action = {.sa_sigaction = beat,
                               .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER};
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
    event.sigev_value.sival_ptr = watchdog;
    struct timespec period = {.tv_nsec = 1000000000 / BEATS_PER_SECOND};
    watchdog->started = sigaction(SIGVTALRM, &action, NULL) == 0 &&
                        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &watchdog->timer) == 0;
    return watchdog->started &&
           timer_settime(watchdog->timer, 0, &(struct itimerspec){period, period}, NULL) == 0;
}

void watchdog_stop(Watchdog *watchdog) {
    if (watchdog->started) {
        timer_delete(watchdog->timer);
    }
}
