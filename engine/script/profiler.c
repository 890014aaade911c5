#include "script/profiler.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/string.h"
#include "script/api/entity.h"
#include "script/tracer.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SAMPLES_PER_SECOND = 1000, DEPTH_LIMIT = 100 };

Profiler *script_profiler(Script *script) {
    return &script->profiler;
}

const char *profiler_set_phase(Script *script, const char *phase) {
    const char *last = script->profiler.phase;
    script->profiler.phase = phase;
    return last;
}

static void count_outside(Profiler *profiler) {
    for (int i = 0; i < PROFILER_PHASE_LIMIT; i++) {
        volatile PhaseTally *tally = &profiler->outside[i];
        if (tally->samples == 0) {
            tally->phase = profiler->phase;
            tally->call = profiler->call;
        }
        if (tally->phase == profiler->phase && tally->call == profiler->call) {
            tally->samples++;
            return;
        }
    }
}

static bool want_sample(void *user) {
    Script *script = user;
    if (script->watchdog.running) {
        script->profiler.wanted++;
        watchdog_interrupt(&script->watchdog);
    } else {
        count_outside(&script->profiler);
    }
    return false;
}

bool profiler_start(Script *script) {
    Profiler *profiler = &script->profiler;
    if (!profiler->timer) {
        profiler->timer = cpu_timer_start(1.0 / SAMPLES_PER_SECOND, want_sample, script);
    }
    return profiler->timer != NULL;
}

void profiler_stop(Profiler *profiler) {
    cpu_timer_stop(profiler->timer);
    profiler->timer = NULL;
}

static void free_tallies(Tallies *tallies) {
    for (int i = 0; i < tallies->count; i++) {
        free(tallies->items[i].name);
    }
    free(tallies->items);
    int_map_free(&tallies->by_hash);
}

void profiler_free(Profiler *profiler) {
    profiler_stop(profiler);
    free_tallies(&profiler->stacks);
    free_tallies(&profiler->kinds);
    free_tallies(&profiler->functions);
    buffer_free(&profiler->text);
}

// When memory runs out, the samples are lost.
static void add_samples(Tallies *tallies, const char *name, int samples) {
    uint64_t hash = hash_bytes(0, name, strlen(name));
    int number = int_map_get(&tallies->by_hash, hash);
    if (!number) {
        number = tallies->count + 1;
        char *copy = string_copy(name);
        if (!copy || !array_reserve(&tallies->items, &tallies->capacity, number, sizeof(Tally)) ||
            !int_map_set(&tallies->by_hash, hash, number)) {
            free(copy);
            return;
        }
        tallies->items[tallies->count++].name = copy;
    }
    tallies->items[number - 1].samples += samples;
    tallies->items[number - 1].recent += samples;
}

void profiler_fade(Profiler *profiler, double factor) {
    profiler->recent *= factor;
    Tallies *both[] = {&profiler->kinds, &profiler->functions};
    for (int list = 0; list < COUNT_OF(both); list++) {
        for (int i = 0; i < both[list]->count; i++) {
            both[list]->items[i].recent *= factor;
        }
    }
}

static void begin_stack(Buffer *text, const char *phase, const char *call) {
    buffer_clear(text);
    if (phase && call) {
        buffer_printf(text, "%s;%s", phase, call);
    } else {
        buffer_printf(text, "%s", phase ? phase : call ? call : "engine");
    }
}

static const char *file_of(const lua_Debug *frame) {
    return frame->source[0] == '@' ? frame->source + 1 : frame->short_src;
}

// Lua knows a function only by what its caller called it. A variable in another file, such as the
// engine's `body` or `hook`, says nothing about the function.
static bool has_useful_name(const lua_Debug *frame, const char *caller_source) {
    bool variable =
        strcmp(frame->namewhat, "local") == 0 || strcmp(frame->namewhat, "upvalue") == 0;
    return frame->name && strcmp(frame->name, "?") != 0 &&
           (!variable || strcmp(frame->source, caller_source) == 0);
}

static void add_frame(Buffer *text, const lua_Debug *frame, const char *caller_source) {
    buffer_printf(text, ";");
    size_t start = text->size;
    if (frame->what[0] == 'C') {
        buffer_printf(text, "%s", frame->name);
    } else if (has_useful_name(frame, caller_source)) {
        buffer_printf(text, "%s (%s:%d)", frame->name, file_of(frame), frame->linedefined);
    } else {
        buffer_printf(text, "%s:%d", file_of(frame), frame->linedefined);
    }
    // A file's or a function's name may hold the characters that separate frames and lines.
    for (size_t i = start; i < text->size; i++) {
        if (text->data[i] == ';' || (unsigned char)text->data[i] < ' ') {
            text->data[i] = '_';
        }
    }
}

typedef enum Author { BY_ENGINE, BY_TOOLS, BY_KIT, BY_GAME } Author;

static Author author_of(const lua_Debug *frame) {
    if (frame->source[0] != '@') {
        return BY_ENGINE;
    }
    const char *file = file_of(frame);
    if (chunk_is_game(file)) {
        return BY_GAME;
    }
    if (strstr(file, "corbel/kit/") == file) {
        return BY_KIT;
    }
    return strstr(file, "corbel/dev/") == file ? BY_TOOLS : BY_ENGINE;
}

// The function that the overlay charges for a sample. It is the innermost of the game's, since that
// is the one that its author can change, and failing that the innermost of the kit's.
typedef struct Charged {
    Author author;
    size_t start; // of its name in the stack's text
} Charged;

static void charge(Profiler *profiler, Charged charged, int samples) {
    // The tools' own checks, such as the draw guard, cost a shipped game nothing.
    if (charged.author == BY_TOOLS) {
        return;
    }
    char name[256];
    if (charged.author == BY_ENGINE) {
        const char *part = profiler->phase ? profiler->phase : strrchr(profiler->call, ';');
        snprintf(name, sizeof name, "engine: %s", part ? part + (*part == ';') : "tick");
    } else {
        const char *start = profiler->text.data + charged.start;
        snprintf(name, sizeof name, "%.*s", (int)strcspn(start, ";"), start);
    }
    profiler->recent += samples;
    add_samples(&profiler->functions, name, samples);
}

// Counts the samples for a kind if the frame's first argument is an entity. Pushing the key
// allocates nothing, since the runtime holds that string.
static bool add_to_kind(Profiler *profiler, lua_State *L, const lua_Debug *frame, int samples) {
    int top = lua_gettop(L);
    bool found = lua_getlocal(L, frame, 1) && entity_is(L, -1);
    if (found) {
        lua_pushliteral(L, "kind");
        found = lua_rawget(L, -2) == LUA_TSTRING;
    }
    if (found) {
        add_samples(&profiler->kinds, lua_tostring(L, -1), samples);
    }
    lua_settop(L, top);
    return found;
}

static bool is_play(const char *phase, const char *call) {
    return call && (phase ? strcmp(phase, "draw") == 0 : strncmp(call, "tick", 4) == 0);
}

void profiler_sample(Profiler *profiler, lua_State *L) {
    int samples = profiler->wanted;
    if (samples == 0) {
        return;
    }
    profiler->wanted = 0;
    Buffer *text = &profiler->text;
    begin_stack(text, profiler->phase, profiler->call);
    bool play = is_play(profiler->phase, profiler->call), wants_kind = play;
    lua_Debug frame;
    int depth = 0;
    while (depth < DEPTH_LIMIT && lua_getstack(L, depth, &frame)) {
        depth++;
    }
    Charged charged = {BY_ENGINE, 0};
    const char *caller_source = "";
    while (depth-- > 0 && lua_getstack(L, depth, &frame) && lua_getinfo(L, "Sn", &frame)) {
        if (frame.what[0] == 'C' && !frame.name) {
            continue;
        }
        Author author = author_of(&frame);
        if (author == BY_GAME || (author != BY_ENGINE && charged.author != BY_GAME)) {
            charged = (Charged){author, text->size + 1};
        }
        add_frame(text, &frame, caller_source);
        caller_source = frame.source;
        wants_kind = wants_kind && !add_to_kind(profiler, L, &frame, samples);
    }
    if (text->failed) {
        return;
    }
    add_samples(&profiler->stacks, text->data, samples);
    if (play) {
        charge(profiler, charged, samples);
    }
}

bool profiler_write(Profiler *profiler, const char *path, Error *error) {
    profiler_stop(profiler);
    Buffer *text = &profiler->text;
    for (int i = 0; i < PROFILER_PHASE_LIMIT && profiler->outside[i].samples > 0; i++) {
        begin_stack(text, profiler->outside[i].phase, profiler->outside[i].call);
        if (!text->failed) {
            add_samples(&profiler->stacks, text->data, profiler->outside[i].samples);
        }
    }
    buffer_clear(text);
    for (int i = 0; i < profiler->stacks.count; i++) {
        const Tally *stack = &profiler->stacks.items[i];
        buffer_printf(text, "%s %" PRId64 "\n", stack->name, stack->samples);
    }
    if (text->failed) {
        return error_out_of_memory(error);
    }
    return file_write_atomic(path, text->size ? text->data : "", text->size, error);
}
