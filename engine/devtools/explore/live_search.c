#include "devtools/explore/live_search.h"

#include "devtools/explore/paint.h"
#include "devtools/explore/tour.h"
#include "os/clock.h"
#include "script/game_calls.h"
#include "script/probes.h"

#include <inttypes.h>

enum { SLICE_TICKS = 96 }; // long enough for a leap
static const double SECONDS_PER_FRAME = 0.006;

void live_search_free(LiveSearch *live) {
    trap_hunt_free(&live->hunt);
    search_close(&live->search);
    survey_free(&live->survey);
    team_close(&live->team);
    arena_snapshot_free(&live->game);
    *live = (LiveSearch){.on = live->on};
}

static bool is_outdated(const LiveSearch *live, const Session *session, uint64_t room) {
    return !live->begun || live->room != room || live->reload_count != session->reload_count ||
           live->epoch != script_epoch(session->script);
}

static void reset(LiveSearch *live, const Session *session, uint64_t room) {
    live_search_free(live);
    live->begun = live->searching = true;
    live->room = room;
    live->reload_count = session->reload_count;
    live->epoch = script_epoch(session->script);
    live->tick = script_ticks_done(session->script);
    live->search = (Search){.team = &live->team, .survey = &live->survey};
}

static bool play_slice(LiveSearch *live, Error *error) {
    Search *search = &live->search;
    if (!search->hung && search->ticks < DEFAULT_TICKS && !search_has_run_dry(search)) {
        return search_round(search, SLICE_TICKS, error);
    }
    live->hunt.search = search;
    return trap_hunt_advance(&live->hunt, SLICE_TICKS, error);
}

static bool search_for_a_moment(LiveSearch *live, Script *script, Error *error) {
    if (live->team.count == 0 &&
        !(team_open(&live->team, &script, 1, error) && search_open(&live->search, error))) {
        return false;
    }
    double until = clock_now() + SECONDS_PER_FRAME;
    do {
        if (!play_slice(live, error)) {
            return false;
        }
    } while (clock_now() < until && !live->hunt.is_over);
    return !live->hunt.is_over;
}

// The session frees assets that only states older than its history use, and the search's snapshots
// are such states once the history has moved past their tick.
static bool has_outlived_assets(const LiveSearch *live, const Session *session) {
    const Keyframe *oldest = timeline_oldest(&session->timeline);
    return !oldest || oldest->tick > live->tick;
}

void live_search_advance(LiveSearch *live, Session *session) {
    if (!live->on) {
        live_search_free(live);
        return;
    }
    Script *script = session->script;
    Footprint player;
    Error ignored;
    if (session->state != SESSION_PLAYING || !script_footprint(script, &player, &ignored)) {
        return;
    }
    if (is_outdated(live, session, player.room)) {
        reset(live, session, player.room);
    }
    live->searching = live->searching && player.room && !has_outlived_assets(live, session) &&
                      arena_save(script_arena(script), &live->game);
    if (live->searching) {
        Probes *probes = script_probes(script);
        bool probing = probes->on;
        probes->on = false;
        Error error = {""};
        live->searching = search_for_a_moment(live, script, &error);
        live->failure = error;
        probes->on = probing;
        arena_restore(script_arena(script), &live->game);
    }
}

static void describe(const LiveSearch *live, Error *text) {
    const Survey *survey = &live->survey;
    int missed = survey_count_missed(survey);
    error_set(text, "%s %" PRId64 " ticks: %d places, %d of %d goals",
              live->searching ? "exploring," : "explored for", live->search.ticks,
              survey->place_count, survey->room.goal_count - missed, survey->room.goal_count);
    if (live->searching && live->hunt.has_begun) {
        error_append(text, "; looking for traps");
    }
    for (int i = 0; i < survey->finding_count; i++) {
        if (survey->findings[i].sighting.what == WHAT_ERROR) {
            error_append(text, "\n%s", survey->findings[i].sighting.name);
        }
    }
    if (live->failure.text[0]) {
        error_append(text, "\n%s", live->failure.text);
    }
}

void live_search_draw(const LiveSearch *live, ToolScreen *screen) {
    if (screen->view.w > 0) {
        Easel easel = {&screen->list, screen->font, tool_screen_from_room(screen, (Vec2){0, 0}),
                       screen->picture.w / screen->view.w};
        paint_survey(&easel, &live->survey, &live->team.routes);
    }
    Error text;
    describe(live, &text);
    tool_screen_panel(screen, text.text, (Vec2){0.5, 0}, TOOL_INK, TOOL_PAPER);
}
