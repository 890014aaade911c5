#include "devtools/why.h"

#include "base/maths.h"
#include "devtools/past.h"
#include "os/clock.h"

#include <inttypes.h>
#include <string.h>

enum { LISTED_CHANGES = 6, SEARCH_SECONDS = 5 };

typedef struct Change {
    int64_t tick;
    FieldChange values;
    char writer[256];
} Change;

typedef struct Search {
    Session *session;
    Tracer *tracer;
    Change changes[LISTED_CHANGES]; // the latest first
    int count;
    int settled; // how many of them are from later spans than the one being searched
} Search;

// A span is played forward, so each change is later than the others of its span.
static Change *add_change(Search *search, const FieldChange *values) {
    Change *change = &search->changes[search->settled];
    search->count = min_int(search->count + 1, LISTED_CHANGES);
    memmove(change + 1, change, (size_t)(search->count - search->settled - 1) * sizeof *change);
    *change = (Change){script_ticks_done(search->session->script), *values, "physics"};
    return change;
}

// The kit often writes on a game's behalf, so the game's own line is named too. If none is
// running, as for an enemy that is only data, the entity for which the kit is acting is named.
static void note_change(void *user, const FieldChange *values) {
    Search *search = user;
    Change *change = add_change(search, values);
    TraceFrame writer, caller;
    if (values->by_physics || !tracer_frame(search->tracer, 0, &writer)) {
        return;
    }
    snprintf(change->writer, sizeof change->writer, "%s:%d", writer.chunk, writer.line);
    for (int i = 1; !chunk_is_game(writer.chunk) && tracer_frame(search->tracer, i, &caller); i++) {
        if (chunk_is_game(caller.chunk)) {
            snprintf(change->writer, sizeof change->writer, "%s:%d, through %s:%d", caller.chunk,
                     caller.line, writer.chunk, writer.line);
            break;
        }
        // The writer's own entity is the one that is being changed.
        if (caller.kind[0] && strcmp(caller.kind, writer.kind) != 0) {
            snprintf(change->writer, sizeof change->writer, "the %s, through %s:%d", caller.kind,
                     writer.chunk, writer.line);
        }
    }
}

static bool follow_ticks(void *user, TracedCall call) {
    (void)user;
    return call == CALL_TICK;
}

static void take_up_edit(Search *search, int64_t tick) {
    FieldChange values = {0};
    tracer_field_text(search->tracer, 0, values.before);
    past_seek(search->session, search->tracer, tick);
    tracer_field_text(search->tracer, 0, values.after);
    if (values.before[0] && strcmp(values.before, values.after) != 0) {
        Change *change = add_change(search, &values);
        snprintf(change->writer, sizeof change->writer, "the console or a reload");
    }
}

// Returns whether the field's table was there before the span, so that there is more to search.
static bool search_span(Search *search, TickSpan span) {
    Session *session = search->session;
    char at_start[FIELD_TEXT_SIZE] = "";
    search->settled = search->count;
    bool playing = past_seek(session, search->tracer, span.first - 1);
    if (playing) {
        tracer_field_text(search->tracer, 0, at_start);
    }
    for (int64_t tick = span.first; playing && tick <= span.last; tick++) {
        playing = past_run_tick(session);
        if (playing && past_was_edited(session, tick)) {
            take_up_edit(search, tick);
        }
    }
    return at_start[0];
}

// Returns the earliest tick that was searched.
static int64_t search_back(Search *search, int wanted) {
    int64_t now = script_ticks_done(search->session->script), earliest = now;
    double deadline = clock_now() + SEARCH_SECONDS;
    TickSpan span = past_span_before(search->session, (TickSpan){now + 1, now + 1});
    for (bool more = true; more && span.first <= span.last;) {
        more = search_span(search, span) && search->count < wanted && clock_now() < deadline;
        earliest = span.first;
        span = past_span_before(search->session, span);
    }
    past_seek(search->session, search->tracer, now);
    return earliest;
}

static void describe(const Search *search, int index, Buffer *answer) {
    const Change *change = &search->changes[index];
    buffer_printf(answer, "%d. tick %" PRId64 ": %s -> %s by %s\n", index + 1, change->tick,
                  change->values.before, change->values.after, change->writer);
}

static bool answer_field(Search *search, Transport *transport, const cJSON *field, Buffer *answer,
                         Error *error) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(field, "description"));
    const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(field, "id"));
    const cJSON *chosen = cJSON_GetObjectItem(field, "choice");
    if (!id || !name || !tracer_watch_field(search->tracer, id)) {
        return error_set(error, "why must stand alone on its line, as in why(player, \"hp\")");
    }
    int choice = chosen ? chosen->valueint : 0;
    int64_t earliest =
        search_back(search, choice ? min_int(choice, LISTED_CHANGES) : LISTED_CHANGES);
    if (choice > search->count) {
        return error_set(error, "there is no change %d; the list has %d", choice, search->count);
    }
    if (choice > 0) {
        describe(search, choice - 1, answer);
        buffer_printf(answer, "paused at the end of that tick; F6 and F7 step, and F5 plays on");
        transport->paused = true;
        transport->looping = false;
        tracer_forget_fields(search->tracer);
        session_seek(search->session, search->changes[choice - 1].tick);
        return true;
    }
    if (search->count == 0) {
        buffer_printf(answer, "%s has not changed since tick %" PRId64, name, earliest);
        return true;
    }
    buffer_printf(answer, "the last changes to %s:\n", name);
    for (int i = 0; i < search->count; i++) {
        describe(search, i, answer);
    }
    buffer_printf(answer, "to go back to one, give its number as a third argument");
    return true;
}

bool why_is_asked(const char *line) {
    line += strspn(line, " ");
    return strncmp(line, "why", 3) == 0 && line[3 + strspn(line + 3, " ")] == '(';
}

bool why_answer(Transport *transport, const char *line, Buffer *answer, Error *error) {
    Search search = {.session = transport->session};
    if (search.session->state == SESSION_UNSTARTED) {
        return error_set(error, "the game has not started");
    }
    TraceListener listener = {
        .call_begins = follow_ticks, .field_changed = note_change, .user = &search};
    search.tracer = past_create_tracer(search.session, listener);
    if (!search.tracer) {
        return error_out_of_memory(error);
    }
    buffer_clear(answer);
    cJSON *question = cJSON_CreateObject();
    cJSON_AddStringToObject(question, "expression", line);
    cJSON *field = tracer_ask(search.tracer, "why", question, -1, error);
    bool ok = field && answer_field(&search, transport, field, answer, error);
    if (ok) {
        fprintf(stderr, "%s\n", answer->data);
    }
    cJSON_Delete(field);
    cJSON_Delete(question);
    tracer_destroy(search.tracer);
    return ok;
}
