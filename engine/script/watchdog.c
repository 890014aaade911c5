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

static int followed_events(const Watchdog *watchdog) {
    return watchdog->follower ? watchdog->follower->mask : 0;
}

// After an overrun the hook stays set and raises at every instruction, so pcall cannot hide it.
static void hook(lua_State *L, lua_Debug *place) {
    Script *script = script_of(L);
    if (place->event != LUA_HOOKCOUNT) {
        if (followed_events(&script->watchdog) && !watchdog_overrun(&script->watchdog)) {
            script->watchdog.follower->event(script->watchdog.follower, L, place);
        }
        return;
    }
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
    lua_sethook(L, hook, followed_events(&script->watchdog), 0);
    profiler_sample(&script->profiler, L);
    memory_collect_if_urgent(script, L);
}

void watchdog_interrupt(Watchdog *watchdog) {
    if (watchdog->running) {
        lua_sethook(watchdog->running, hook, LUA_MASKCOUNT | followed_events(watchdog), 1);
    }
}

// A hook is part of its coroutine, so a snapshot may bring back one that is no longer wanted.
void watchdog_enter(Watchdog *watchdog, lua_State *L) {
    int mask = lua_gethookmask(L);
    if ((mask & ~LUA_MASKCOUNT) != followed_events(watchdog)) {
        lua_sethook(L, hook, (mask & LUA_MASKCOUNT) | followed_events(watchdog), 1);
    }
    watchdog->running = L;
}

void watchdog_return(Watchdog *watchdog, lua_State *coroutine, lua_State *L) {
    watchdog_enter(watchdog, L);
    if (followed_events(watchdog) && lua_status(coroutine) != LUA_YIELD) {
        watchdog->follower->coroutine_ended(watchdog->follower, coroutine);
    }
    if (watchdog_overrun(watchdog)) {
        watchdog_interrupt(watchdog);
    }
}

void watchdog_abandon(Watchdog *watchdog) {
    watchdog->beats = OVERRUN_BEATS + 1;
    watchdog_interrupt(watchdog);
}

// Returns whether to abandon the call, which has then ignored the hook for a whole second.
static bool beat(void *user) {
    Watchdog *watchdog = user;
    // Loaders have limits of their own, and may be inside malloc, which must not be left midway.
    if (!watchdog->running || assets_loading(watchdog->assets)) {
        return false;
    }
    watchdog->beats++;
    if (watchdog_overrun(watchdog)) {
        watchdog_interrupt(watchdog);
    }
    return watchdog->beats > ESCAPE_BEATS;
}

bool watchdog_start(Watchdog *watchdog, const Assets *assets) {
    watchdog->assets = assets;
    watchdog->timer = cpu_timer_start(1.0 / BEATS_PER_SECOND, beat, watchdog);
    return watchdog->timer != NULL;
}

void watchdog_stop(Watchdog *watchdog) {
    cpu_timer_stop(watchdog->timer);
}
